import { type Mixture, ownGroups, vectorCount } from '../devices/device.ts';
import { addRow, dot, dotRow } from '../matrix/row-algebra.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';

/**
 * The online rule, w ← w + h·(x − w): equation 2 of Stefanovič, Kurasova and Štrimaitis (2019), with
 * h a rate times a Gaussian. Every w stays a weighted sum of the rows, so only the weights are kept,
 * beside each w's dot product with every row.
 */
export class OnlineMap {
  readonly #rows: number;
  readonly #distances: Float32Array;
  readonly #gram: Float64Array[];
  readonly #cells: { weights: Float64Array; dots: Float64Array; squaredLength: number }[];

  constructor(matrix: SparseMatrix, distances: Float32Array, start: Mixture) {
    const { groups, groupCount, weights } = start;
    const byRow = (value: (row: number) => number) =>
      new Float64Array(matrix.rows).map((_, row) => value(row));
    const dense = new Float64Array(matrix.columns);
    const dotsOf = (factors: Float64Array): Float64Array => {
      dense.fill(0);
      for (const [row, factor] of factors.entries()) if (factor !== 0) addRow(matrix, row, factor, dense);
      return byRow((row) => dotRow(matrix, row, dense));
    };
    this.#rows = matrix.rows;
    this.#distances = distances;
    this.#gram = Array.from(groups, (_, a) => dotsOf(byRow((b) => Number(a === b))));
    this.#cells = Array.from({ length: vectorCount(start) }, (_, cell) => {
      const own = byRow((row) => weights[cell * groupCount + groups[row]]);
      const dots = dotsOf(own);
      return { weights: own, dots, squaredLength: dot(dots, own) };
    });
  }

  step(row: number, rate: number, radius: number): void {
    const scores = this.#cells.map((cell) => cell.squaredLength - 2 * cell.dots[row]);
    const winner = scores.indexOf(Math.min(...scores));
    const gram = this.#gram[row];
    this.#cells.forEach((cell, index) => {
      const pull = rate * Math.exp(-this.#distances[winner * scores.length + index] / (2 * radius ** 2));
      if (pull < 1e-9) return; // Lost in the float32 result.
      const { weights, dots } = cell;
      const keep = 1 - pull;
      cell.squaredLength =
        keep ** 2 * cell.squaredLength + 2 * keep * pull * dots[row] + pull ** 2 * gram[row];
      for (let other = 0; other < gram.length; other++) {
        weights[other] *= keep;
        dots[other] = keep * dots[other] + pull * gram[other];
      }
      weights[row] += pull;
    });
  }

  mixture(): Mixture {
    const weights = new Float32Array(this.#cells.length * this.#rows);
    for (const [index, cell] of this.#cells.entries()) weights.set(cell.weights, index * this.#rows);
    return { groups: ownGroups(this.#rows), groupCount: this.#rows, weights };
  }
}

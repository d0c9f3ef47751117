// The map's arithmetic written plainly, on dense float64 vectors, for tests to hold the real one against.
import type { Mixture } from '../devices/device.ts';
import { centre, type Layout } from '../grid.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';

export type Vector = number[];

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const dot = (a: Vector, b: Vector): number => sum(a.map((value, i) => value * b[i]));
export const distance = (a: Vector, b: Vector): number => Math.sqrt(sum(a.map((x, i) => (x - b[i]) ** 2)));
export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);
export const gridDistance = (layout: Layout, a: number, b: number) =>
  distance(centre(layout, a), centre(layout, b));

export function toDense({ rows, columns, rowStarts, columnIds, values }: SparseMatrix): Vector[] {
  return range(rows).map((row) => {
    const vector: Vector = new Array(columns).fill(0);
    for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++)
      vector[columnIds[entry]] = values[entry];
    return vector;
  });
}

const combine = (rows: Vector[], factors: number[]): Vector =>
  rows[0].map((_, column) => sum(rows.map((row, i) => factors[i] * row[column])));

export function vectorsOf(rows: Vector[], { groups, groupCount, weights }: Mixture): Vector[] {
  return range(weights.length / groupCount).map((k) =>
    combine(
      rows,
      Array.from(groups, (group) => weights[k * groupCount + group]),
    ),
  );
}

export function batchStep(rows: Vector[], cells: Int32Array, layout: Layout, radius: number): Vector[] {
  return range(layout.width * layout.height).map((k) => {
    const pulls = Array.from(cells, (cell) =>
      Math.exp(-(gridDistance(layout, k, cell) ** 2) / (2 * radius ** 2)),
    );
    const total = sum(pulls);
    return combine(
      rows,
      pulls.map((pull) => pull / total),
    );
  });
}

/** The vectors' indices, nearest first. */
export function ranking(row: Vector, vectors: Vector[]): number[] {
  const distances = vectors.map((vector) => distance(row, vector));
  return range(vectors.length).sort((a, b) => distances[a] - distances[b]);
}

export function uMatrix(vectors: Vector[], layout: Layout): number[] {
  return vectors.map((vector, a) => {
    const beside = vectors.filter((_, b) => Math.abs(gridDistance(layout, a, b) - 1) < 1e-9);
    return sum(beside.map((other) => distance(vector, other))) / beside.length;
  });
}

export function largestGap(actual: ArrayLike<number>, expected: ArrayLike<number>): number {
  if (actual.length !== expected.length) return Infinity;
  return Array.from(actual).reduce((most, value, i) => Math.max(most, Math.abs(value - expected[i])), 0);
}

import { addRow, dot, dotRow, rowLengths } from '../matrix/row-algebra.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import { type Mixture, type SparseKernels, vectorCount } from './device.ts';
import { runnerUpOf, runnerUpScoreOf, scoreOf, type Winners, winnerOf } from './winners.ts';

const SAMPLED_ROWS = 8192;
const MOST_VECTORS = 32;
/** The numbers that the CPU may read to check a search whose winners the user gets. */
const FULL_EFFORT = 1e8;
/** The same for any other call: about what the CPU reads while a large search runs on a card. */
const LIGHT_EFFORT = 1e7;
/** float32 sums of a thousand equal terms, summed again, stray by up to about a third of this. */
const TOLERANCE = 1e-4;
/** Steps of this share of a circle spread evenly, however many are taken. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** One of a mixture's vectors, as the CPU finds it in float64. */
interface Sampled {
  index: number;
  squaredLength: number;
  /** Its length if no terms cancelled. Rounding errors grow with this. */
  reach: number;
  /** By sampled row. */
  scores: Float64Array;
}

/** Holds results against a few vectors that the CPU builds while the device works, new ones each time. */
export function spotChecked(kernels: SparseKernels, matrix: SparseMatrix): SparseKernels {
  const lengths = rowLengths(matrix);
  const count = Math.min(SAMPLED_ROWS, matrix.rows);
  const rows = new Uint32Array(count).map((_, i) => Math.round((i * (matrix.rows - 1)) / (count - 1 || 1)));
  let turns = 0;
  // One vector can cost a pass over the matrix. Interim searches then go unsampled until that is paid off.
  let credit = 0;

  async function sample(mixture: Mixture, scored: Uint32Array): Promise<Sampled[]> {
    const vectors = vectorCount(mixture);
    const dense = new Float64Array(matrix.columns);
    const scoring = scored.reduce((sum, row) => sum + matrix.rowStarts[row + 1] - matrix.rowStarts[row], 0);
    const found: Sampled[] = [];
    while (credit > 0 && found.length < Math.min(MOST_VECTORS, vectors)) {
      const index = Math.floor(((++turns * GOLDEN) % 1) * vectors);
      const { reach, entries } = buildVector(matrix, lengths, mixture, index, dense);
      const squaredLength = dot(dense, dense);
      const scores = Float64Array.from(scored, (row) => squaredLength - 2 * dotRow(matrix, row, dense));
      found.push({ index, squaredLength, reach, scores });
      credit -= entries + scoring + matrix.rows + matrix.columns;
    }
    return found;
  }

  return {
    async nearest(mixture, { interim = false } = {}) {
      credit = interim ? Math.min(credit, 0) + LIGHT_EFFORT : FULL_EFFORT;
      const [winners, sampled] = await Promise.all([kernels.nearest(mixture), sample(mixture, rows)]);
      checkWellFormed(winners, matrix.rows, vectorCount(mixture));
      for (const { index, reach, scores } of sampled) {
        for (const [i, row] of rows.entries()) {
          const slack = TOLERANCE * reach * (reach + 2 * lengths[row]);
          if (!agrees(winners, row, index, scores[i], slack)) throw wrong(`cells for row ${row}`);
        }
      }
      return winners;
    },
    async squaredLengths(mixture) {
      credit = LIGHT_EFFORT;
      const noRows = new Uint32Array();
      const [squares, sampled] = await Promise.all([
        kernels.squaredLengths(mixture),
        sample(mixture, noRows),
      ]);
      if (!squares.every((square) => square >= 0)) throw wrong('distances between cells');
      for (const { index, squaredLength, reach } of sampled) {
        const gap = Math.abs(Math.sqrt(squares[index]) - Math.sqrt(squaredLength));
        if (!(gap <= TOLERANCE * reach)) throw wrong('distances between cells');
      }
      return squares;
    },
    close: kernels.close,
  };
}

const wrong = (what: string): Error => new Error(`Its ${what} differ from the CPU's.`);

/** Writes a vector into `dense`. Late in training most rows are too faint to matter, and are left out. */
function buildVector(
  matrix: SparseMatrix,
  lengths: Float64Array,
  { groups, groupCount, weights }: Mixture,
  index: number,
  dense: Float64Array,
): { reach: number; entries: number } {
  const own = weights.subarray(index * groupCount, (index + 1) * groupCount);
  let reach = 0;
  for (let row = 0; row < matrix.rows; row++) reach += Math.abs(own[groups[row]]) * lengths[row];
  // All the rows left out add up to a tenth of the tolerance at most.
  const faint = (0.1 * TOLERANCE * reach) / matrix.rows;
  let entries = 0;
  dense.fill(0);
  for (let row = 0; row < matrix.rows; row++) {
    const weight = own[groups[row]];
    if (Math.abs(weight) * lengths[row] <= faint) continue;
    addRow(matrix, row, weight, dense);
    entries += matrix.rowStarts[row + 1] - matrix.rowStarts[row];
  }
  return { reach, entries };
}

/** Every row must name two different vectors, in order. This finds any row that was never written. */
function checkWellFormed(winners: Winners, rows: number, vectors: number): void {
  const exists = (index: number): boolean => index >>> 0 === index && index < vectors;
  for (let row = 0; row < rows; row++) {
    const winner = winnerOf(winners, row);
    const runnerUp = runnerUpOf(winners, row);
    const ordered = scoreOf(winners, row) <= runnerUpScoreOf(winners, row);
    if (!(exists(winner) && exists(runnerUp) && winner !== runnerUp && ordered)) {
      throw wrong(`cells for row ${row}`);
    }
  }
}

/** A vector that the device named must have the score that it gave. Any other must not beat the runner-up. */
function agrees(winners: Winners, row: number, index: number, score: number, slack: number): boolean {
  if (index === winnerOf(winners, row)) return Math.abs(score - scoreOf(winners, row)) <= slack;
  const margin = score - runnerUpScoreOf(winners, row);
  return index === runnerUpOf(winners, row) ? Math.abs(margin) <= slack : margin >= -slack;
}

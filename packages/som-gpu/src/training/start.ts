import { addRow, dot, dotRow } from '../matrix/row-algebra.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import { shuffled } from './random.ts';
import type { Settings } from './settings.ts';

// A start needs only rough axes, so its cost is bounded whatever the collection's size.
const SAMPLE_ROWS = 3000;
const POWER_STEPS = 12;

/** The cell in which each row begins. */
export function startingCells(matrix: SparseMatrix, settings: Settings, random: () => number): Int32Array {
  const { width, height, start } = settings;
  if (start === 'random') return new Int32Array(matrix.rows).map(() => random() * width * height);
  const [major, minor] = principalScores(matrix, random);
  const [xs, ys] = width >= height ? [major, minor] : [minor, major];
  const [columns, rows] = [spread(xs, width), spread(ys, height)];
  return rows.map((row, i) => row * width + columns[i]);
}

/** Every row's position along the first two principal axes, found by power iteration on a sample. */
function principalScores(matrix: SparseMatrix, random: () => number): Float64Array[] {
  const sample = shuffled(matrix.rows, random).subarray(0, SAMPLE_ROWS).sort();
  // Scores kept at right angles to a constant sum to zero, which centres the rows without filling them in.
  const found = [orthonormal(new Float64Array(sample.length).fill(1), [])];
  return [0, 1].map(() => {
    const axis = new Float64Array(matrix.columns);
    const scores = orthonormal(new Float64Array(sample.length).map(random), found);
    for (let step = 0; step < POWER_STEPS; step++) {
      powerStep(matrix, sample, scores, axis);
      orthonormal(scores, found);
    }
    found.push(scores);
    return new Float64Array(matrix.rows).map((_, row) => dotRow(matrix, row, axis));
  });
}

/** The axis that the sample's scores imply, and then the scores along it. */
function powerStep(
  matrix: SparseMatrix,
  sample: Uint32Array,
  scores: Float64Array,
  axis: Float64Array,
): void {
  axis.fill(0);
  for (let i = 0; i < sample.length; i++) addRow(matrix, sample[i], scores[i], axis);
  for (let i = 0; i < sample.length; i++) scores[i] = dotRow(matrix, sample[i], axis);
}

/** In place. */
function orthonormal(vector: Float64Array, others: Float64Array[]): Float64Array {
  for (const other of others) {
    const along = dot(vector, other);
    for (let i = 0; i < vector.length; i++) vector[i] -= along * other[i];
  }
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}

/** Deals scores into bins by rank, so that a few outliers do not crowd the rest into one cell. */
function spread(scores: Float64Array, bins: number): Int32Array {
  const sorted = scores.toSorted();
  const edges = Array.from(
    { length: bins - 1 },
    (_, i) => sorted[Math.floor(((i + 1) * sorted.length) / bins)],
  );
  return new Int32Array(scores.length).map(
    (_, row) => edges.findLastIndex((edge) => edge <= scores[row]) + 1,
  );
}

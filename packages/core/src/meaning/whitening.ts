// In one class, statements differ mostly along a few directions, such as for or against. Whitening shrinks those, so
// that a cosine rests on the particulars.
import type { VectorMath } from './sentence-model.ts';

/** The length of a vector that stands for 1. The product of two then fits in 32 bits. */
export const UNIT = 2 ** 14;

/** Added to every direction's variance, in mean variances. With less, directions that hold only noise are blown up. */
const SHRINKAGE = 2;
/** With this many statements the shrinkage is twice that, since fewer show the directions less surely. */
const FEW_STATEMENTS = 2000;
/** With fewer, whitening would change too little to repay its time. */
const LEAST_STATEMENTS = 200;

/** Scales each row to a length of UNIT. A row of zeros stays one. */
export function unitRows(rows: Float32Array | Int32Array, width: number): Int16Array {
  const units = new Int16Array(rows.length);
  for (let first = 0; first < rows.length; first += width) {
    let squares = 0;
    for (let i = first; i < first + width; i++) squares += rows[i] * rows[i];
    const scale = UNIT / (Math.sqrt(squares) || 1);
    for (let i = first; i < first + width; i++) units[i] = Math.round(scale * rows[i]);
  }
  return units;
}

/** Learns from a sample of unit rows, and gives a function from unit rows to whitened unit rows. */
export function whitenerOf(
  math: VectorMath,
  sample: readonly Int16Array[],
  width: number,
): (rows: Int16Array) => Int16Array {
  const count = sample.reduce((sum, rows) => sum + rows.length / width, 0);
  if (count < LEAST_STATEMENTS) return (rows) => rows;
  const covariance = covarianceOf(math, sample, count, width);
  const added = (SHRINKAGE * (1 + FEW_STATEMENTS / count)) / width;
  for (let i = 0; i < width; i++) covariance[i * width + i] += added;
  const inverse = inverseRootOf(covariance, width);
  // No row of the inverse is longer than one over the root of what was added.
  const scale = UNIT * Math.sqrt(added);
  const transform = Int16Array.from(inverse, (value) => Math.round(scale * value));
  return (rows) => unitRows(math.products(rows, transform, width), width);
}

function covarianceOf(
  math: VectorMath,
  sample: readonly Int16Array[],
  count: number,
  width: number,
): Float64Array {
  // Scaled so that no column is longer than UNIT, even if every row lies along it.
  const scale = 1 / Math.sqrt(count);
  const columns = new Int16Array(width * count);
  let row = 0;
  for (const rows of sample)
    for (let first = 0; first < rows.length; first += width, row++)
      for (let i = 0; i < width; i++) columns[i * count + row] = Math.round(scale * rows[first + i]);
  return new Float64Array(math.products(columns, columns, count)).map((product) => product / UNIT ** 2);
}

/** The inverse of the Cholesky factor. Both are lower triangles. */
export function inverseRootOf(matrix: Float64Array, size: number): Float64Array {
  const factor = new Float64Array(size * size);
  const inverse = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    const row = i * size;
    for (let j = 0; j <= i; j++) {
      let rest = matrix[row + j];
      for (let k = 0; k < j; k++) rest -= factor[row + k] * factor[j * size + k];
      factor[row + j] = j === i ? Math.sqrt(rest) : rest / factor[j * size + j];
    }
    inverse[row + i] = 1 / factor[row + i];
    for (let j = 0; j < i; j++) {
      const weight = factor[row + j] * inverse[row + i];
      for (let k = 0; k <= j; k++) inverse[row + k] -= weight * inverse[j * size + k];
    }
  }
  return inverse;
}

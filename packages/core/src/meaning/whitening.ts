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

/** Scales each row to a length of UNIT, in place. A row of zeros stays one. */
export function toUnitLength(rows: Float32Array, width: number): Float32Array {
  for (let first = 0; first < rows.length; first += width) {
    let squares = 0;
    for (let i = first; i < first + width; i++) squares += rows[i] * rows[i];
    const scale = UNIT / (Math.sqrt(squares) || 1);
    for (let i = first; i < first + width; i++) rows[i] *= scale;
  }
  return rows;
}

/** The same in whole numbers. They are in the hundreds, so cutting off the fractions loses nothing that matters. */
export const unitRows = (rows: Float32Array, width: number): Int16Array =>
  new Int16Array(toUnitLength(rows, width));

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
  const transform = new Int16Array(inverse.map((value) => Math.round(scale * value)));
  return (rows) => unitRows(new Float32Array(math.products(rows, transform, width)), width);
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
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      const rest = matrix[i * size + j] - dot(factor, i * size, factor, j * size, j);
      factor[i * size + j] = j === i ? Math.sqrt(rest) : rest / factor[j * size + j];
    }
  }
  const [inverse, column] = [new Float64Array(size * size), new Float64Array(size)];
  for (let j = 0; j < size; j++) {
    for (let i = j; i < size; i++) {
      column[i] = (Number(i === j) - dot(factor, i * size + j, column, j, i - j)) / factor[i * size + i];
      inverse[i * size + j] = column[i];
    }
  }
  return inverse;
}

/** Four sums side by side, since one would wait for each addition. */
function dot(x: Float64Array, inX: number, y: Float64Array, inY: number, count: number): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let k = 0;
  for (; k + 3 < count; k += 4) {
    a += x[inX + k] * y[inY + k];
    b += x[inX + k + 1] * y[inY + k + 1];
    c += x[inX + k + 2] * y[inY + k + 2];
    d += x[inX + k + 3] * y[inY + k + 3];
  }
  for (; k < count; k++) a += x[inX + k] * y[inY + k];
  return a + b + c + d;
}

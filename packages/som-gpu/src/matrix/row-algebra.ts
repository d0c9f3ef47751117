import type { SparseMatrix } from './sparse-matrix.ts';

export function dotRow(
  { rowStarts, columnIds, values }: SparseMatrix,
  row: number,
  dense: Float64Array,
): number {
  let sum = 0;
  for (let entry = rowStarts[row], end = rowStarts[row + 1]; entry < end; entry++) {
    sum += values[entry] * dense[columnIds[entry]];
  }
  return sum;
}

export function addRow(matrix: SparseMatrix, row: number, factor: number, dense: Float64Array): void {
  const { rowStarts, columnIds, values } = matrix;
  for (let entry = rowStarts[row], end = rowStarts[row + 1]; entry < end; entry++) {
    dense[columnIds[entry]] += factor * values[entry];
  }
}

export function rowLengths({ rows, rowStarts, values }: SparseMatrix): Float64Array {
  const lengths = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let squares = 0;
    for (let entry = rowStarts[row], end = rowStarts[row + 1]; entry < end; entry++) {
      squares += values[entry] * values[entry];
    }
    lengths[row] = Math.sqrt(squares);
  }
  return lengths;
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

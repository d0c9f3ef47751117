import { tally } from './buckets.ts';
import { type SparseMatrix, sharedWords, trimmed } from './sparse-matrix.ts';

/**
 * The same rows in fewer columns, with every dot product between rows unchanged. Unused columns go,
 * and the columns that only one row uses become one column for that row. Nine n-grams in ten are such.
 */
export function fold(matrix: SparseMatrix): SparseMatrix {
  const uses = tally(matrix.columnIds, matrix.columns);
  if (uses.every((count) => count > 1)) return matrix;
  const newIdPlusOne = new Uint32Array(matrix.columns);
  const rowStarts = new Uint32Array(matrix.rows + 1);
  const columnIds = new Uint32Array(sharedWords(matrix.values.length));
  const values = new Float32Array(sharedWords(matrix.values.length));
  let columns = 0;
  let size = 0;
  for (let row = 0; row < matrix.rows; row++) {
    let ownSquares = 0;
    for (let entry = matrix.rowStarts[row]; entry < matrix.rowStarts[row + 1]; entry++) {
      const column = matrix.columnIds[entry];
      if (uses[column] === 1) {
        ownSquares += matrix.values[entry] ** 2;
      } else {
        newIdPlusOne[column] ||= ++columns;
        columnIds[size] = newIdPlusOne[column] - 1;
        values[size++] = matrix.values[entry];
      }
    }
    if (ownSquares > 0) {
      columnIds[size] = columns++;
      values[size++] = Math.sqrt(ownSquares);
    }
    rowStarts[row + 1] = size;
  }
  return trimmed({ rows: matrix.rows, columns, rowStarts, columnIds, values });
}

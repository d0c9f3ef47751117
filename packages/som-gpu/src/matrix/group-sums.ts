import { bucketed } from './buckets.ts';
import { type SparseMatrix, trimmed } from './sparse-matrix.ts';

/** A row for each group: the sum of the group's rows. */
export function groupSums(matrix: SparseMatrix, groups: ArrayLike<number>, groupCount: number): SparseMatrix {
  const { starts, order } = bucketed(groups, groupCount);
  const rowStarts = new Uint32Array(groupCount + 1);
  const columnIds = new Uint32Array(matrix.values.length);
  const values = new Float32Array(matrix.values.length);
  // One past each column's latest entry, so a column is new to a group unless this lies inside its row.
  const ends = new Uint32Array(matrix.columns);
  let size = 0;
  for (let group = 0; group < groupCount; group++) {
    for (const row of order.subarray(starts[group], starts[group + 1])) {
      for (let entry = matrix.rowStarts[row]; entry < matrix.rowStarts[row + 1]; entry++) {
        const column = matrix.columnIds[entry];
        if (ends[column] <= rowStarts[group]) {
          columnIds[size++] = column;
          ends[column] = size;
        }
        values[ends[column] - 1] += matrix.values[entry];
      }
    }
    rowStarts[group + 1] = size;
  }
  return trimmed({ rows: groupCount, columns: matrix.columns, rowStarts, columnIds, values });
}

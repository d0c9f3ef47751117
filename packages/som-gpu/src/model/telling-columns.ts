import { groupSums } from '../matrix/group-sums.ts';
import { addRow } from '../matrix/row-algebra.ts';
import { type SparseMatrix, unitRows } from '../matrix/sparse-matrix.ts';
import type { Placement } from '../training/placement.ts';

/** For each cell, up to `most` columns whose mean over its rows most exceeds their mean over all rows. */
export function tellingColumns(
  matrix: SparseMatrix,
  { cells, counts }: Pick<Placement, 'cells' | 'counts'>,
  most: number,
): number[][] {
  const { unit, kept } = unitRows(matrix);
  const unplaced = counts.length;
  const sums = groupSums(
    unit,
    kept.map((row) => cells[row] ?? unplaced),
    unplaced + 1,
  );
  const overall = new Float64Array(matrix.columns);
  for (let cell = 0; cell < sums.rows; cell++) addRow(sums, cell, 1 / unit.rows, overall);

  return counts.map((count, cell) => {
    const best: { column: number; excess: number }[] = [];
    for (let entry = sums.rowStarts[cell]; entry < sums.rowStarts[cell + 1]; entry++) {
      const column = sums.columnIds[entry];
      const excess = sums.values[entry] / count - overall[column];
      // Less than this is rounding, as when one cell holds every row.
      if (excess <= (best[most - 1]?.excess ?? 1e-6)) continue;
      best.splice(best.findLastIndex((other) => other.excess >= excess) + 1, 0, { column, excess });
      best.length = Math.min(best.length, most);
    }
    return best.map(({ column }) => column);
  });
}

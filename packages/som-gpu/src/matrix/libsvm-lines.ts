import { type Entry, type SparseMatrix, unitRows } from './sparse-matrix.ts';

/** Libsvm text of the rows as the trainer sees them, at unit length. Columns rise, as other readers need. */
export function* libsvmLines(matrix: SparseMatrix, labelOf: (row: number) => number): Generator<string> {
  const { unit, kept } = unitRows(matrix);
  const { rowStarts, columnIds, values } = unit;
  for (let row = 0, next = 0; row < matrix.rows; row++) {
    const [start, end] = kept[next] === row ? [rowStarts[next], rowStarts[++next]] : [0, 0];
    const entries = Array.from(
      { length: end - start },
      (_, i): Entry => [columnIds[start + i], values[start + i]],
    );
    yield libsvmLine(
      labelOf(row),
      entries.sort((a, b) => a[0] - b[0]),
    );
  }
}

export const libsvmLine = (label: number, entries: Entry[]): string =>
  `${label} ${entries.map(([column, value]) => `${column}:${Number(value.toPrecision(7))}`).join(' ')}\n`;

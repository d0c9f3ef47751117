import { type SparseMatrix, unitRows } from './sparse-matrix.ts';

/** Libsvm text of the rows as the trainer sees them, at unit length. Columns rise, as other readers need. */
export function* libsvmLines(matrix: SparseMatrix, labelOf: (row: number) => number): Generator<string> {
  const { unit, kept } = unitRows(matrix);
  const { rowStarts, columnIds, values } = unit;
  for (let row = 0, next = 0; row < matrix.rows; row++) {
    const [start, end] = kept[next] === row ? [rowStarts[next], rowStarts[++next]] : [0, 0];
    const entries = Array.from({ length: end - start }, (_, i) => start + i)
      .sort((a, b) => columnIds[a] - columnIds[b])
      .map((entry) => `${columnIds[entry]}:${Number(values[entry].toPrecision(7))}`);
    yield `${labelOf(row)} ${entries.join(' ')}\n`;
  }
}

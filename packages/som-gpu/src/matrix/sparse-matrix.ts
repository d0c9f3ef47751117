import { checkWhole, LIMITS } from '../limits.ts';
import { MapError } from '../map-error.ts';

/** Compressed sparse rows. A row may be empty, and lists each of its columns once, in any order. */
export interface SparseMatrix {
  rows: number;
  columns: number;
  /** Row r holds the entries from `rowStarts[r]` up to `rowStarts[r + 1]`. */
  rowStarts: Uint32Array;
  columnIds: Uint32Array;
  values: Float32Array;
}

export type Entry = [column: number, value: number];

/** The kernels trust their indices, so nothing reaches them without passing here. */
export function checkMatrix({ rows, columns, rowStarts, columnIds, values }: SparseMatrix): void {
  checkWhole('The number of rows', rows, 0, LIMITS.nonZeros);
  checkWhole('The number of columns', columns, 0, LIMITS.columns);
  checkWhole('The number of non-zeros', values.length, 0, LIMITS.nonZeros);
  const spansEntries = rowStarts[0] === 0 && rowStarts[rows] === values.length;
  if (rowStarts.length !== rows + 1 || !spansEntries || columnIds.length !== values.length) {
    throw new MapError("The matrix's rowStarts, columnIds and values do not agree in length.");
  }
  const fault = (row: number, what: string) => new MapError(`Row ${row} of the matrix ${what}.`);
  const lastRow = new Uint32Array(columns);
  for (let row = 0; row < rows; row++) {
    if (rowStarts[row + 1] < rowStarts[row]) throw fault(row, 'ends before it starts');
    for (let entry = rowStarts[row], end = rowStarts[row + 1]; entry < end; entry++) {
      const column = columnIds[entry];
      if (!(column < columns)) throw fault(row, `uses column ${column}, but there are only ${columns}`);
      if (lastRow[column] === row + 1) throw fault(row, `lists column ${column} twice`);
      if (!Number.isFinite(values[entry])) throw fault(row, `holds ${values[entry]}`);
      lastRow[column] = row + 1;
    }
  }
}

/** Memory for this many entries' columns or values, which threads can use without a copy. */
export const sharedWords = (length: number): SharedArrayBuffer => new SharedArrayBuffer(4 * length);

/** Scales rows to unit length, and drops those with nothing in a `useful` column. `kept` lists the rest. */
export function unitRows(
  matrix: SparseMatrix,
  useful = (_column: number) => true,
): { unit: SparseMatrix; kept: number[] } {
  const rowStarts = new Uint32Array(matrix.rows + 1);
  const values = new Float32Array(sharedWords(matrix.values.length));
  const kept: number[] = [];
  let size = 0;
  for (let row = 0; row < matrix.rows; row++) {
    const [start, end] = [matrix.rowStarts[row], matrix.rowStarts[row + 1]];
    let first = start;
    while (first < end && !(matrix.values[first] !== 0 && useful(matrix.columnIds[first]))) first++;
    if (first === end) continue;
    scale(matrix.values, start, end, values, size);
    size += end - start;
    rowStarts[kept.push(row)] = size;
  }
  // Nearly always no entry is dropped, and a large matrix is spared a copy.
  const columnIds = size === values.length ? matrix.columnIds : new Uint32Array(size);
  for (let i = 0; size < values.length && i < kept.length; i++)
    columnIds.set(
      matrix.columnIds.subarray(matrix.rowStarts[kept[i]], matrix.rowStarts[kept[i] + 1]),
      rowStarts[i],
    );
  return {
    unit: trimmed({ rows: kept.length, columns: matrix.columns, rowStarts, columnIds, values }),
    kept,
  };
}

/** Writes one row at unit length, from index `at` on. */
function scale(values: Float32Array, start: number, end: number, into: Float32Array, at: number): void {
  let squares = 0;
  for (let entry = start; entry < end; entry++) squares += values[entry] * values[entry];
  const factor = 1 / Math.sqrt(squares);
  for (let entry = start; entry < end; entry++) into[at + entry - start] = values[entry] * factor;
}

/** Rows of `columns` numbers each, end to end. */
export function fullMatrix(values: Float32Array, columns: number): SparseMatrix {
  const rows = values.length / columns;
  const rowStarts = new Uint32Array(rows + 1).map((_, row) => row * columns);
  const columnIds = new Uint32Array(values.length);
  for (let entry = 0; entry < values.length; entry++) columnIds[entry] = entry % columns;
  return { rows, columns, rowStarts, columnIds, values };
}

/** Narrower rows gain nothing from a dense product, and are not worth loading tfjs for. */
const NARROWEST_DENSE = 32;
/** Dense products hold the whole codebook, which is 64 MiB at this width on the largest map. */
const WIDEST_DENSE = 4096;

/** Whether each row is either empty or full. */
export const isDense = ({ columns, rowStarts }: SparseMatrix): boolean =>
  columns >= NARROWEST_DENSE && columns <= WIDEST_DENSE && rowStarts.every((start) => start % columns === 0);

/** Cuts arrays that were allocated with room to spare down to what the rows use. */
export function trimmed({ rows, columns, rowStarts, columnIds, values }: SparseMatrix): SparseMatrix {
  return {
    rows,
    columns,
    rowStarts: rowStarts.subarray(0, rows + 1),
    columnIds: columnIds.subarray(0, rowStarts[rows]),
    values: values.subarray(0, rowStarts[rows]),
  };
}

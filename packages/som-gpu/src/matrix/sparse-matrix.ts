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
    for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) {
      const column = columnIds[entry];
      if (!(column < columns)) throw fault(row, `uses column ${column}, but there are only ${columns}`);
      if (lastRow[column] === row + 1) throw fault(row, `lists column ${column} twice`);
      if (!Number.isFinite(values[entry])) throw fault(row, `holds ${values[entry]}`);
      lastRow[column] = row + 1;
    }
  }
}

/** Scales rows to unit length, and drops those with nothing in a `useful` column. `kept` lists the rest. */
export function unitRows(
  matrix: SparseMatrix,
  useful = (_column: number) => true,
): { unit: SparseMatrix; kept: number[] } {
  const rowStarts = new Uint32Array(matrix.rows + 1);
  const columnIds = new Uint32Array(matrix.values.length);
  const values = new Float32Array(matrix.values.length);
  const kept: number[] = [];
  let size = 0;
  for (let row = 0; row < matrix.rows; row++) {
    const [start, end] = [matrix.rowStarts[row], matrix.rowStarts[row + 1]];
    let squares = 0;
    let keep = false;
    for (let entry = start; entry < end; entry++) {
      squares += matrix.values[entry] ** 2;
      keep ||= matrix.values[entry] !== 0 && useful(matrix.columnIds[entry]);
    }
    if (!keep) continue;
    const length = Math.sqrt(squares);
    for (let entry = start; entry < end; entry++) {
      columnIds[size] = matrix.columnIds[entry];
      values[size++] = matrix.values[entry] / length;
    }
    rowStarts[kept.push(row)] = size;
  }
  return {
    unit: trimmed({ rows: kept.length, columns: matrix.columns, rowStarts, columnIds, values }),
    kept,
  };
}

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

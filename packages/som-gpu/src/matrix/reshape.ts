import type { SparseMatrix } from './sparse-matrix.ts';

/**
 * Fills the rows of `into`, the matrix's transpose, from `first` up to `end`. Its row starts are known already,
 * so threads can each fill their own.
 */
export function fillTranspose(matrix: SparseMatrix, into: SparseMatrix, first: number, end: number): void {
  const { rows, rowStarts, columnIds, values } = matrix;
  const { columnIds: rowIds, values: moved } = into;
  const next = into.rowStarts.slice(first, end);
  for (let row = 0; row < rows; row++) {
    for (let entry = rowStarts[row], last = rowStarts[row + 1]; entry < last; entry++) {
      // A column before the first wraps round, so that one comparison tests both ends.
      const own = (columnIds[entry] - first) >>> 0;
      if (own >= next.length) continue;
      const place = next[own]++;
      rowIds[place] = row;
      moved[place] = values[entry];
    }
  }
}

export function stack(top: SparseMatrix, bottom: SparseMatrix): SparseMatrix {
  const offset = top.values.length;
  const rowStarts = new Uint32Array(top.rows + bottom.rows + 1);
  const columnIds = new Uint32Array(offset + bottom.values.length);
  const values = new Float32Array(columnIds.length);
  rowStarts.set(top.rowStarts);
  rowStarts.set(
    bottom.rowStarts.map((start) => start + offset),
    top.rows,
  );
  columnIds.set(top.columnIds);
  columnIds.set(bottom.columnIds, offset);
  values.set(top.values);
  values.set(bottom.values, offset);
  return {
    rows: top.rows + bottom.rows,
    columns: Math.max(top.columns, bottom.columns),
    rowStarts,
    columnIds,
    values,
  };
}

/** The matrix whose row r adds up the rows of another from `starts[r]` up to `starts[r + 1]`. */
export function adder(starts: Uint32Array): SparseMatrix {
  const columns = starts[starts.length - 1];
  const columnIds = new Uint32Array(columns).map((_, column) => column);
  return {
    rows: starts.length - 1,
    columns,
    rowStarts: starts,
    columnIds,
    values: new Float32Array(columns).fill(1),
  };
}

/** Cuts rows into pieces of at most `longest` entries. `join` times the pieces is the matrix again. */
export function splitRows(
  matrix: SparseMatrix,
  longest: number,
): { pieces: SparseMatrix; join: SparseMatrix } {
  const starts: number[] = [];
  const firstPieces = new Uint32Array(matrix.rows + 1);
  for (let row = 0; row < matrix.rows; row++) {
    let start = matrix.rowStarts[row];
    do {
      firstPieces[row + 1] = starts.push(start);
      start += longest;
    } while (start < matrix.rowStarts[row + 1]);
  }
  const rows = starts.push(matrix.values.length) - 1;
  return { pieces: { ...matrix, rows, rowStarts: Uint32Array.from(starts) }, join: adder(firstPieces) };
}

/** Runs of whole rows, each with at most `most` entries. No single row may be longer than that. */
export function* rowBlocks({ rows, columns, rowStarts, columnIds, values }: SparseMatrix, most: number) {
  for (let first = 0, end = 0; first < rows; first = end) {
    const offset = rowStarts[first];
    do end++;
    while (end < rows && rowStarts[end + 1] - offset <= most);
    yield {
      rows: end - first,
      columns,
      rowStarts: rowStarts.subarray(first, end + 1).map((start) => start - offset),
      columnIds: columnIds.subarray(offset, rowStarts[end]),
      values: values.subarray(offset, rowStarts[end]),
    } satisfies SparseMatrix;
  }
}

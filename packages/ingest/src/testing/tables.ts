import { utils, write } from '@e965/xlsx';

export type Cells = (string | number)[][];

export const csvOf = (rows: Cells, separator = ',', lineEnd = '\n'): string =>
  rows
    .map((row) =>
      row
        .map(String)
        .map((cell) =>
          cell.includes(separator) || /["\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell,
        )
        .join(separator),
    )
    .join(lineEnd) + lineEnd;

export function workbookOf(sheets: Record<string, Cells>, bookType: 'xlsx' | 'ods' = 'xlsx'): Buffer {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return write(book, { type: 'buffer', bookType });
}

export const jsonLinesOf = (records: unknown[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

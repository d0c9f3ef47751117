/** Without it, Excel reads UTF-8 as the local code page. */
export const CSV_START = '\ufeff';

export type CsvCell = string | number | null | undefined;

function cell(value: CsvCell): string {
  if (typeof value !== 'string') return String(value ?? '');
  // A spreadsheet would run text that begins like a formula.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvRow = (cells: readonly CsvCell[]): string => `${cells.map(cell).join(',')}\r\n`;

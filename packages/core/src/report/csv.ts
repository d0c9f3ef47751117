import { sha256 } from '#sha256';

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

const CHECKSUM_LENGTH = 16;
const checksumAfter = (before: string, record: string): string =>
  sha256(before + record).slice(0, CHECKSUM_LENGTH);
const withChecksum = (record: string, checksum: string): string => `${record.slice(0, -2)}${checksum}\r\n`;

/**
 * A table that people may write in, from its heading and rows. A last column is added, which holds a checksum of the
 * whole table in its last row only. So a row is the same from one export to the next, and yet any edit shows.
 */
export function* sealedCsv(rows: Generator<CsvCell[]>): Generator<string> {
  let record = CSV_START + csvRow([...rows.next().value, 'checksum']);
  let checksum = '';
  for (const row of rows) {
    yield record;
    checksum = checksumAfter(checksum, record);
    record = csvRow([...row, '']);
  }
  yield checksum ? withChecksum(record, checksumAfter(checksum, record)) : record;
}

/** Whether the records that follow a heading are just as `sealedCsv` wrote them. */
export function isSealed(heading: string, records: Iterable<string>): boolean {
  let [last, checksum] = [heading, ''];
  for (const record of records) [last, checksum] = [record, checksumAfter(checksum, last)];
  const bare = `${last.slice(0, -2 - CHECKSUM_LENGTH)}\r\n`;
  return !checksum || last === withChecksum(bare, checksumAfter(checksum, bare));
}

// CSV and TSV, whatever the separator.
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { damaged } from '../refusal.ts';
import { roleOf } from './headings.ts';
import { filledIn, namesPeople, type Row, shareOf, topOf } from './sheet.ts';
import { SEPARATORS } from './signs.ts';

/** Some programs write TSV with no quoting, and an answer there may begin with a quotation mark. */
const DIALECTS: Options[] = [
  ...SEPARATORS.map((delimiter) => ({ delimiter })),
  { delimiter: '\t', quote: false },
];
/** In characters: enough rows to tell the dialect by. */
const SAMPLE = 2 ** 18;

function rowsIn(text: string, options: Options): Row[] {
  const records = parse(text, {
    ...{ relax_quotes: true, relax_column_count: true, record_delimiter: ['\r\n', '\n', '\r'] },
    ...options,
  });
  return records
    .map((cells, i) => ({ number: i + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** How well rows make a table: 0 if they are prose that was cut at its commas. */
function fitOf(rows: Row[], isNamedTable: boolean): number {
  const [top, ...below] = rows.slice(topOf(rows));
  if (!top) return 0;
  const width = top.cells.length;
  if (width === 1) return Number(isNamedTable && roleOf(top.cells[0]) !== undefined);
  const even = below.filter(({ cells }) => cells.length === width).length;
  const isHeaded = namesPeople(top);
  const lengthOf = (some: Row[]): number => some.reduce((sum, { cells }) => sum + cells.join('').length, 0);
  // An essay may begin with a small table of its author's particulars, or be one long line with commas in it.
  const isRegular =
    even > 0 &&
    shareOf(below, ({ cells }) => cells.length === width) >= 0.8 &&
    lengthOf(below.filter(({ cells }) => cells.length === width)) >
      0.8 * lengthOf(rows.filter((row) => row !== top));
  if (isNamedTable && isHeaded) return 2 * (even + 1) + width / 1000;
  const areFields = isHeaded || top.cells.some(roleOf) || filledIn(top)[0].length < 60;
  return isRegular && areFields && (isNamedTable || (isHeaded && even > 1)) ? even + 1 : 0;
}

/** Undefined for text that is no table. A file whose name says that it is one needs fewer signs. */
export function delimitedRows(whole: string, isNamedTable: boolean): Row[] | undefined {
  // Excel's own way to state the separator.
  const text = whole.replace(/^"?sep=."?(?=[\r\n])/i, '');
  const dialects = [...DIALECTS, ...SEPARATORS.map((delimiter) => ({ delimiter, ltrim: true }))];
  const fits = dialects.map((dialect) =>
    fitOf(rowsIn(text.slice(0, SAMPLE), { ...dialect, skip_records_with_error: true }), isNamedTable),
  );
  const best = Math.max(...fits);
  if (best === 0) return undefined;
  try {
    return withoutSpills(rowsIn(text, dialects[fits.indexOf(best)]));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw damaged(`a quotation mark in row ${Number(error.records) + 1} is never closed`);
  }
}

/** A cell with a separator in it and no quotation marks around it would put its words under the wrong questions. */
function withoutSpills(rows: Row[]): Row[] {
  const top = topOf(rows);
  const width = rows[top].cells.length;
  const spilt = rows.slice(top).find(({ cells }) => cells.slice(width).some(Boolean));
  if (spilt) throw damaged(`row ${spilt.number} has more cells than there are headings`);
  return rows;
}

// CSV and TSV, whatever the separator.
import { coded } from '@dittograph/core/messages';
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { damaged } from '../refusal.ts';
import { roleOf } from './headings.ts';
import { filledIn, namesPeople, type Row, topOf } from './sheet.ts';
import { SEPARATORS } from './signs.ts';

/** Some programs write TSV with no quoting, and an answer there may begin with a quotation mark. */
const DIALECTS: Options[] = [
  ...SEPARATORS.map((delimiter) => ({ delimiter, trim: delimiter !== '\t' })),
  { delimiter: '\t', quote: false },
];
/** In characters, and in rows: enough to tell the dialect by. */
const SAMPLE = 2 ** 20;
const SAMPLE_ROWS = 100;

function rowsIn(text: string, options: Options): Row[] {
  return parse(text, { relax_column_count: true, record_delimiter: ['\r\n', '\n', '\r'], ...options })
    .map((cells, i) => ({ number: i + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** Prose keeps its commas within one cell only if a spreadsheet put quotation marks around it. */
const isQuotedColumn = (rows: Row[], { delimiter }: Options): boolean =>
  delimiter === ',' &&
  rows.every(({ cells }) => cells.length === 1) &&
  rows.filter(({ cells }) => cells[0].includes(',')).length > 1;

/** How well rows make a table: 0 if they are prose that was cut at its commas. */
function fitOf(rows: Row[], dialect: Options, isNamedTable: boolean): number {
  const [top, ...below] = rows.slice(topOf(rows));
  if (!top) return 0;
  const width = top.cells.length;
  // A single column fits any separator, so it is the last resort.
  if (width === 1)
    return isNamedTable && (roleOf(top.cells[0]) || isQuotedColumn(rows, dialect)) ? Number.MIN_VALUE : 0;
  const even = below.filter(({ cells }) => cells.length === width);
  const evenness = even.length / (below.length + 1);
  const isHeaded = namesPeople(top);
  if (isNamedTable && isHeaded) return 1 + evenness;
  const lengthOf = (some: Row[]): number => some.reduce((sum, { cells }) => sum + cells.join('').length, 0);
  // An essay may begin with a small table of its author's particulars.
  const isRegular = even.length >= 0.8 * below.length && lengthOf([top, ...even]) > 0.8 * lengthOf(rows);
  const hasFields = isNamedTable
    ? top.cells.some(roleOf) || filledIn(top)[0].length < 60
    : isHeaded && even.length > 1;
  return isRegular && hasFields ? evenness : 0;
}

/** Undefined for text that is no table. A file whose name says that it is one needs fewer signs. */
export function delimitedRows(whole: string, isNamedTable: boolean): Row[] | undefined {
  // Excel's own way to state the separator.
  const text = whole.replace(/^"?sep=."?(?=[\r\n])/i, '');
  const lenient = { relax_quotes: true, skip_records_with_error: true, to: SAMPLE_ROWS };
  const fits = DIALECTS.map((dialect) =>
    fitOf(rowsIn(text.slice(0, SAMPLE), { ...dialect, ...lenient }), dialect, isNamedTable),
  );
  const best = Math.max(...fits);
  return best > 0 ? withoutSpills(allRowsIn(text, DIALECTS[fits.indexOf(best)])) : undefined;
}

/** A quotation mark within a cell is harmless. One that opens a cell and does not end it swallows the rows below. */
function allRowsIn(text: string, dialect: Options): Row[] {
  try {
    return rowsIn(text, dialect);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === 'INVALID_OPENING_QUOTE') return allRowsIn(text, { ...dialect, relax_quotes: true });
    if (error.code !== 'CSV_QUOTE_NOT_CLOSED' && dialect.delimiter === '\t')
      return rowsIn(text, { ...dialect, quote: false });
    throw damaged(coded('unclosed-cell', { row: Number(error.records) + 1 }));
  }
}

/** A cell with a separator in it and no quotation marks around it would put its words under the wrong questions. */
function withoutSpills(rows: Row[]): Row[] {
  const top = topOf(rows);
  const width = rows[top].cells.length;
  const spilt = rows.slice(top).find(({ cells }) => cells.slice(width).some(Boolean));
  if (spilt) throw damaged(coded('spilt-row', { row: spilt.number }));
  return rows;
}

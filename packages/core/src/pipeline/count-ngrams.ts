import type { Document } from '../document/document.ts';
import { type MethodOptions, Methods } from '../measures/methods.ts';
import type { FrequencyMatrix } from '../measures/ngrams.ts';
import { CSV_START, csvRow } from '../report/csv.ts';
import { analysisOf } from './analysed-document.ts';
import type { Host } from './host.ts';

export interface NamedMatrix extends FrequencyMatrix {
  /** By row. */
  names: string[];
}

/** The frequency matrix of sorted n-grams, with a row for each document in the given order. */
export async function countNgrams(
  documents: readonly Document[],
  options: MethodOptions = {},
  host: Host = {},
): Promise<NamedMatrix> {
  const analysis = await analysisOf(documents, host);
  return { ...new Methods(analysis, options).frequencyMatrix(), names: documents.map(({ name }) => name) };
}

/** A line for each non-zero cell: a column an n-gram would pass a spreadsheet's width within one class. */
export function* matrixCsv({ names, rowStarts, columnIds, values, label }: NamedMatrix): Generator<string> {
  yield CSV_START + csvRow(['document', 'ngram', 'count']);
  for (const [row, name] of names.entries()) {
    for (let i = rowStarts[row]; i < rowStarts[row + 1]; i++)
      yield csvRow([name, label(columnIds[i]), values[i]]);
  }
}

import {
  countNgrams,
  DEFAULT_NGRAM_SIZE,
  type Document,
  type FrequencyMatrix,
  type Host,
  inverseFrequency,
  type MethodOptions,
  termWeight,
} from '@dittograph/core';
import { type SparseMatrix, tally } from '@dittograph/som-gpu';

export const MAP_KINDS = ['wording', 'topic'] as const;

export interface FeatureOptions extends Pick<MethodOptions, 'filters' | 'ngramSize'> {
  /** Default `wording`: counts of sorted trigrams. `topic` weighs single words by TF-IDF. */
  by?: (typeof MAP_KINDS)[number];
}

/** How documents became columns. It is saved with a map, so that later documents get the same ones. */
export interface Features extends Required<FeatureOptions> {
  /** By column. */
  terms: string[];
  /** The number of training documents, and for `topic` how many of them hold each column. */
  documents: number;
  holders?: number[];
}

export async function learnFeatures(documents: Document[], options: FeatureOptions, host: Host) {
  const { by = 'wording', ngramSize = by === 'topic' ? 1 : DEFAULT_NGRAM_SIZE } = options;
  // As in the papers, only n-grams are stemmed unless the user says otherwise.
  const filters = { ...options.filters, stem: options.filters?.stem ?? by === 'wording' };
  const counts = await countNgrams(documents, { filters, ngramSize }, host);
  const holders = by === 'topic' ? Array.from(tally(counts.columnIds, counts.columns)) : undefined;
  const learnt = { by, ngramSize, filters, documents: documents.length, holders };
  return {
    by,
    matrix: weighted(counts, learnt),
    termOf: (column: number) =>
      filters.foldCase === false ? counts.written(column) : counts.written(column).toLowerCase(),
    /** Spelling out every n-gram is slow, so it waits until a map is saved. */
    features: (): Features => ({ ...learnt, terms: termsOf(counts) }),
  };
}

/** New terms get new columns, after the map's own. */
export async function applyFeatures(
  documents: Document[],
  features: Features,
  host: Host,
): Promise<SparseMatrix> {
  const { ngramSize, filters, terms } = features;
  const counts = await countNgrams(documents, { ngramSize, filters: { ...filters, minFrequency: 1 } }, host);
  const own = new Map(termsOf(counts).map((term, column) => [term, column]));
  const moved = new Uint32Array(counts.columns).map((_, column) => terms.length + column);
  for (const [column, term] of terms.entries()) {
    const ownColumn = own.get(term);
    if (ownColumn !== undefined) moved[ownColumn] = column;
  }
  const columnIds = counts.columnIds.map((column) => moved[column]);
  const matrix = weighted({ ...counts, columns: terms.length + counts.columns, columnIds }, features);
  // The frequency that counts is in the training collection, where a new term did not reach the minimum.
  if ((filters.minFrequency ?? 1) === 1) return matrix;
  return {
    ...matrix,
    values: matrix.values.map((value, entry) => (columnIds[entry] < terms.length ? value : 0)),
  };
}

/** A word that fell below the minimum frequency has a column that no row uses. It gets no term. */
function termsOf({ columns, columnIds, label }: FrequencyMatrix): string[] {
  return Array.from(tally(columnIds, columns), (uses, column) => (uses > 0 ? label(column) : ''));
}

function weighted(
  { rows, columns, rowStarts, columnIds, values }: SparseMatrix,
  { documents, holders }: Pick<Features, 'documents' | 'holders'>,
): SparseMatrix {
  const weigh = (count: number, entry: number) =>
    termWeight(count, inverseFrequency(documents, holders?.[columnIds[entry]] ?? 0));
  return { rows, columns, rowStarts, columnIds, values: holders ? values.map(weigh) : values };
}

import {
  DEFAULT_NGRAM_SIZE,
  type FrequencyMatrix,
  InputError,
  inverseFrequency,
  type MethodOptions,
  termWeight,
} from '@dittograph/core';
import { type SparseMatrix, tally } from '@dittograph/som-gpu';
import type { Collection } from './collection.ts';
import { centred, type Means, meansOf } from './gists.ts';

export const MAP_KINDS = ['wording', 'topic', 'meaning'] as const;

export interface FeatureOptions extends Pick<MethodOptions, 'filters' | 'ngramSize'> {
  /**
   * Default `wording`: counts of sorted trigrams. `topic` weighs single words by TF-IDF. `meaning` takes the
   * sentence model's vectors, and words serve only to label its cells.
   */
  by?: (typeof MAP_KINDS)[number];
}

/** How documents became columns. It is saved with a map, so that later documents get the same ones. */
export interface Features extends Required<FeatureOptions> {
  /** By column. A map by meaning has none. */
  terms: string[];
  /** The number of training documents, and for `topic` how many of them hold each column. */
  documents: number;
  holders?: number[];
  /** For `meaning`. */
  model?: string;
  means?: Means;
}

/** A saved map spells its terms out in one string, and placing looks them up in one table. Both have limits. */
const MOST_SAVED_TERMS = 8_000_000;

export function featureSettingsOf(options: FeatureOptions): Required<FeatureOptions> {
  const { by = 'wording', ngramSize = by === 'wording' ? DEFAULT_NGRAM_SIZE : 1 } = options;
  // As in the papers, only n-grams are stemmed unless the user says otherwise.
  return { by, ngramSize, filters: { ...options.filters, stem: options.filters?.stem ?? by === 'wording' } };
}

export function learnFeatures(
  { terms, gists }: Collection,
  settings: Required<FeatureOptions>,
  model?: string,
) {
  const counts = terms.matrix(settings.ngramSize);
  const holders = settings.by === 'wording' ? undefined : Array.from(tally(counts.columnIds, counts.columns));
  const learnt = { ...settings, documents: counts.rows };
  const byTerm = weighted(counts, { ...learnt, holders });
  const means = model === undefined ? undefined : meansOf(gists);
  return {
    matrix: means ? centred(gists, means) : byTerm,
    byTerm,
    written: counts.written,
    /** Spelling out every n-gram is slow, so it waits until a map is saved. */
    features: (): Features =>
      means ? { ...learnt, terms: [], model, means } : { ...learnt, holders, terms: termsOf(counts) },
  };
}

/** New terms get new columns, after the map's own. The collection must have been read with no least frequency. */
export function applyFeatures(collection: Collection, features: Features): SparseMatrix {
  const { ngramSize, filters, terms, means } = features;
  if (means) return centred(collection.gists, means);
  const counts = collection.terms.matrix(ngramSize);
  const known = new Map<string, number>();
  for (const [column, term] of terms.entries()) known.set(term, column);
  const moved = new Uint32Array(counts.columns).map(
    (_, column) => known.get(counts.label(column)) ?? terms.length + column,
  );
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
  if (columns > MOST_SAVED_TERMS) {
    const [found, most] = [columns, MOST_SAVED_TERMS].map((count) => count.toLocaleString('en'));
    throw new InputError(`This map has ${found} terms, and at most ${most} can be saved. Map it by topic.`);
  }
  return Array.from(tally(columnIds, columns), (uses, column) => (uses > 0 ? label(column) : ''));
}

function weighted(
  { rows, columns, rowStarts, columnIds, values }: SparseMatrix,
  { documents, holders }: Pick<Features, 'documents' | 'holders'>,
): SparseMatrix {
  if (!holders) return { rows, columns, rowStarts, columnIds, values };
  const rarities = new Float64Array(columns).map((_, column) =>
    inverseFrequency(documents, holders[column] ?? 0),
  );
  const weights = values.map((count, entry) => termWeight(count, rarities[columnIds[entry]]));
  return { rows, columns, rowStarts, columnIds, values: weights };
}

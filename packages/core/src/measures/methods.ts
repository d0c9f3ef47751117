import type { Analysis } from '../analysis/analyze.ts';
import { InputError } from '../document/input-error.ts';
import { type Filters, resolveFilters } from './filters.ts';
import { type Lz78Options, type ParagraphMatch, ParagraphMatcher } from './lz78.ts';
import {
  type FrequencyMatrix,
  NGRAM_FILTERS,
  NgramCounter,
  type NgramMeasures,
  ngramMeasures,
} from './ngrams.ts';
import { TermReader } from './terms.ts';
import { VectorModel, type VectorModelOptions } from './vector-model.ts';
import type { Vector } from './vectors.ts';

export interface MethodOptions extends Lz78Options, VectorModelOptions {
  /** Unless told otherwise, only n-grams are stemmed and lose one-letter words, as in the papers. */
  filters?: Partial<Filters>;
  ngramSize?: number;
}

/** The three papers' methods over one collection. Each does its work only when first asked. */
export class Methods {
  readonly #options: MethodOptions;
  readonly #ngrams: NgramCounter;
  readonly #words: TermReader;
  readonly #paragraphs: ParagraphMatcher;
  readonly #ngramVectors = new Map<number, Vector>();
  #model?: VectorModel;

  constructor(analysis: Analysis, options: MethodOptions = {}) {
    const { filters = {}, ngramSize, delta = 0 } = options;
    if (!(delta >= 0 && delta <= 1)) throw new InputError(`delta must be from 0 to 1, not ${delta}`);
    this.#options = options;
    this.#ngrams = new NgramCounter(
      new TermReader(analysis, resolveFilters(filters, NGRAM_FILTERS)),
      ngramSize,
    );
    this.#words = new TermReader(analysis, resolveFilters(filters, { stem: false }));
    this.#paragraphs = new ParagraphMatcher(this.#words, options);
  }

  /** The rows of the texts that are `toBeMeasured` are kept, so that they are not counted twice. */
  frequencyMatrix(toBeMeasured: ReadonlySet<number> = new Set()): FrequencyMatrix {
    return this.#ngrams.matrix((text) =>
      toBeMeasured.has(text) ? this.#ngramVector(text) : this.#ngrams.vector(text),
    );
  }

  ngramMeasures(a: number, b: number): NgramMeasures {
    return ngramMeasures(this.#ngramVector(a), this.#ngramVector(b));
  }

  paragraphs(text: number, sources: readonly number[]): ParagraphMatch[] {
    return this.#paragraphs.match(text, sources);
  }

  /** The words that weigh most in these texts together, by TF-IDF. */
  keyWords(texts: readonly number[], most: number): string[] {
    const sums = new Map<number, number>();
    for (const text of texts) {
      const { ids, values } = this.vectorModel.vector(this.#words.terms(text));
      for (let i = 0; i < ids.length; i++) sums.set(ids[i], (sums.get(ids[i]) ?? 0) + values[i]);
    }
    return [...sums]
      .sort((x, y) => y[1] - x[1])
      .slice(0, most)
      .map(([term]) => this.#words.vocabulary.values[term]);
  }

  get vectorModel(): VectorModel {
    this.#model ??= new VectorModel(this.#words, this.#options);
    return this.#model;
  }

  #ngramVector(text: number): Vector {
    if (!this.#ngramVectors.has(text)) this.#ngramVectors.set(text, this.#ngrams.vector(text));
    return this.#ngramVectors.get(text) as Vector;
  }
}

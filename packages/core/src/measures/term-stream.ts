import type { Analysis } from '../analysis/analyze.ts';
import { SENTENCE } from '../analysis/scan.ts';
import { Numbering } from '../document/numbering.ts';
import { BREAK, detached, Tape } from '../document/tape.ts';
import { type Filters, resolveFilters } from './filters.ts';
import { type FrequencyMatrix, NGRAM_FILTERS, NgramCounter } from './ngrams.ts';
import { TermReader } from './terms.ts';

/** Counts the n-grams of a collection that comes in batches. It keeps four bytes for each term, and no text. */
export class TermStream {
  readonly #filters: Filters;
  readonly #tape = new Tape();
  readonly #vocabulary = new Numbering<string>();
  readonly #written: string[] = [];
  readonly #frequencies: number[] = [];

  constructor(filters: Partial<Filters> = {}) {
    this.#filters = resolveFilters(filters, NGRAM_FILTERS);
  }

  add(analysis: Analysis): void {
    // How often a word occurs is known only after the last batch.
    const reader = new TermReader(analysis, { ...this.#filters, minFrequency: 1 });
    const ids: number[] = [];
    for (const text of analysis.texts.keys()) {
      for (const { terms } of reader.units(text, SENTENCE)) {
        for (const term of terms) {
          ids[term] ??= this.#idOf(reader.vocabulary.values[term], reader.written[term]);
          this.#frequencies[ids[term]]++;
          this.#tape.push(ids[term]);
        }
        this.#tape.push(BREAK);
      }
      this.#tape.endText();
    }
  }

  /** The same matrix as the texts would give if they were analysed together. */
  matrix(ngramSize?: number): FrequencyMatrix {
    const source = {
      vocabulary: this.#vocabulary,
      written: this.#written,
      starts: this.#tape.starts,
      units: (text: number) => this.#sentences(text),
    };
    return new NgramCounter(source, ngramSize).matrix();
  }

  #idOf(term: string, written: string): number {
    const known = this.#vocabulary.find(term);
    if (known !== undefined) return known;
    this.#written.push(detached(written));
    this.#frequencies.push(0);
    return this.#vocabulary.idOf(detached(term));
  }

  #sentences(text: number): { terms: number[] }[] {
    const sentences: { terms: number[] }[] = [];
    let terms: number[] = [];
    for (const term of this.#tape.text(text)) {
      if (term === BREAK) {
        sentences.push({ terms });
        terms = [];
      } else if (this.#frequencies[term] >= this.#filters.minFrequency) terms.push(term);
    }
    return sentences;
  }
}

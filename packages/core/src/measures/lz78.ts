// LZ78 paragraph dictionaries: Soori, Prilepok, Platos, Berhan and Snasel, equation 4. The paper's ±20% size
// filter is off by default: an index gives the speed, and the filter would drop the paper's own paraphrase.
import { PARAGRAPH } from '../analysis/scan.ts';
import type { Span } from '../document/document.ts';
import { PairNumbering } from '../document/pair-numbering.ts';
import { NearestFinder } from './nearest.ts';
import { recent } from './recent.ts';
import { CONTAINMENT, type Nearest, type Similarity } from './similarity.ts';
import type { TermReader } from './terms.ts';
import { countsOf, type Vector } from './vectors.ts';

export interface Lz78Options {
  /** Smaller dictionaries are not compared: a one-word heading would score 1 wherever its word occurs. */
  minPhrases?: number;
  /** Compares only dictionaries within 20% of the paragraph's own size. */
  sizeFilter?: boolean;
}

export interface ParagraphMatch {
  span: Span;
  /** The size of its dictionary. */
  phrases: number;
  /** Null where this paragraph, or every source paragraph, is too short to compare. */
  similarity: number | null;
  source: { document: number; span: Span } | null;
}

/** A paragraph as its dictionary. */
interface Paragraph extends Vector {
  document: number;
  span: Span;
}

const EMPTY_PHRASE = -1;

/** Makes LZ78 dictionaries. One phrase has one number in all of them. */
export class Dictionaries {
  readonly #phrases: PairNumbering;
  /** By phrase: the number of the last dictionary that took it. */
  readonly #takenBy: number[] = [];
  #made = 0;

  constructor(phrases: PairNumbering) {
    this.#phrases = phrases;
  }

  /** Extends a phrase word by word until it is new, adds it, and starts again. */
  of(terms: readonly number[]): number[] {
    const number = ++this.#made;
    const dictionary: number[] = [];
    let phrase = EMPTY_PHRASE;
    for (let i = 0; i < terms.length; i++) {
      phrase = this.#phrases.idOf(phrase, terms[i]);
      if (this.#takenBy[phrase] === number) continue;
      this.#takenBy[phrase] = number;
      dictionary.push(phrase);
      phrase = EMPTY_PHRASE;
    }
    return dictionary;
  }
}

export const isSimilarSize = (size: number, other: number): boolean => 5 * Math.abs(other - size) <= size;

const WITH_SIZE_FILTER: Similarity = {
  ...CONTAINMENT,
  of: (shared, own, other) => (isSimilarSize(own, other) ? CONTAINMENT.of(shared, own, other) : 0),
};

export class ParagraphMatcher {
  readonly #similarity: Similarity;
  readonly #leastPhrases: number;
  readonly #paragraphsOf: (document: number) => Paragraph[];

  constructor(reader: TermReader, { minPhrases = 8, sizeFilter = false }: Lz78Options = {}) {
    this.#similarity = sizeFilter ? WITH_SIZE_FILTER : CONTAINMENT;
    this.#leastPhrases = Math.max(1, minPhrases);
    const dictionaries = new Dictionaries(new PairNumbering());
    this.#paragraphsOf = recent((document) =>
      reader.units(document, PARAGRAPH).map(({ span, terms }) => {
        const { ids, values } = countsOf(dictionaries.of(terms));
        return { document, span, ids, values };
      }),
    );
  }

  /** Each paragraph of a text with its best paragraph among the sources. */
  match(text: number, sources: readonly number[]): ParagraphMatch[] {
    const paragraphsOf = this.#paragraphsOf;
    const isComparable = ({ ids }: Vector): boolean => ids.length >= this.#leastPhrases;
    let hasCandidates = false;
    function* candidates(): Generator<Paragraph> {
      for (const source of sources) {
        const comparable = paragraphsOf(source).filter(isComparable);
        hasCandidates ||= comparable.length > 0;
        yield* comparable;
      }
    }
    const paragraphs = paragraphsOf(text);
    const nearest = new NearestFinder(paragraphs.filter(isComparable))
      .among(candidates(), this.#similarity)
      .values();
    return paragraphs.map((paragraph) => {
      const { span } = paragraph;
      const phrases = paragraph.ids.length;
      if (!isComparable(paragraph) || !hasCandidates)
        return { span, phrases, similarity: null, source: null };
      const { source, similarity } = nearest.next().value as Nearest<Paragraph>;
      return {
        span,
        phrases,
        similarity,
        source: source ? { document: source.document, span: source.span } : null,
      };
    });
  }
}

/** The mean similarity of the comparable paragraphs, weighted by their dictionaries. */
export function meanSimilarity(paragraphs: readonly ParagraphMatch[]): number | null {
  let sum = 0;
  let weight = 0;
  for (const { similarity, phrases } of paragraphs) {
    if (similarity === null) continue;
    sum += similarity * phrases;
    weight += phrases;
  }
  return weight === 0 ? null : sum / weight;
}

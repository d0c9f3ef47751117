// LZ78 paragraph dictionaries: Soori, Prilepok, Platos, Berhan and Snasel, equation 4. The paper's ±20% size
// filter is off by default: an index gives the speed, and the filter would drop the paper's own paraphrase.
import { PARAGRAPH } from '../analysis/scan.ts';
import type { Span } from '../document/document.ts';
import { PairNumbering } from '../document/pair-numbering.ts';
import { NearestFinder } from './nearest.ts';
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

/** Extends a phrase word by word until it is new, adds it, and starts again. */
export function dictionaryOf(terms: readonly number[], phrases: PairNumbering): number[] {
  const dictionary = new Set<number>();
  let phrase = EMPTY_PHRASE;
  for (const term of terms) {
    phrase = phrases.idOf(phrase, term);
    if (dictionary.has(phrase)) continue;
    dictionary.add(phrase);
    phrase = EMPTY_PHRASE;
  }
  return [...dictionary];
}

export const isSimilarSize = (size: number, other: number): boolean => 5 * Math.abs(other - size) <= size;

/** Each paragraph of a text with its best paragraph among the sources. */
export function matchParagraphs(
  reader: TermReader,
  text: number,
  sources: readonly number[],
  { minPhrases = 8, sizeFilter = false }: Lz78Options = {},
): ParagraphMatch[] {
  const phrases = new PairNumbering();
  const paragraphsOf = (document: number): Paragraph[] =>
    reader.units(document, PARAGRAPH).map(({ span, terms }) => {
      const { ids, values } = countsOf(dictionaryOf(terms, phrases));
      return { document, span, ids, values };
    });
  const isComparable = ({ ids }: Vector): boolean => ids.length >= Math.max(1, minPhrases);
  let hasCandidates = false;
  function* candidates(): Generator<Paragraph> {
    for (const source of sources) {
      const comparable = paragraphsOf(source).filter(isComparable);
      hasCandidates ||= comparable.length > 0;
      yield* comparable;
    }
  }
  const paragraphs = paragraphsOf(text);
  const nearest = new NearestFinder(paragraphs).among(candidates(), (shared, own, other) =>
    sizeFilter && !isSimilarSize(own, other) ? 0 : shared / Math.min(own, other),
  );
  return paragraphs.map((paragraph, i) => {
    const own = { span: paragraph.span, phrases: paragraph.ids.length };
    if (!isComparable(paragraph) || !hasCandidates) return { ...own, similarity: null, source: null };
    const { source, similarity } = nearest[i];
    return { ...own, similarity, source: source ? { document: source.document, span: source.span } : null };
  });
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

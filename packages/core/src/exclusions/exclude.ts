import type { Analysis } from '../analysis/analyze.ts';
import { wordsOfText } from '../analysis/offsets.ts';
import { lowerBound, setBits, sharedCopy } from '../document/arrays.ts';
import type { Document, Span } from '../document/document.ts';
import { MASK, type MaskKind, UNCOUNTABLE } from '../document/masks.ts';
import { sizeOf, unionOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import { HitFinder } from '../matching/hits.ts';
import type { Acknowledged } from './acknowledged.ts';
import { findForms } from './forms.ts';
import type { Quotation } from './quotations.ts';
import { findSharedWording, type SharedPassage } from './shared.ts';
import { withoutShortAnswers } from './short-answers.ts';
import { templateWords, withoutEvidenceIn } from './template.ts';

/** Quotation marks excuse no more than this share of a document. */
const MOST_QUOTED = 0.5;
/** The same for wording that many have. Higher, because an honest answer can be two thirds in its reading's words. */
const MOST_COMMON = 0.7;
/** In words. So much of such wording in a row, with no quotation marks, counts even if it was handed out. */
const LONG_RUN = 120;

export interface TextExclusions {
  masks: { kind: MaskKind; words: Span }[];
  /** The quotations among the masks. */
  quotations: Quotation[];
  /** Shared wording that counts all the same, because it is a ring's, is long, or makes up most of the text. */
  countedShared: Span[];
  /** Its quotations make up most of it, and so are not masked. */
  isMostlyQuoted: boolean;
}

export interface Exclusions {
  /** The corpus to match: with the masks, and with no evidence in template words. */
  corpus: Corpus;
  byText: TextExclusions[];
  sharedPassages: SharedPassage[];
}

/** Finds what must not count against an author, as far as their own text and the templates show it. */
export function excludeInEach(
  bare: Corpus,
  documents: readonly Document[],
  acknowledged: readonly Acknowledged[],
): Exclusions {
  const masking = new Masking(bare);
  const finder = new HitFinder(bare);
  const fromTemplates = acknowledged.flatMap(({ text, bibliography, quotations }) => {
    const template = templateWords(bare, finder, text);
    masking.add(text, 'template', template);
    masking.add(text, 'bibliography', bibliography);
    masking.addQuotations(text, quotations);
    return template;
  });
  const { byText, bits: masks } = masking;
  const corpus = withoutShortAnswers({ ...withoutEvidenceIn(bare, fromTemplates), masks }, documents);
  return { corpus, byText, sharedPassages: [] };
}

/** Adds the wording that a class has in common. */
export function excludeShared(analysis: Analysis, inEach: Exclusions): Exclusions {
  if (!inEach.corpus.amongSubmissions) return inEach;
  const masking = new Masking(inEach.corpus, inEach.byText);
  const { byText, bits: masks } = masking;
  const corpus = { ...inEach.corpus, masks };
  const forms = findForms(analysis, corpus);
  for (const { text, words } of forms.flat()) masking.add(text, 'shared', [words]);
  const { handedOut, ring, common, passages, readingSeeds } = findSharedWording(corpus);
  const [handedOutIn, ringIn, commonIn] = [handedOut, ring, common].map((places) => {
    const spans = byText.map((): Span[] => []);
    for (const { text, words } of places) spans[text].push(words);
    return spans;
  });
  for (const text of byText.keys()) masking.addShared(text, handedOutIn[text], ringIn[text], commonIn[text]);

  // A report may show only the archived wording that some submission has too.
  const sharedPassages = [...passages, ...forms.map((places) => ({ kind: 'form' as const, places }))].filter(
    ({ places }) =>
      places.some(({ text }) => text >= corpus.firstSubmission) &&
      places.some(({ text }) => text !== places[0].text),
  );
  return { corpus: { ...corpus, readingSeeds }, byText, sharedPassages };
}

/** The masks found so far, as spans for the report and as bits for the matchers. */
class Masking {
  readonly byText: TextExclusions[];
  readonly bits: Uint8Array;
  readonly #corpus: Corpus;

  constructor(corpus: Corpus, known: readonly TextExclusions[] = []) {
    this.#corpus = corpus;
    this.bits = sharedCopy(corpus.masks);
    this.byText = Array.from(corpus.authors, (_, text) => ({
      masks: known[text]?.masks.slice() ?? [],
      quotations: known[text]?.quotations ?? [],
      countedShared: [],
      isMostlyQuoted: known[text]?.isMostlyQuoted ?? false,
    }));
  }

  add(text: number, kind: MaskKind, spans: Span[]): void {
    for (const words of spans.filter((span) => sizeOf(span) > 0)) {
      this.byText[text].masks.push({ kind, words });
      setBits(this.bits, words, MASK[kind]);
    }
  }

  addQuotations(text: number, quotations: Quotation[]): void {
    const spans = quotations.map(({ words }) => words);
    if (this.#isMostOf(text, this.#countFree(spans, UNCOUNTABLE), MOST_QUOTED))
      this.byText[text].isMostlyQuoted = true;
    else {
      this.byText[text].quotations = quotations;
      this.add(text, 'quotation', spans);
    }
  }

  /** Each span of `handedOut` lies within one of `common`. */
  addShared(text: number, handedOut: Span[], ring: Span[], common: Span[]): void {
    const unquoted = (spans: Span[]): number => this.#countFree(spans, UNCOUNTABLE | MASK.quotation);
    const isMostOfText = this.#isMostOf(text, unquoted(common), MOST_COMMON);
    const counted = common.filter((span) => isMostOfText || unquoted([span]) >= LONG_RUN);
    this.byText[text].countedShared = unionOf([...ring, ...counted]);
    const ends = counted.map(([, end]) => end);
    for (const span of handedOut) {
      const isCounted = counted[lowerBound(ends, span[1])]?.[0] <= span[0];
      // Matchers see the mask even then, or two who pasted the same reading would pass for each other's source.
      if (isCounted) setBits(this.bits, span, MASK.shared);
      else this.add(text, 'shared', [span]);
    }
  }

  #countFree(spans: Span[], masks: number): number {
    let count = 0;
    for (const [from, to] of spans)
      for (let word = from; word < to; word++) if (!(this.bits[word] & masks)) count++;
    return count;
  }

  #isMostOf(text: number, count: number, share: number): boolean {
    return count > 0 && count > share * this.#countFree([wordsOfText(this.#corpus, text)], UNCOUNTABLE);
  }
}

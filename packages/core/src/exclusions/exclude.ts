import type { Analysis } from '../analysis/analyze.ts';
import { wordsOfText, wordsWithin } from '../analysis/offsets.ts';
import { setBits, sharedArray } from '../document/arrays.ts';
import type { Document, Span } from '../document/document.ts';
import { MASK, type MaskKind, UNCOUNTABLE } from '../document/masks.ts';
import { sizeOf, unionOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import { HitFinder } from '../matching/hits.ts';
import { bibliographySpans } from './bibliography.ts';
import { findForms } from './forms.ts';
import { type Quotation, quotationsIn } from './quotations.ts';
import { findSharedWording, type SharedPassage } from './shared.ts';
import { templateWords, withoutEvidenceIn } from './template.ts';

/** Quotation marks excuse no more than this share of a document. */
const MOST_QUOTED = 0.5;
/** Higher, because honest answers about an assigned text come to two thirds in its words. */
const MOST_HANDED_OUT = 0.7;
/** In words. So much of a reading in a row, with no quotation marks, counts although it was handed out. */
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

/** Finds what must not count against an author, before any pair is matched. */
export function findExclusions(analysis: Analysis, bare: Corpus, documents: readonly Document[]): Exclusions {
  const masking = new Masking(bare);
  const finder = new HitFinder(bare);
  const fromTemplates = [...documents.keys()].slice(bare.firstArchived).flatMap((text) => {
    const template = templateWords(bare, finder, text);
    masking.add(text, 'template', template);
    masking.add(
      text,
      'bibliography',
      unionOf(bibliographySpans(analysis, text).map((span) => wordsWithin(bare, text, span))),
    );
    masking.addQuotations(text, quotationsIn(analysis, text, documents[text].blockQuotes ?? []));
    return template;
  });
  const { byText, bits: masks } = masking;
  const corpus: Corpus = { ...withoutEvidenceIn(bare, fromTemplates), masks };
  if (!corpus.amongSubmissions) return { corpus, byText, sharedPassages: [] };

  const forms = findForms(analysis, corpus);
  for (const { text, words } of forms.flat()) masking.add(text, 'shared', [words]);
  const { handedOut, ring, passages, handedOutSeeds } = findSharedWording(corpus);
  for (const { text, words } of ring) byText[text].countedShared.push(words);
  const handedOutByText = documents.map((): Span[] => []);
  for (const { text, words } of handedOut) handedOutByText[text].push(words);
  for (const [text, spans] of handedOutByText.entries()) masking.addHandedOut(text, spans);

  // A report may show only the archived wording that some submission has too.
  const sharedPassages = [...passages, ...forms.map((places) => ({ kind: 'form' as const, places }))].filter(
    ({ places }) =>
      places.some(({ text }) => text >= corpus.firstSubmission) &&
      places.some(({ text }) => text !== places[0].text),
  );
  return { corpus: { ...corpus, handedOutSeeds }, byText, sharedPassages };
}

/** The masks found so far, as spans for the report and as bits for the matchers. */
class Masking {
  readonly byText: TextExclusions[];
  readonly bits: Uint8Array;
  readonly #corpus: Corpus;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    this.bits = sharedArray(Uint8Array, corpus.masks.length);
    this.byText = Array.from(corpus.authors, () => ({
      masks: [],
      quotations: [],
      countedShared: [],
      isMostlyQuoted: false,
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

  addHandedOut(text: number, spans: Span[]): void {
    const unquoted = (some: Span[]): number => this.#countFree(some, UNCOUNTABLE | MASK.quotation);
    const isMostOfText = this.#isMostOf(text, unquoted(spans), MOST_HANDED_OUT);
    for (const span of spans) {
      if (!isMostOfText && unquoted([span]) < LONG_RUN) this.add(text, 'shared', [span]);
      else {
        this.byText[text].countedShared.push(span);
        // Matchers still see the mask, or two who pasted the same reading would pass for each other's source.
        setBits(this.bits, span, MASK.shared);
      }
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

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
const MOST_SHARED = 0.7;
/** In words. So much of a reading in a row, with no quotation marks, counts although it was handed out. */
const LONG_RUN = 120;

export interface TextExclusions {
  masks: { kind: MaskKind; words: Span }[];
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
  const bits = sharedArray(Uint8Array, bare.masks.length);
  const byText = documents.map(
    (): TextExclusions => ({ masks: [], countedShared: [], isMostlyQuoted: false }),
  );
  const mask = (text: number, kind: MaskKind, spans: Span[]): void => {
    for (const words of spans.filter((span) => sizeOf(span) > 0)) {
      byText[text].masks.push({ kind, words });
      setBits(bits, words, MASK[kind]);
    }
  };
  const countFree = (spans: Span[], masks: number): number => {
    let count = 0;
    for (const [from, to] of spans)
      for (let word = from; word < to; word++) if (!(bits[word] & masks)) count++;
    return count;
  };
  const isMostOf = (text: number, count: number, most = MOST_QUOTED): boolean =>
    count > 0 && count > most * countFree([wordsOfText(bare, text)], UNCOUNTABLE);

  const finder = new HitFinder(bare);
  for (let text = bare.firstArchived; text < documents.length; text++) {
    const toWords = (spans: Span[]): Span[] => unionOf(spans.map((span) => wordsWithin(bare, text, span)));
    mask(text, 'template', templateWords(bare, finder, text));
    mask(text, 'bibliography', toWords(bibliographySpans(analysis, text)));
    const quoted = quotationsIn(analysis, text, documents[text].blockQuotes ?? []).map(({ words }) => words);
    byText[text].isMostlyQuoted = isMostOf(text, countFree(quoted, UNCOUNTABLE));
    if (!byText[text].isMostlyQuoted) mask(text, 'quotation', quoted);
  }
  const fromTemplates = byText.flatMap(({ masks }) => masks.filter(({ kind }) => kind === 'template'));
  const corpus: Corpus = {
    ...withoutEvidenceIn(
      bare,
      fromTemplates.map(({ words }) => words),
    ),
    masks: bits,
  };

  if (!corpus.amongSubmissions) return { corpus, byText, sharedPassages: [] };
  const forms = findForms(analysis, corpus);
  for (const { text, words } of forms.flat()) mask(text, 'shared', [words]);
  const { handedOut, ring, passages, handedOutSeeds } = findSharedWording(corpus);
  for (const { text, words } of ring) byText[text].countedShared.push(words);
  const handedOutByText = documents.map((): Span[] => []);
  for (const { text, words } of handedOut) handedOutByText[text].push(words);
  const excused = UNCOUNTABLE | MASK.quotation;
  handedOutByText.forEach((spans, text) => {
    const isMostlyShared = isMostOf(text, countFree(spans, excused), MOST_SHARED);
    for (const span of spans) {
      if (!isMostlyShared && countFree([span], excused) < LONG_RUN) mask(text, 'shared', [span]);
      else {
        byText[text].countedShared.push(span);
        // Matchers still see the mask, or two who pasted the same reading would pass for each other's source.
        setBits(bits, span, MASK.shared);
      }
    }
  });
  const sharedPassages = [...passages, ...forms.map((places) => ({ kind: 'form' as const, places }))];
  // A report may show only the archived wording that some submission has too.
  const isShown = ({ places }: SharedPassage): boolean =>
    places.some(({ text }) => text >= corpus.firstSubmission) &&
    places.some(({ text }) => text !== places[0].text);
  return { corpus: { ...corpus, handedOutSeeds }, byText, sharedPassages: sharedPassages.filter(isShown) };
}

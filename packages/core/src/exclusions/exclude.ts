import type { Analysis } from '../analysis/analyze.ts';
import { wordsOfText, wordsWithin } from '../analysis/offsets.ts';
import { sharedArray } from '../document/arrays.ts';
import type { Document, Span } from '../document/document.ts';
import { LONG_RUN, MASK, type MaskKind, UNCOUNTABLE } from '../document/masks.ts';
import { sizeOf, unionOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import { HitFinder } from '../matching/hits.ts';
import { bibliographySpans } from './bibliography.ts';
import { quotationsIn } from './quotations.ts';
import { findSharedWording, type Stretch } from './shared.ts';
import { templateWords, withoutEvidenceIn } from './template.ts';

/** Quotation marks excuse no more than this share of a document. */
const MOST_QUOTED = 0.5;
/** Higher, because honest answers about an assigned text come to two thirds in its words. */
const MOST_SHARED = 0.7;

export interface TextExclusions {
  masks: { kind: MaskKind; words: Span }[];
  /** Shared wording that counts all the same, because it is long or makes up most of the text. */
  countedShared: Span[];
  /** Its quotations make up most of it, and so are not masked. */
  isMostlyQuoted: boolean;
}

export interface Exclusions {
  /** The corpus to match: with the masks, and with no evidence in template words. */
  corpus: Corpus;
  byText: TextExclusions[];
  sharedPassages: Stretch[][];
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
      for (let word = words[0]; word < words[1]; word++) bits[word] |= MASK[kind];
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
  const handedOut = byText.flatMap(({ masks }) => masks.filter(({ kind }) => kind === 'template'));
  const corpus: Corpus = {
    ...withoutEvidenceIn(
      bare,
      handedOut.map(({ words }) => words),
    ),
    masks: bits,
  };

  if (!corpus.amongSubmissions) return { corpus, byText, sharedPassages: [] };
  const { stretches, passages } = findSharedWording(corpus);
  const sharedByText = documents.map((): Span[] => []);
  for (const { text, words } of stretches) sharedByText[text].push(words);
  const excused = UNCOUNTABLE | MASK.quotation;
  sharedByText.forEach((spans, text) => {
    const isMostlyShared = isMostOf(text, countFree(spans, excused), MOST_SHARED);
    for (const span of spans) {
      if (isMostlyShared || countFree([span], excused) >= LONG_RUN) byText[text].countedShared.push(span);
      else mask(text, 'shared', [span]);
    }
  });
  return { corpus, byText, sharedPassages: passages };
}

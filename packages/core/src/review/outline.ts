// What leads a reviewer through a long work: its longest passages, and how much matches under each heading.

import { wordsWithin } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';
import { MASK, type MaskKind, UNCOUNTABLE } from '../document/masks.ts';
import { totalSize } from '../document/spans.ts';
import { memoized } from '../messages/figures.ts';
import type { Passage } from '../report/schema.ts';
import { placeFinder } from './blocks.ts';
import type { DocumentView } from './document-view.ts';
import type { Findings } from './findings.ts';
import { headingsAmong } from './headings.ts';
import { withNameBars } from './names/name-mask.ts';
import { passagesOf } from './pair-view.ts';
import { TEXT } from './text.messages.ts';

/** A heading and the text up to the next one. */
export interface Chapter {
  title: string;
  start: number;
  place: string;
  matchedWords: number;
  /** Of its countable words. Undefined where it has none, as in a bibliography. */
  share?: number;
}

export interface ListedPassage {
  /** The partner's place in the document's list, and the passage's in the pair, from 0. */
  source: number;
  index: number;
  passage: Passage;
  start: number;
  /** The document's words that count in it. */
  words: number;
  /** Where it lies in the document, and in its partner. */
  places(): [here: string, there: string];
}

/** An essay has a title and perhaps one more line that looks like a heading. */
const LEAST_HEADINGS = 3;
/** Fewer passages than this are taken in at a glance. */
const LEAST_PASSAGES = 4;

/** They add up to the document's matched words. Empty for a text without headings. */
export function chaptersOf({ reading, scorer, t }: Findings, { document, blocks }: DocumentView): Chapter[] {
  const { id, text, archived } = document;
  const headings = archived ? [] : headingsAmong(reading.analysis.texts[id], blocks);
  if (headings.length < LEAST_HEADINGS) return [];
  const placeOf = placeFinder(document, t);
  const all: Span[] = headings[0][0] > 0 ? [[0, 0], ...headings] : headings;
  return all.map(([start, titleEnd], i) => {
    const end = all[i + 1]?.[0] ?? text.length;
    const [first, last] = wordsWithin(reading.analysis, id, [start, end]);
    let [matchedWords, countable] = [0, 0];
    for (let word = first; word < last; word++) {
      const standing = scorer.standingOf(word);
      if (standing === 'matched') matchedWords++;
      if (!(MASK[standing as MaskKind] & UNCOUNTABLE)) countable++;
    }
    const lines = withNameBars(text.slice(start, titleEnd)).match(/[^#\s].*/g);
    return {
      title: lines?.map((line) => line.trim()).join(' · ') ?? t(TEXT.beforeHeadings),
      start,
      place: placeOf([start, reading.analysis.words.end[last - 1]]),
      matchedWords,
      share: countable > 0 ? matchedWords / countable : undefined,
    };
  });
}

/** The passages that count for a document, the longest first. Empty where there are only a few. */
export function longestPassagesOf({ report, scorer, t }: Findings, view: DocumentView): ListedPassage[] {
  const finderIn = memoized((id: number) => placeFinder(report.documents[id], t));
  const listed = view.sources.flatMap(({ pair, side, other }, source) =>
    passagesOf(pair).map(
      (passage, index): ListedPassage => ({
        source,
        index,
        passage,
        start: passage[side][0],
        words: totalSize(scorer.countedIn(pair, passage)?.[side] ?? []),
        places: () => [
          finderIn(pair[side])(passage[side]),
          finderIn(other)(passage[side === 'a' ? 'b' : 'a']),
        ],
      }),
    ),
  );
  const counted = listed.filter(({ words }) => words > 0);
  return counted.length < LEAST_PASSAGES ? [] : counted.sort((x, y) => y.words - x.words);
}

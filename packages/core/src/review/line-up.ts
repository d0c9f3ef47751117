import type { Analysis } from '../analysis/analyze.ts';
import { wordsWithin } from '../analysis/offsets.ts';
import { PARAGRAPH, SENTENCE } from '../analysis/scan.ts';
import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { bySide, SIDES, type Side } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';
import type { Passage } from '../report/schema.ts';
import { inWords } from '../scoring/in-words.ts';
import { blocksOf, openingOf } from './blocks.ts';
import type { Alike } from './findings.ts';
import { type Section, sectionsOf } from './moves.ts';

/** In words: past this the two columns drift apart, and are lined up again at the next sentence. */
const DRIFT = 50;
/** A shorter run of matched words may stand in the other text by chance. */
const SURE_RUN = 4;
/** In words. A screen draws a part whole or not at all. */
const LONG_PART = 1000;

/** Stretches that can stand level with each other. `isMoved` is set on the first of a section that was moved. */
export type LevelPart = Record<Side, Span> & { isMoved?: boolean };

/** No switch changes how a passage is cut. */
const linedUp = new WeakMap<Passage, LevelPart[]>();

/** Cuts a passage into parts, each beside its twin, in the order of A. */
export function lineUp(analysis: Analysis, pair: Alike, passage: Passage): LevelPart[] {
  if (!linedUp.has(passage)) linedUp.set(passage, partsOf(analysis, pair, passage));
  return linedUp.get(passage) as LevelPart[];
}

function partsOf(analysis: Analysis, pair: Alike, passage: Passage): LevelPart[] {
  // Within a cover no word has a partner, so only its start is a place to cut.
  const anchors = passage.covers
    ? inWords(analysis, pair, passage.covers).map(({ a, b }): Anchor => ({ a: [a[0], a[0] + 1], b: b[0] }))
    : inWords(analysis, pair, passage.matches)
        .filter(({ a }) => sizeOf(a) >= SURE_RUN)
        .map(({ a, b }) => ({ a, b: b[0] }));
  const starts = anchors.map(({ a }) => a[0]);
  return sectionsOf(analysis, pair, passage).flatMap((section) => {
    const words = bySide((side) => wordsWithin(analysis, pair[side], section[side]));
    const inside = anchors
      .slice(lowerBound(starts, words.a[0]), lowerBound(starts, words.a[1]))
      .filter(({ b }) => b >= words.b[0] && b < words.b[1]);
    const [first, ...rest] = levelled(analysis, pair, section, inside);
    return [{ ...first, isMoved: section.isMoved }, ...rest];
  });
}

/** Words of A, and the word of B at which their partners begin. */
interface Anchor {
  a: Span;
  b: number;
}

/** Cuts a section at words that both sides have. */
function levelled(
  analysis: Analysis,
  pair: Alike,
  { a: wholeA, b: wholeB }: Section,
  runs: Anchor[],
): LevelPart[] {
  const { opens } = analysis.words;
  // Where clauses changed places, no cut keeps each run beside its partner.
  const earliestAfter = runs.map(() => Infinity);
  for (let i = runs.length - 2; i >= 0; i--) earliestAfter[i] = Math.min(earliestAfter[i + 1], runs[i + 1].b);

  const cuts = [{ a: wholeA[0], b: wholeB[0] }];
  let [lastCut] = wordsWithin(analysis, pair.a, wholeA);
  let latest = -1;
  for (const [i, { a, b }] of runs.entries()) {
    const isInOrder = b > latest && b < earliestAfter[i];
    latest = Math.max(latest, b);
    for (let word = a[0]; isInOrder && word < a[1]; word++) {
      const length = word - lastCut;
      if (opens[word] < (length > 6 * DRIFT ? 0 : length > DRIFT ? SENTENCE : PARAGRAPH)) continue;
      const cut = { a: openingOf(analysis, pair.a, word), b: openingOf(analysis, pair.b, b + word - a[0]) };
      if (cut.a <= cuts[cuts.length - 1].a || cut.b <= cuts[cuts.length - 1].b) continue;
      if (cut.a >= wholeA[1] || cut.b >= wholeB[1]) break;
      cuts.push(cut);
      lastCut = word;
    }
  }
  return cuts.flatMap(({ a, b }, i) =>
    byParagraph(analysis, pair, {
      a: [a, cuts[i + 1]?.a ?? wholeA[1]],
      b: [b, cuts[i + 1]?.b ?? wholeB[1]],
    }),
  );
}

/** Rewording moves words about, but mostly keeps the paragraphs. */
function byParagraph(analysis: Analysis, pair: Alike, part: Record<Side, Span>): Record<Side, Span>[] {
  const [a, b] = SIDES.map((side) => blocksOf(analysis, pair[side], part[side]));
  const isLevel = (span: Span, i: number): boolean =>
    2 * Math.min(sizeOf(span), sizeOf(b[i])) > Math.max(sizeOf(span), sizeOf(b[i]));
  return a.length === b.length && a.every(isLevel)
    ? a.map((span, i) => ({ a: span, b: b[i] }))
    : evenly(analysis, pair, part);
}

/** With nothing to go by, a long part is cut into equal shares of each side. */
function evenly(analysis: Analysis, pair: Alike, part: Record<Side, Span>): Record<Side, Span>[] {
  const words = bySide((side) => wordsWithin(analysis, pair[side], part[side]));
  const count = Math.ceil(Math.max(1, sizeOf(words.a), sizeOf(words.b)) / LONG_PART);
  const cut = (side: Side, i: number): number =>
    openingOf(analysis, pair[side], words[side][0] + Math.floor((i * sizeOf(words[side])) / count));
  return Array.from({ length: count }, (_, i) =>
    bySide(
      (side): Span => [
        i === 0 ? part[side][0] : cut(side, i),
        i === count - 1 ? part[side][1] : cut(side, i + 1),
      ],
    ),
  );
}

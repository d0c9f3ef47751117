import type { Span } from '../document/document.ts';
import { MASK, type SharedKind, UNCOUNTABLE } from '../document/masks.ts';
import { sizeOf } from '../document/spans.ts';
import type { Corpus, ReadingSeeds } from '../matching/corpus.ts';
import { LONGEST_EDIT } from './extents.ts';
import { findHandedOut, IN_PASSING } from './handed-out.ts';
import { readingSeedsOf } from './reading-seeds.ts';
import {
  charactersIn,
  findPhrases,
  MANY_AUTHORS,
  PHRASE,
  type Phrases,
  type Stretch,
  stretchesOf,
  wordsOf,
} from './repeated-phrases.ts';

/** In positions: a clause. A shorter stretch could make no passage, and would only speckle the text. */
const LEAST_STRETCH = 6;

/** Words of one student's text. */
export interface Place {
  text: number;
  words: Span;
}

/** The same wording in several texts. */
export interface SharedPassage {
  kind: SharedKind;
  places: Place[];
}

export interface SharedWording {
  /** What looks handed out, in the order of the texts. */
  handedOut: Place[];
  /** What many hold at length although it does not. It counts by itself, since a large ring lists few of its pairs. */
  ring: Place[];
  /** What is handed out, together with all else that many have. */
  common: Place[];
  passages: SharedPassage[];
  /** For the corpus. */
  readingSeeds?: ReadingSeeds;
}

/** Forms must be masked already. */
export function findSharedWording(corpus: Corpus): SharedWording {
  const phrases = findPhrases(corpus);
  const { positions, ids, authorCounts } = phrases;
  const { isHandedOut, readers } = findHandedOut(corpus, phrases);
  const masksAt = (position: number): number => corpus.masks[corpus.content.word[position]];
  const isFreeOf = (use: number, masks: number): boolean =>
    !((masksAt(positions[use]) | masksAt(positions[use] + PHRASE - 1)) & masks);
  const isCommon = (use: number): boolean => authorCounts[ids[use]] >= MANY_AUTHORS;
  const where = (passes: (use: number) => boolean): Stretch[] =>
    stretchesOf(corpus, phrases, passes).filter((stretch) => sizeOf(stretch.positions) >= LEAST_STRETCH);
  const handedOut = where((use) => isHandedOut[ids[use]] === 1 && isFreeOf(use, MASK.shared));
  const isRingsOwn = (use: number): boolean =>
    !isHandedOut[ids[use]] && isCommon(use) && isFreeOf(use, MASK.shared | MASK.quotation | UNCOUNTABLE);
  const ring = stretchesOf(corpus, phrases, isRingsOwn, LONGEST_EDIT).filter(
    (stretch) => charactersIn(corpus, stretch.positions) > IN_PASSING,
  );
  const placeOf = (stretch: Stretch): Place => ({
    text: stretch.text,
    words: wordsOf(corpus, stretch.positions),
  });
  return {
    handedOut: handedOut.map(placeOf),
    ring: ring.map(placeOf),
    common: where((use) => isFreeOf(use, MASK.shared) && (isHandedOut[ids[use]] === 1 || isCommon(use))).map(
      placeOf,
    ),
    readingSeeds: readingSeedsOf(corpus, handedOut, readers),
    passages: [
      ...passagesIn(corpus, phrases, ring).map((places) => ({ kind: 'ring' as const, places })),
      ...passagesIn(corpus, phrases, handedOut).map((places) => ({ kind: 'reading' as const, places })),
    ],
  };
}

/**
 * Groups stretches by their commonest phrase. The one of middle length stands for a group, and only those that have
 * most of it are its holders.
 */
function passagesIn(
  corpus: Corpus,
  { positions, ids, authorCounts }: Phrases,
  stretches: Stretch[],
): Place[][] {
  const commonest = ({ uses }: Stretch): number =>
    ids[uses.reduce((x, y) => (authorCounts[ids[y]] > authorCounts[ids[x]] ? y : x))];
  const holdersOf = new Map(stretches.map((stretch): [number, Anchored[]] => [commonest(stretch), []]));
  for (const stretch of stretches)
    for (const use of stretch.uses) holdersOf.get(ids[use])?.push({ stretch, at: positions[use] });

  const listed = new Set<Stretch>();
  return [...holdersOf.values()]
    .sort((x, y) => y.length - x.length)
    .flatMap((all) => {
      const typical = all.toSorted((x, y) => sizeOf(x.stretch.positions) - sizeOf(y.stretch.positions))[
        all.length >> 1
      ];
      const holders = all
        .map((holder) => ({
          stretch: holder.stretch,
          positions: overlapOf(holder, typical),
        }))
        .filter((holder) => 2 * sizeOf(holder.positions) > sizeOf(typical.stretch.positions));
      if (holders.every(({ stretch }) => listed.has(stretch))) return [];
      for (const { stretch } of holders) listed.add(stretch);
      return [
        holders.map(({ stretch, positions }) => ({ text: stretch.text, words: wordsOf(corpus, positions) })),
      ];
    });
}

/** A stretch, and the position of a phrase in it. */
interface Anchored {
  stretch: Stretch;
  at: number;
}

/** The positions of one stretch that answer to the other's, when the two are laid together at the phrase. */
function overlapOf({ stretch: { positions }, at }: Anchored, other: Anchored): Span {
  const [from, to] = other.stretch.positions.map((position) => position + at - other.at);
  return [Math.max(positions[0], from), Math.min(positions[1], to)];
}

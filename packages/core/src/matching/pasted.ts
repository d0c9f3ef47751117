// Two essays on one topic share scattered words everywhere. Beside pasted text those ride on its evidence, and would
// draw the authors' own prose into the passage. So pasted text is told from its surroundings.
import { lowerBound } from '../document/arrays.ts';
import { bySide, SIDES, type Side, type Span } from '../document/document.ts';
import { gapBetween, hullOf, sizeOf } from '../document/spans.ts';
import type { Corpus } from './corpus.ts';
import { hullOfRuns, type Run, spanOf, wordsIn } from './runs.ts';
import { PASTED_SENTENCE } from './same-sentences.ts';

// Lengths are in characters, which suit all three languages: a Vietnamese word is two syllables.
/** An identical run of about 17 English words is pasted, however common each is. Honest classmates reach about 12. */
const PASTED_RUN = 100;

export const charactersIn = ({ words }: Corpus, { a, length }: Run): number =>
  words.end[a + length - 1] - words.start[a];

/** Whether a run is too long for chance. */
export function isPasted(corpus: Corpus, run: Run): boolean {
  const characters = charactersIn(corpus, run);
  if (characters < PASTED_SENTENCE) return false;
  const { opens, entry } = corpus.words;
  const isBoundary = (word: number): boolean => opens[word] !== 0 || word === entry.length;
  return characters >= PASTED_RUN || SIDES.every((side) => spanOf(run, side).every(isBoundary));
}

/** In words. A run that follows another this closely in both texts goes on from it, across an edit. */
const EDIT = 4;
/** In words. A gap of more than a sentence between two pasted pieces is somebody's own writing. */
const SENTENCE = 15;
/** In words. A gap up to this long, at one place and of like length in both texts, is a rewritten sentence or two. */
const REWRITTEN = 60;

/**
 * The pasted pieces of a passage, each with the edited text that goes on from it. None unless most of its own
 * words are pasted, since a rewording leaves some long runs too. Where b is known to be the earlier text, a gap in
 * it parts nothing, since a summary skips.
 */
export function pastedPieces(corpus: Corpus, runs: readonly Run[], isBEarlier: boolean): Run[][] {
  const pasted = new Set(runs.filter((run) => isPasted(corpus, run)));
  const unmasked = runs.filter((run) => !pasted.has(run) && !corpus.masks[run.a] && !corpus.masks[run.b]);
  if (pasted.size === 0 || wordsIn([...pasted]) < wordsIn(unmasked)) return [];
  const pieces: Piece[] = [];
  for (const chain of chainsOf(runs).filter((each) => each.some((run) => pasted.has(run)))) {
    let next = pieceOf(corpus, chain);
    // Paragraphs that were shuffled may close a gap that had parted earlier pieces.
    while (pieces.length > 0 && goesOn(pieces[pieces.length - 1], next, isBEarlier)) {
      const last = pieces.pop() as Piece;
      next = { ...next, a: hullOf(last.a, next.a), b: hullOf(last.b, next.b) };
    }
    pieces.push(next);
  }
  return byPiece(pieces, runs, (run) => run);
}

/** Where pasted text lies, in words. */
interface Piece extends Record<Side, Span> {
  /** Its last part is the authors' prose, and no quotation or reading that both may have come by honestly. */
  isOwn: boolean;
}

function pieceOf({ masks }: Corpus, chain: Run[]): Piece {
  const hulls = bySide((side) => hullOfRuns(chain, side));
  const isOwn = SIDES.some((side) => {
    const masked = masks.subarray(...hulls[side]).filter((bits) => bits !== 0);
    return 2 * masked.length < sizeOf(hulls[side]);
  });
  return { ...hulls, isOwn };
}

/** Deals out items to the pieces that they lie within on both sides. `wordsOf` gives an item's word in each text. */
export function byPiece<T>(
  hulls: readonly Record<Side, Span>[],
  items: readonly T[],
  wordsOf: (item: T) => Record<Side, number>,
): T[][] {
  const starts = hulls.map(({ a }) => a[0]);
  const dealt = hulls.map((): T[] => []);
  for (const item of items) {
    const words = wordsOf(item);
    const piece = lowerBound(starts, words.a + 1) - 1;
    const isWithin = (side: Side): boolean =>
      hulls[piece][side][0] <= words[side] && words[side] < hulls[piece][side][1];
    if (piece >= 0 && SIDES.every(isWithin)) dealt[piece].push(item);
  }
  return dealt;
}

function goesOn(before: Piece, next: Piece, isBEarlier: boolean): boolean {
  const gap = bySide((side) => gapBetween(before[side], next[side]));
  if (gap.a <= SENTENCE && (isBEarlier || gap.b <= SENTENCE)) return true;
  const longer = Math.max(gap.a, gap.b);
  const isRewritten = next.b[0] > before.b[0] && longer <= REWRITTEN && longer <= 2 * Math.min(gap.a, gap.b);
  return isRewritten && before.isOwn && next.isOwn;
}

/** Groups runs that go on from one another, in the order of text a. */
function chainsOf(runs: readonly Run[]): Run[][] {
  const chains: Run[][] = [];
  let open: Run[][] = [];
  for (const run of runs.toSorted((x, y) => x.a - y.a)) {
    const gapAfter = (chain: Run[], side: Side): number =>
      run[side] - spanOf(chain[chain.length - 1], side)[1];
    open = open.filter((chain) => gapAfter(chain, 'a') <= EDIT);
    const chain = open.find((each) => gapAfter(each, 'b') >= 0 && gapAfter(each, 'b') <= EDIT);
    if (chain) chain.push(run);
    else {
      chains.push([run]);
      open.push(chains[chains.length - 1]);
    }
  }
  return chains;
}

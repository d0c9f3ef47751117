// Students who retell a reading in their own words share no phrase that could be masked, but many pairs of its words.
// Nobody gave us the reading, so its seeds are gathered from what the class shows of it.
import { sharedArray } from '../document/arrays.ts';
import { MASK } from '../document/masks.ts';
import type { Corpus, ReadingSeeds } from '../matching/corpus.ts';
import { readersOf } from '../matching/questions.ts';
import { REACH, secondPositionOf } from '../matching/seeds.ts';
import { LEAST_READERS } from './handed-out.ts';
import type { Stretch } from './repeated-phrases.ts';

/** A seed is put down to the reading if a third reader has it too, and at least this share of them all. */
const READERS_SHARE = 0.1;
/** About this many readers show half of what they take from a reading. Fitted on random parts of one real class. */
const READERS_FOR_HALF = 10;

/** Undefined if nothing looks handed out. */
export function readingSeedsOf(
  corpus: Corpus,
  handedOut: readonly Stretch[],
  readers: ReadonlySet<number>,
): ReadingSeeds | undefined {
  if (handedOut.length === 0 && readers.size === 0) return undefined;
  const { content, seeds, masks } = corpus;
  const isKnown = sharedArray(Uint8Array, seeds.starts.length);
  for (const [from, to] of handedOut.map(({ positions }) => positions))
    for (let slot = REACH * from; slot < REACH * to; slot++)
      if (secondPositionOf(slot) < to) isKnown[seeds.seedAt[slot]] = 1;

  const many = Math.max(LEAST_READERS, READERS_SHARE * readers.size);
  // Seed s has its number of readers at 2s, and beside that the latest of them, plus 1.
  const tallies = new Uint32Array(2 * isKnown.length);
  const read = (text: number, reader: number): void => {
    for (let p = content.starts[text]; p < content.starts[text + 1]; p++) {
      const isQuoted = +((masks[content.word[p]] & MASK.quotation) !== 0);
      for (let slot = REACH * p; slot < REACH * (p + 1); slot++) {
        const seed = seeds.seedAt[slot];
        // Without a branch, so that the scattered reads wait for memory together.
        tallies[2 * seed] += +(tallies[2 * seed + 1] !== reader + 1);
        tallies[2 * seed + 1] = reader + 1;
        isKnown[seed] |= isQuoted | +(tallies[2 * seed] >= many);
      }
    }
  };
  for (const [text, reader] of readersOf(corpus).entries()) if (readers.has(reader)) read(text, reader);
  return { isKnown, unknownPerKnown: readers.size > 0 ? READERS_FOR_HALF / readers.size : 0 };
}

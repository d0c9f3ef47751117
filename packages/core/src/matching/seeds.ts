// A position numbers the content words of all texts, that is, the words that are not stop words. A term is a
// content word's stem. A seed is an unordered pair of terms that stand close together, so it survives edits and
// reordering. A slot is one place where a seed can stand: a position, and how far ahead the second word is.
import type { Content } from '../analysis/analyze.ts';
import { sharedArray } from '../document/arrays.ts';

/**
 * In positions: how far apart the two words of a seed may be. With 2, many reworded copies are missed. With
 * 5, honest answers match, and the index grows in proportion. Stored archives are indexed with this value.
 */
export const REACH = 3;

/** Every seed that occurs more than once. Ids start at 1, and equal ids mean equal terms: nothing is hashed. */
export interface SeedIndex {
  /**
   * By slot: its seed, or 0 if that occurs only once. Positions p and p + d have the slot REACH × p + d − 1.
   */
  seedAt: Uint32Array;
  /**
   * The positions where seed s begins are listed in `positions`, ascending, from starts[s] up to starts[s +
   * 1].
   */
  starts: Uint32Array;
  positions: Uint32Array;
  /** By position: the text that holds it. */
  textAt: Uint32Array;
}

/** Sorts all seeds once: by their lower term with a counting sort, then by the higher within each bucket. */
export function indexSeeds(content: Content): SeedIndex {
  const slotCount = content.term.length * REACH;
  const textAt = sharedArray(Uint32Array, content.term.length);
  for (let t = 1; t < content.starts.length; t++)
    textAt.fill(t - 1, content.starts[t - 1], content.starts[t]);
  const index: SeedIndex = {
    seedAt: sharedArray(Uint32Array, slotCount),
    // Each seed here fills two slots at least. Id 0 and the end of the last seed need an entry too.
    starts: sharedArray(Uint32Array, (slotCount >>> 1) + 2),
    positions: sharedArray(Uint32Array, slotCount),
    textAt,
  };
  const buckets = bucketSeeds(content);
  const byHigherTerm: ByHigherTerm = {
    counts: new Uint32Array(content.termCount),
    seeds: new Uint32Array(content.termCount),
    cursors: new Uint32Array(content.termCount),
  };
  let nextSeed = 1;
  for (let term = 0; term < content.termCount; term++)
    nextSeed = numberSeeds(buckets, term, byHigherTerm, index, nextSeed);
  return { ...index, starts: index.starts.subarray(0, nextSeed + 1) };
}

/**
 * Every slot, sorted by the lower of its two terms. Those of term t stand in `entries` from bounds[t] up to
 * bounds[t + 1]. Each takes two numbers there: the slot, and then its higher term.
 */
interface SlotsByTerm {
  bounds: Uint32Array;
  entries: Uint32Array;
}

/**
 * A counting sort: one pass sizes the buckets, and one fills them. Both read the texts in order and scatter
 * only their writes, which is fast because a processor waits for a scattered read but not for a write.
 */
function bucketSeeds(content: Content): SlotsByTerm {
  // Sizes are counted two places on, so that bounds[t + 1] can be the cursor of bucket t and finish as its end.
  const bounds = new Uint32Array(content.termCount + 2);
  const entries = new Uint32Array(2 * REACH * content.term.length);
  forEachPair(content.term, content.starts, (_, first, second) => {
    bounds[Math.min(first, second) + 2] += 2;
  });
  for (let term = 2; term < bounds.length; term++) bounds[term] += bounds[term - 1];
  forEachPair(content.term, content.starts, (slot, first, second) => {
    const lower = Math.min(first, second);
    const at = bounds[lower + 1];
    bounds[lower + 1] += 2;
    entries[at] = slot;
    entries[at + 1] = first + second - lower;
  });
  return { bounds, entries };
}

/** Visits the two terms of every seed, in the order of the slots. */
export function forEachPair(
  terms: Uint32Array,
  starts: Uint32Array,
  visit: (slot: number, first: number, second: number) => void,
): void {
  for (let text = 0; text + 1 < starts.length; text++) {
    for (let p = starts[text], end = starts[text + 1]; p < end; p++) {
      for (let q = p + 1; q <= p + REACH && q < end; q++) visit(REACH * p + q - p - 1, terms[p], terms[q]);
    }
  }
}

/** Working space for one bucket, indexed by a seed's higher term. */
interface ByHigherTerm {
  /** How many slots have that seed. All zero between buckets. */
  counts: Uint32Array;
  /** The id that the seed was given. */
  seeds: Uint32Array;
  /** Where in `positions` its next use goes. */
  cursors: Uint32Array;
}

/** Gives an id to each seed that one term's bucket holds more than once. Returns the next free id. */
function numberSeeds(
  { bounds, entries }: SlotsByTerm,
  term: number,
  { counts, seeds, cursors }: ByHigherTerm,
  { seedAt, starts, positions }: SeedIndex,
  firstSeed: number,
): number {
  let nextSeed = firstSeed;
  const [from, to] = [bounds[term], bounds[term + 1]];
  for (let i = from; i < to; i += 2) counts[entries[i + 1]]++;
  for (let i = from; i < to; i += 2) {
    const higher = entries[i + 1];
    // Only a seed's first slot sees its count. The later ones see 0, and use the id that the first one made.
    const count = counts[higher];
    counts[higher] = 0;
    if (count === 1) continue;
    if (count > 1) {
      cursors[higher] = starts[nextSeed];
      starts[nextSeed + 1] = starts[nextSeed] + count;
      seeds[higher] = nextSeed++;
    }
    seedAt[entries[i]] = seeds[higher];
    positions[cursors[higher]++] = entries[i] / REACH;
  }
  return nextSeed;
}

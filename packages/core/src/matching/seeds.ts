import type { Content } from '../analysis/analyze.ts';
import { sharedArray } from '../document/arrays.ts';

/** A seed is an unordered pair of content words at most this far apart, so it outlives edits and reordering. */
export const REACH = 3;

/** Every seed that occurs more than once. Ids start at 1, and equal ids mean equal terms: nothing is hashed. */
export interface SeedIndex {
  /** At REACH × p + d − 1: the seed of positions p and p + d, or 0. */
  seedAt: Uint32Array;
  /** Seed s begins at positions[starts[s]] up to positions[starts[s + 1]], in ascending order. */
  starts: Uint32Array;
  positions: Uint32Array;
  /** By position. */
  textAt: Uint32Array;
}

/** Sorts all seeds once: by their lower term with a counting sort, then by the other within each bucket. */
export function indexSeeds(content: Content): SeedIndex {
  const size = content.term.length * REACH;
  const textAt = sharedArray(Uint32Array, content.term.length);
  for (let t = 1; t < content.starts.length; t++)
    textAt.fill(t - 1, content.starts[t - 1], content.starts[t]);
  const index: SeedIndex = {
    seedAt: sharedArray(Uint32Array, size),
    starts: sharedArray(Uint32Array, (size >>> 1) + 2),
    positions: sharedArray(Uint32Array, size),
    textAt,
  };
  const buckets = bucketSeeds(content);
  const byPartner: ByPartner = {
    counts: new Uint32Array(content.termCount),
    seeds: new Uint32Array(content.termCount),
    cursors: new Uint32Array(content.termCount),
  };
  let nextSeed = 1;
  for (let term = 0; term < content.termCount; term++)
    nextSeed = numberSeeds(buckets, term, byPartner, index, nextSeed);
  return { ...index, starts: index.starts.subarray(0, nextSeed + 1) };
}

/** The seeds whose lower term is t stand in `pairs` from starts[t] up to starts[t + 1]: a slot, then the other term. */
interface Buckets {
  starts: Uint32Array;
  pairs: Uint32Array;
}

/** Both passes read the texts in order. Only writes are scattered, and nothing waits for those. */
function bucketSeeds(content: Content): Buckets {
  const starts = new Uint32Array(content.termCount + 2);
  const pairs = new Uint32Array(2 * REACH * content.term.length);
  forEachPair(content.term, content.starts, (_, own, other) => {
    starts[Math.min(own, other) + 2] += 2;
  });
  for (let term = 2; term < starts.length; term++) starts[term] += starts[term - 1];
  forEachPair(content.term, content.starts, (slot, own, other) => {
    const lower = Math.min(own, other);
    const at = starts[lower + 1];
    starts[lower + 1] += 2;
    pairs[at] = slot;
    pairs[at + 1] = own + other - lower;
  });
  return { starts, pairs };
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

/** For the bucket at hand. `counts` is all zero between buckets. */
interface ByPartner {
  counts: Uint32Array;
  seeds: Uint32Array;
  cursors: Uint32Array;
}

function numberSeeds(
  { starts: bounds, pairs }: Buckets,
  term: number,
  { counts, seeds, cursors }: ByPartner,
  { seedAt, starts, positions }: SeedIndex,
  firstSeed: number,
): number {
  let nextSeed = firstSeed;
  const [from, to] = [bounds[term], bounds[term + 1]];
  for (let i = from; i < to; i += 2) counts[pairs[i + 1]]++;
  for (let i = from; i < to; i += 2) {
    const partner = pairs[i + 1];
    const count = counts[partner];
    counts[partner] = 0;
    if (count === 1) continue;
    if (count > 1) {
      cursors[partner] = starts[nextSeed];
      starts[nextSeed + 1] = starts[nextSeed] + count;
      seeds[partner] = nextSeed++;
    }
    seedAt[pairs[i]] = seeds[partner];
    positions[cursors[partner]++] = pairs[i] / REACH;
  }
  return nextSeed;
}

import type { Content } from '../analysis/analyze.ts';
import { bucketByKey, sharedArray } from '../document/arrays.ts';

/** A seed is an unordered pair of content words at most this far apart, so it outlives edits and reordering. */
export const REACH = 3;

/** Every seed that occurs more than once. Ids start at 1, and equal ids mean equal terms: nothing is hashed. */
export interface SeedIndex {
  /** At REACH × p + d − 1: the seed of positions p and p + d, or 0. */
  seedAt: Uint32Array;
  /** Seed s begins at positions[starts[s]] up to positions[starts[s + 1]], in the order of their texts. */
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
  const { starts, indices } = bucketByKey(content.term, content.termCount);
  const bucket: Bucket = {
    slots: new Uint32Array(size),
    partners: new Uint32Array(size),
    length: 0,
    counts: new Uint32Array(content.termCount),
    seeds: new Uint32Array(content.termCount),
    cursors: new Uint32Array(content.termCount),
  };
  let nextSeed = 1;
  for (let term = 0; term < content.termCount; term++) {
    bucket.length = 0;
    for (let i = starts[term]; i < starts[term + 1]; i++) gather(bucket, content, textAt, indices[i]);
    nextSeed = numberSeeds(bucket, index, nextSeed);
  }
  return { ...index, starts: index.starts.subarray(0, nextSeed + 1) };
}

/** The seeds whose lower term is the same. */
interface Bucket {
  slots: Uint32Array;
  partners: Uint32Array;
  length: number;
  /** The rest go by partner term. `counts` is all zero between buckets. */
  counts: Uint32Array;
  seeds: Uint32Array;
  cursors: Uint32Array;
}

function gather(bucket: Bucket, { term, starts }: Content, textAt: Uint32Array, position: number): void {
  const own = term[position];
  const last = Math.min(position + REACH, starts[textAt[position] + 1] - 1);
  for (let other = Math.max(position - REACH, starts[textAt[position]]); other <= last; other++) {
    const partner = term[other];
    if (partner < own || (partner === own && other <= position)) continue;
    bucket.slots[bucket.length] = REACH * Math.min(position, other) + Math.abs(other - position) - 1;
    bucket.partners[bucket.length++] = partner;
    bucket.counts[partner]++;
  }
}

function numberSeeds(bucket: Bucket, { seedAt, starts, positions }: SeedIndex, firstSeed: number): number {
  const { slots, partners, counts, seeds, cursors } = bucket;
  let nextSeed = firstSeed;
  for (let i = 0; i < bucket.length; i++) {
    const partner = partners[i];
    const count = counts[partner];
    counts[partner] = 0;
    if (count === 1) continue;
    if (count > 1) {
      cursors[partner] = starts[nextSeed];
      starts[nextSeed + 1] = starts[nextSeed] + count;
      seeds[partner] = nextSeed++;
    }
    seedAt[slots[i]] = seeds[partner];
    positions[cursors[partner]++] = slots[i] / REACH;
  }
  return nextSeed;
}

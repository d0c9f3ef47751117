// Evidence is weighed by how often words and seeds occur in the whole collection, the archive included. Only
// the archived texts that may match are loaded, so the counts for the rest come from the archive's index.
import type { Content } from '../analysis/analyze.ts';
import { sharedArray, sharedCopy } from '../document/arrays.ts';
import { REACH, type SeedIndex } from './seeds.ts';

/** How often a whole archive uses the terms and seeds that the submissions have. */
export interface ArchiveCounts {
  contentWords: number;
  /** By position, counted from the start of the first submission: the archive's uses of the term there. */
  termUses: Uint32Array;
  /** By slot, counted likewise: the archive's uses of the seed there. */
  seedUses: Uint32Array;
}

/** The part of an archive that was not loaded. Only the submissions' terms and seeds are counted. */
export interface Background {
  contentWords: number;
  /** By term. */
  termUses: Uint32Array;
  /** By seed. */
  seedUses: Uint32Array;
  /** By slot of the submissions, in the whole archive. It serves the seeds that are loaded once, and so have no id. */
  usesBySlot: Uint32Array;
}

/**
 * Takes the loaded texts out of the archive's counts, so that they are not counted twice. They hold the
 * positions from `first` up to `end`, where the submissions begin.
 */
export function backgroundOf(
  counts: ArchiveCounts,
  { term, termCount }: Content,
  { seedAt, starts }: SeedIndex,
  [first, end]: [number, number],
): Background {
  const unloaded = (
    ids: Uint32Array,
    idCount: number,
    totals: Uint32Array,
    perPosition: number,
  ): Uint32Array => {
    const uses = sharedArray(Uint32Array, idCount);
    for (let i = 0; i < totals.length; i++) uses[ids[perPosition * end + i]] = totals[i];
    for (let i = perPosition * first; i < perPosition * end; i++) if (uses[ids[i]] > 0) uses[ids[i]]--;
    return uses;
  };
  return {
    contentWords: counts.contentWords - (end - first),
    termUses: unloaded(term, termCount, counts.termUses, 1),
    seedUses: unloaded(seedAt, starts.length, counts.seedUses, REACH),
    usesBySlot: sharedCopy(counts.seedUses),
  };
}

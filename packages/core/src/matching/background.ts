// Evidence is weighed by how often words and seeds occur in the whole collection. Of an archive only the
// candidates are in memory, so its index supplies the counts.
import type { Content } from '../analysis/analyze.ts';
import { sharedArray } from '../document/arrays.ts';
import { REACH, type SeedIndex } from './seeds.ts';

/** What a whole archive holds. Positions and slots are the submissions', counted from the first of them. */
export interface ArchiveCounts {
  contentWords: number;
  /** By position. */
  termUses: Uint32Array;
  /** By slot. */
  seedUses: Uint32Array;
}

/** The part of an archive that was not loaded. Only the submissions' terms and seeds are counted. */
export interface Background {
  contentWords: number;
  /** By term. */
  termUses: Uint32Array;
  /** By seed. */
  seedUses: Uint32Array;
}

/** The archived texts in memory hold the positions from `first` up to `end`, where the submissions begin. */
export function backgroundOf(
  counts: ArchiveCounts,
  { term, termCount }: Content,
  { seedAt, starts }: SeedIndex,
  [first, end]: [number, number],
): Background {
  const unloaded = (ids: Uint32Array, idCount: number, totals: Uint32Array, scale: number): Uint32Array => {
    const uses = sharedArray(Uint32Array, idCount);
    for (let i = 0; i < totals.length; i++) uses[ids[scale * end + i]] = totals[i];
    for (let i = scale * first; i < scale * end; i++) if (uses[ids[i]] > 0) uses[ids[i]]--;
    return uses;
  };
  return {
    contentWords: counts.contentWords - (end - first),
    termUses: unloaded(term, termCount, counts.termUses, 1),
    seedUses: unloaded(seedAt, starts.length, counts.seedUses, REACH),
  };
}

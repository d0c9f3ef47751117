import { ANALYSIS } from '../analysis/analysed-text.ts';
import type { Routine } from '../document/crew.ts';
import { ACKNOWLEDGED } from '../exclusions/acknowledged.ts';
import { NOMINATION } from '../matching/candidates.ts';
import { SEED_SORT } from '../matching/seed-sort.ts';
import { WORDING } from '../matching/wording-matcher.ts';

/** All that core may ask of a crew. */
export const ROUTINES: Routine<never, never, unknown>[] = [
  ANALYSIS,
  ...SEED_SORT,
  ACKNOWLEDGED,
  NOMINATION,
  WORDING,
];

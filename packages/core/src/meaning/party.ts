import type { Answers } from './answers.ts';
import type { Part } from './parts.ts';
import type { Standing } from './standing.ts';

/** One of two parts, as that pair sees it. */
export interface Party {
  part: Part;
  standing: Standing;
  /** How the other part answers its statements. */
  answers: Answers;
  /** By statement: the share of its words that no mask covers. */
  free: readonly number[];
  /** The statements whose likeness their wording explains. They lend nothing to the rest. */
  explained: ReadonlySet<number>;
  /** The statements that a passage by wording has matched, those reworded too. */
  worded: ReadonlySet<number>;
}

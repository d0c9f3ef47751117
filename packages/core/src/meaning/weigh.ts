// Decides from both tests whether two parts count, are a lead, or are neither.
import type { Side } from '../document/document.ts';
import type { Cell } from '../matching/rewrites/cells.ts';
import { CONVINCING, inOrderOf } from './in-order.ts';
import type { Party } from './party.ts';
import type { Table } from './space.ts';
import { CLEAR_LEAD, throughoutOf } from './throughout.ts';

/** A pair that comes this near to counting is a lead. A class of 200 then has a few honest leads. */
const LEAD = 0.75;
/**
 * Where the task itself sets what is said and in which order, as a summary or a translation exercise does, honest
 * pairs have strong paths too. A pair must go beyond this many times what its parts usually reach.
 */
const BEYOND_USUAL = 2.5;
/** What essays on an open question usually reach, which the bar allows for already. */
const USUAL_ANYWAY = 3;

export interface Weighing {
  /** Series of cells that go forward in both parts. Empty if the two are not even a lead. */
  series: Cell[][];
  /** How near the better test comes to its bar. From 1 on the series count. */
  conviction: number;
  /** The first test's strength. */
  inOrder: number;
  /** The second test's figures, where the first did not suffice. */
  throughout?: { strength: number; nextBest: number };
}

export interface Setting {
  subjectDistance: number;
  /** The first test's strength with a middling peer. It is asked for only where it matters. */
  usualInOrder(): number;
}

export function weigh(parties: Record<Side, Party>, table: Table, setting: Setting): Weighing {
  const { strength, series } = inOrderOf(parties, table);
  const usual = strength >= LEAD * CONVINCING ? Math.max(0, setting.usualInOrder() - USUAL_ANYWAY) : 0;
  // What would count in another class is never passed over in silence.
  const byOrder = Math.max(strength / (CONVINCING + BEYOND_USUAL * usual), strength >= CONVINCING ? LEAD : 0);
  const counted = byOrder >= 1 ? series : [];
  const throughout = throughoutOf(parties, counted, setting.subjectDistance);
  const byWhole = (throughout?.lead ?? 0) / CLEAR_LEAD;
  const conviction = Math.max(byOrder, byWhole);
  const bar = conviction >= 1 ? 1 : LEAD;
  const weighing = { conviction, inOrder: strength };
  if (!throughout || byWhole < bar) return { ...weighing, series: byOrder >= bar ? series : [] };
  return {
    ...weighing,
    series: [...counted, ...throughout.series],
    throughout: byOrder < 1 ? throughout : undefined,
  };
}

import { DisjointSets } from '../document/disjoint-sets.ts';
import type { Side } from '../document/document.ts';
import type { Pair, ReportDocument } from '../report/schema.ts';

/** Three or more students' documents, present or archived, linked by pairs that match most of both sides. Largest first. */
export function groupsOf(documents: readonly ReportDocument[], pairs: readonly Pair[]): number[][] {
  const sets = new DisjointSets(documents.length);
  for (const pair of pairs) {
    const isMost = (side: Side): boolean =>
      2 * pair.matchedWords[side] > documents[pair[side]].countableWords;
    const isWork = (side: Side): boolean => ['submission', 'archived'].includes(documents[pair[side]].role);
    if (isWork('a') && isWork('b') && isMost('a') && isMost('b')) sets.join(pair.a, pair.b);
  }
  return sets
    .groups([...documents.keys()])
    .filter((group) => group.length >= 3)
    .sort((x, y) => y.length - x.length);
}

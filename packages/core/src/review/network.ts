import { DisjointSets } from '../document/disjoint-sets.ts';
import type { Pair } from '../report/schema.ts';
import { matchedWordsOf } from '../scoring/ranking.ts';
import { type Findings, SIDES } from './findings.ts';
import type { Shares } from './meaning.ts';
import type { MeasureKey } from './terms.messages.ts';

/** Documents that matched text links, directly or through others. */
export interface Cluster {
  /** Each follows the document that it matches most, as far as one order allows. */
  members: number[];
  pairs: Pair[];
}

/** In documents: the most that are kept on one page of the heat map for being linked, and for being a group. */
const [LONGEST_CLUSTER, LONGEST_GROUP] = [48, 120];

/** In the order of their largest pairs. */
export function clustersOf(findings: Findings): Cluster[] {
  const { documents, pairs } = findings.report;
  const links = pairs.filter((pair) => matchedWordsOf(pair) > 0);
  const sets = new DisjointSets(documents.length);
  for (const { a, b } of links) sets.join(a, b);
  const clusters = new Map<number, Pair[]>();
  for (const pair of links) {
    const root = sets.find(pair.a);
    if (!clusters.get(root)?.push(pair)) clusters.set(root, [pair]);
  }
  return Array.from(clusters.values(), (pairs) => {
    const members = new Set<number>();
    for (const next = [pairs[0].a]; next.length > 0; ) {
      const id = next.pop() as number;
      if (members.has(id)) continue;
      members.add(id);
      for (const { other, pair } of findings.partnersOf(id).toReversed())
        if (matchedWordsOf(pair) > 0) next.push(other);
    }
    return { members: [...members], pairs };
  });
}

/**
 * Every document that has a row in the heat map, page by page. Linked documents share a page, and so does a group,
 * which makes a page longer than `size` if need be.
 */
export function heatPagesOf(findings: Findings, size: number): number[][] {
  const clusters = clustersOf(findings).map(({ members }) => members);
  const { documents, groups } = findings.report;
  const all = [...new Set([...clusters.flat(), ...groups.flat(), ...findings.ranked.map(({ id }) => id)])];
  const sets = new DisjointSets(documents.length);
  // Weak links can chain half a class together. Only the groups in such a cluster are kept whole.
  for (const members of [...groups, ...clusters.filter(({ length }) => length <= LONGEST_CLUSTER)])
    for (const id of members) sets.join(members[0], id);
  const together = new Map<number, number[]>();
  for (const id of all) if (!together.get(sets.find(id))?.push(id)) together.set(sets.find(id), [id]);
  const pages: number[][] = [];
  for (const members of together.values()) {
    const last = pages.at(-1);
    if (last && last.length + members.length <= size) last.push(...members);
    else
      for (let at = 0; at < members.length; at += LONGEST_GROUP)
        pages.push(members.slice(at, at + LONGEST_GROUP));
  }
  return pages;
}

/** Those of the side that has the larger share. */
export function largerShares(findings: Findings, pair: Pair): Shares {
  const [a, b] = SIDES.map((side) => findings.sharesIn(pair, side));
  return b.share > a.share ? b : a;
}

/** A measure of document `a` against `b`, or the share of `a` that `b` matches. Null where not comparable. */
export function likeness(
  findings: Findings,
  key: MeasureKey | 'matched',
  a: number,
  b: number,
): number | null {
  if (key === 'matched') return findings.partnersOf(a).find(({ other }) => other === b)?.share ?? 0;
  const pair = findings.pairOf(a, b) ?? { a, b };
  // The report has each pair one way round only.
  const turned = key.replace(/Of[AB]$/, (side) => (side === 'OfA' ? 'OfB' : 'OfA')) as MeasureKey;
  const own = pair.a === a ? key : turned;
  const cheap = findings.reading.measuresOf(pair, false);
  return (own in cheap ? cheap : findings.reading.measuresOf(pair))[own] ?? null;
}

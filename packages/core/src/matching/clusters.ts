import { DisjointSets } from '../document/disjoint-sets.ts';
import { gapBetween, hullOf, sizeOf } from '../document/spans.ts';
import { Claims } from './claims.ts';
import { type Cluster, clusterOf, density, surplus, surplusOf } from './evidence.ts';
import type { Hit } from './hits.ts';

/** Enough hits for a run that stands however common its words are. */
export const MANY_HITS = 6;
/** Hits this many positions apart on both sides are one cluster. */
const NEIGHBOURING_HITS = 6;
/** Bounds the work on text that repeats itself. */
const LOOK_BACK = 100;
const LEAST_EVIDENCE = 0.92;
const COVERED_SHARE = 0.87;
const PASTED_DENSITY = 0.7;
/** Neighbours merge if their distance, times the density of the stronger, is within reach. */
const LEAST_ALLOWANCE = 2.8;
const ALLOWANCE_PER_EVIDENCE = 1.8;
const MOST_ALLOWANCE = 23;
const LEAST_DENSITY = 0.2;
/** What the wider of the two gaps adds to the distance. */
const PEER_GAP_COST = 0.3;
/** Where b is known to be the earlier text, a gap in it is what a summary left out, and one in a is own writing. */
const LEFT_OUT_COST = 0.14;
const OWN_WRITING_COST = 1;

/** The surplus that a merge may lose. */
const SLACK = 2;

/**
 * Groups hits that lie close together in both texts, keeps the best of overlapping clusters, and merges
 * neighbours. `isBEarlier` says that text b is a source or archived work, so that only a can be the copy.
 */
export function clusterHits(hits: Hit[], weights: Float32Array, isBEarlier: boolean): Cluster[] {
  let clusters = keepBest(
    groupHits(hits)
      // A short cut: most groups are one hit, whose evidence is at most its weight for each of its two words.
      .filter((group) => group.length > 1 || 2 * group[0].weight >= LEAST_EVIDENCE)
      .map((group) => clusterOf(group, weights))
      .filter((cluster) => cluster.evidence >= LEAST_EVIDENCE || cluster.hits.length >= MANY_HITS),
  );
  for (let before = Infinity; clusters.length < before; ) {
    before = clusters.length;
    clusters = mergeNeighbours(clusters, isBEarlier);
  }
  return keepBest(clusters);
}

/** Puts two hits in one group if a chain of close hits joins them. Hits come in the order of text b. */
function groupHits(hits: Hit[]): Hit[][] {
  const sets = new DisjointSets(hits.length);
  // The hits from rowStarts[i] to i are all in one set. A later hit that joins hit i can skip the rest of them.
  const rowStarts = [0];
  for (let i = 1; i < hits.length; i++) {
    const { a, b } = hits[i];
    rowStarts.push(i);
    for (let j = i - 1; j >= 0 && i - j <= LOOK_BACK && b - hits[j].b <= NEIGHBOURING_HITS; j--) {
      if (Math.abs(a - hits[j].a) > NEIGHBOURING_HITS) continue;
      sets.join(i, j);
      if (rowStarts[i] === j + 1) rowStarts[i] = rowStarts[j];
      j = rowStarts[j];
    }
  }
  return sets.groups(hits);
}

/**
 * Drops each cluster that stronger ones cover, since it is mostly a chance repeat of their words. A dense cluster
 * stays if it is covered in one text only, because the same text may have been pasted twice.
 */
function keepBest(clusters: Cluster[]): Cluster[] {
  if (clusters.length < 2) return clusters;
  const inA = new Claims(clusters.map(({ a }) => a).reduce(hullOf));
  const inB = new Claims(clusters.map(({ b }) => b).reduce(hullOf));
  clusters.sort((x, y) => y.evidence - x.evidence);
  return clusters.filter((cluster) => {
    const coveredSides =
      Number(inA.shareOf(cluster.a) > COVERED_SHARE) + Number(inB.shareOf(cluster.b) > COVERED_SHARE);
    if (coveredSides === 2 || (coveredSides === 1 && density(cluster) < PASTED_DENSITY)) return false;
    inA.addAll(cluster.a);
    inB.addAll(cluster.b);
    return true;
  });
}

/** Goes once along text a, and merges each cluster into the latest earlier one that it belongs with. */
function mergeNeighbours(clusters: Cluster[], isBEarlier: boolean): Cluster[] {
  // No gap in text a that is wider than this can be within the allowance, so such clusters are forgotten.
  const farthest = MOST_ALLOWANCE / LEAST_DENSITY / PEER_GAP_COST;
  const merged: Cluster[] = [];
  let recent: Cluster[] = [];
  for (const cluster of clusters.sort((x, y) => x.a[0] - y.a[0])) {
    recent = recent.filter(({ a }) => cluster.a[0] - a[1] <= farthest);
    const host = recent.findLast((other) => belongTogether(other, cluster, isBEarlier));
    if (host) {
      host.a = hullOf(host.a, cluster.a);
      host.b = hullOf(host.b, cluster.b);
      host.evidence += cluster.evidence;
      for (const hit of cluster.hits) host.hits.push(hit);
    } else {
      recent.push(cluster);
      merged.push(cluster);
    }
  }
  return merged;
}

/**
 * Two clusters are one passage if they are near enough, and if their evidence pays for the gap between them. A gap
 * is normal in a summary, whose matches are thin, but marks the end of a verbatim copy, whose matches are dense. So
 * the gap is multiplied by the stronger cluster's density before it is set against the allowance.
 */
function belongTogether(x: Cluster, y: Cluster, isBEarlier: boolean): boolean {
  const gapA = gapBetween(x.a, y.a);
  const gapB = gapBetween(x.b, y.b);
  const widerGapCost = !isBEarlier ? PEER_GAP_COST : gapA > gapB ? OWN_WRITING_COST : LEFT_OUT_COST;
  const distance = Math.min(gapA, gapB) + widerGapCost * Math.max(gapA, gapB);
  const allowance = Math.min(
    MOST_ALLOWANCE,
    LEAST_ALLOWANCE + ALLOWANCE_PER_EVIDENCE * Math.min(x.evidence, y.evidence),
  );
  if (distance * Math.max(LEAST_DENSITY, density(x.evidence < y.evidence ? y : x)) > allowance) return false;
  const together = surplusOf(x.evidence + y.evidence, sizeOf(hullOf(x.a, y.a)), sizeOf(hullOf(x.b, y.b)));
  return together >= Math.max(surplus(x), surplus(y)) - SLACK;
}

import { DisjointSets } from '../document/disjoint-sets.ts';
import { gapBetween, hullOf, sizeOf } from '../document/spans.ts';
import { Claims } from './claims.ts';
import { type Cluster, clusterOf, density, surplus, surplusOf } from './evidence.ts';
import type { Hit } from './hits.ts';

/** Enough hits for a run that stands however common its words are. */
export const MANY_HITS = 6;
/** Hits this many positions apart on both sides are one cluster. */
const LINK = 6;
/** Bounds the work on text that repeats itself. */
const LOOK_BACK = 100;
const LEAST_EVIDENCE = 0.92;
const COVERED = 0.87;
const DENSE = 0.7;
/** Neighbours merge if their distance, times the density of the stronger, is within reach. */
const LEAST_REACH = 2.8;
const REACH_BY_EVIDENCE = 1.8;
const MOST_REACH = 23;
const THINNEST = 0.2;
/** What the wider of the two gaps adds to the distance. */
const WIDER_GAP = 0.3;
/** Where b is known to be the earlier text, a gap in it is what a summary left out, and one in a is own writing. */
const LEFT_OUT = 0.14;
const OWN_WRITING = 1;

/** The surplus that a merge may lose. */
const SLACK = 2;

/** Clusters the hits on both sides, keeps the best of overlapping clusters, and merges neighbours. */
export function clusterHits(hits: Hit[], weights: Float32Array, isBEarlier: boolean): Cluster[] {
  let clusters = keepBest(
    linkHits(hits)
      // Most are one common seed, which adds at most its weight for each of its two words.
      .filter((linked) => linked.length > 1 || 2 * linked[0].weight >= LEAST_EVIDENCE)
      .map((linked) => clusterOf(linked, weights))
      .filter((cluster) => cluster.evidence >= LEAST_EVIDENCE || cluster.hits.length >= MANY_HITS),
  );
  for (let before = Infinity; clusters.length < before; ) {
    before = clusters.length;
    clusters = mergeNeighbours(clusters, isBEarlier);
  }
  return keepBest(clusters);
}

function linkHits(hits: Hit[]): Hit[][] {
  const sets = new DisjointSets(hits.length);
  /** By hit: the first of an unbroken row of hits up to it that are known to be in its set. */
  const rowStarts = [0];
  for (let i = 1; i < hits.length; i++) {
    const { a, b } = hits[i];
    rowStarts.push(i);
    for (let j = i - 1; j >= 0 && i - j <= LOOK_BACK && b - hits[j].b <= LINK; j--) {
      if (Math.abs(a - hits[j].a) > LINK) continue;
      sets.join(i, j);
      if (rowStarts[i] === j + 1) rowStarts[i] = rowStarts[j];
      j = rowStarts[j];
    }
  }
  return sets.groups(hits);
}

/** A cluster that a better one covers on one side is an echo, unless it is dense: text may be pasted twice. */
function keepBest(clusters: Cluster[]): Cluster[] {
  if (clusters.length < 2) return clusters;
  const inA = new Claims(clusters.map(({ a }) => a).reduce(hullOf));
  const inB = new Claims(clusters.map(({ b }) => b).reduce(hullOf));
  clusters.sort((x, y) => y.evidence - x.evidence);
  return clusters.filter((cluster) => {
    const covered = Number(inA.shareOf(cluster.a) > COVERED) + Number(inB.shareOf(cluster.b) > COVERED);
    if (covered === 2 || (covered === 1 && density(cluster) < DENSE)) return false;
    inA.addAll(cluster.a);
    inB.addAll(cluster.b);
    return true;
  });
}

/** One sweep along text a. */
function mergeNeighbours(clusters: Cluster[], isBEarlier: boolean): Cluster[] {
  const farthest = MOST_REACH / THINNEST / WIDER_GAP;
  const merged: Cluster[] = [];
  let open: Cluster[] = [];
  for (const cluster of clusters.sort((x, y) => x.a[0] - y.a[0])) {
    open = open.filter(({ a }) => cluster.a[0] - a[1] <= farthest);
    const host = open.findLast((other) => belongTogether(other, cluster, isBEarlier));
    if (host) {
      host.a = hullOf(host.a, cluster.a);
      host.b = hullOf(host.b, cluster.b);
      host.evidence += cluster.evidence;
      for (const hit of cluster.hits) host.hits.push(hit);
    } else {
      open.push(cluster);
      merged.push(cluster);
    }
  }
  return merged;
}

/** A thin cluster reaches far, as a summary does; a dense one, such as a verbatim copy, does not. */
function belongTogether(x: Cluster, y: Cluster, isBEarlier: boolean): boolean {
  const gapA = gapBetween(x.a, y.a);
  const gapB = gapBetween(x.b, y.b);
  const perWider = !isBEarlier ? WIDER_GAP : gapA > gapB ? OWN_WRITING : LEFT_OUT;
  const distance = Math.min(gapA, gapB) + perWider * Math.max(gapA, gapB);
  const reach = Math.min(MOST_REACH, LEAST_REACH + REACH_BY_EVIDENCE * Math.min(x.evidence, y.evidence));
  if (distance * Math.max(THINNEST, density(x.evidence < y.evidence ? y : x)) > reach) return false;
  const together = surplusOf(x.evidence + y.evidence, sizeOf(hullOf(x.a, y.a)), sizeOf(hullOf(x.b, y.b)));
  return together >= Math.max(surplus(x), surplus(y)) - SLACK;
}

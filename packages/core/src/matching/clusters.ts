import { DisjointSets } from '../document/disjoint-sets.ts';
import type { Span } from '../document/document.ts';
import { gapBetween, hullOf, sizeOf } from '../document/spans.ts';
import { Claims } from './claims.ts';
import { type Cluster, clusterOf, density, mostEvidence, surplus, surplusOf } from './evidence.ts';
import type { Hit } from './hits.ts';
import { REACH } from './seeds.ts';

/**
 * In hits. A cluster with this many is kept however little evidence it has, because it may be a long verbatim
 * copy of common words. With fewer, more chance clusters survive and are merged into passages.
 */
export const MANY_HITS = 6;
/**
 * In positions. Hits this close in both texts are one cluster. If it is lower, reworded text falls into
 * pieces too weak to keep; if higher, chance hits are chained on to real ones.
 */
const NEIGHBOURING_HITS = 6;
/**
 * In hits: how many earlier ones each is compared with. It only bounds the work on text that repeats itself.
 */
const LOOK_BACK = 100;
/**
 * In evidence. A weaker cluster is dropped before merging. If it is lower, chance clusters become stepping
 * stones between passages; if higher, a reworded passage loses the small clusters that hold it together. Both
 * cost accuracy.
 */
const LEAST_EVIDENCE = 0.92;
/**
 * A cluster is covered in a text if stronger ones take more than this share of its span. If it is lower, real
 * passages that overlap are lost. From 1, nothing is ever covered, and every repeated phrase is reported
 * again.
 */
const COVERED_SHARE = 0.87;
/**
 * A covered cluster with this share of the seeds that it could have is taken for a second paste. If it is lower,
 * chance repeats are reported; if higher, a paste with a few edits is missed.
 */
const PASTED_SEEDS = 0.7;
/** In positions. It is added to that cluster's length, so that a sentence which a copy repeats is no second paste. */
const REPEATED_PHRASE = 10;
/**
 * The allowance is how far apart two clusters may be and still merge, in positions times density. This is
 * what the weakest clusters get. If it is lower, passages break into pieces; if higher, they take in chance
 * matches nearby.
 */
const LEAST_ALLOWANCE = 2.8;
/**
 * What each unit of evidence in the weaker cluster adds to the allowance. If it is higher, separate copies
 * are joined across the writing between them. A somewhat lower value does about as well.
 */
const ALLOWANCE_PER_EVIDENCE = 1.8;
/** Keeps two strong clusters from merging across any distance. Nearby values do as well. */
const MOST_ALLOWANCE = 23;
/**
 * In evidence for each position. A thinner cluster counts as this dense. If it is lower, thin clusters gather
 * chance matches from far away, which costs much accuracy. A somewhat higher value does about as well.
 */
const LEAST_DENSITY = 0.2;
/**
 * The distance between two clusters is the narrower of their two gaps, plus a share of the wider. This share
 * holds between submissions, where either may be the copy, so it lies between the next two. The evaluation
 * sets hardly test it.
 */
const PEER_GAP_COST = 0.3;
/**
 * The share when the wider gap is in the earlier text. It is small, because a summary skips much of its
 * source. If it is lower still, matches from unrelated parts of the source are merged in.
 */
const LEFT_OUT_COST = 0.14;
/**
 * The share when the wider gap is in the submission. That gap is the student's own writing, so it counts in
 * full. Nearby values do as well.
 */
const OWN_WRITING_COST = 1;

/**
 * In evidence: how far the surplus of a merged cluster may fall below that of its better part. If it is
 * lower, a passage breaks at a heavily reworded stretch. A somewhat higher value does as well.
 */
const SLACK = 2;

/**
 * Groups hits that lie close together in both texts, keeps the best of overlapping clusters, and merges
 * neighbours. `isBEarlier` says that text b is a source or archived work, so that only a can be the copy.
 */
export function clusterHits(hits: Hit[], weights: Float32Array, isBEarlier: boolean): Cluster[] {
  let clusters: Cluster[] = [];
  for (const group of groupHits(hits)) {
    const isKept = group.length >= MANY_HITS;
    if (!isKept && mostEvidence(group, weights) < LEAST_EVIDENCE) continue;
    const cluster = clusterOf(group, weights);
    if (isKept || cluster.evidence >= LEAST_EVIDENCE) clusters.push(cluster);
  }
  clusters = keepBest(clusters, isBEarlier);
  for (let before = Infinity; clusters.length < before; ) {
    before = clusters.length;
    clusters = mergeNeighbours(clusters, isBEarlier);
  }
  return keepBest(clusters, isBEarlier);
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
 * Drops each cluster that stronger ones cover, since it is mostly a chance repeat of their words. A solid
 * cluster stays if a submission has it in a new place, because the same text may have been pasted twice.
 */
function keepBest(clusters: Cluster[], isBEarlier: boolean): Cluster[] {
  if (clusters.length < 2) return clusters;
  let { a, b } = clusters[0];
  for (const cluster of clusters) {
    a = hullOf(a, cluster.a);
    b = hullOf(b, cluster.b);
  }
  const inA = new Claims(a);
  const inB = new Claims(b);
  const kept: Cluster[] = [];
  for (const cluster of clusters.sort((x, y) => y.evidence - x.evidence)) {
    const isNewInA = inA.shareOf(cluster.a) <= COVERED_SHARE;
    const isNewInB = inB.shareOf(cluster.b) <= COVERED_SHARE;
    const isPastedAgain = (isNewInA || (isNewInB && !isBEarlier)) && isSolid(cluster);
    if (!(isNewInA && isNewInB) && !isPastedAgain) continue;
    inA.addAll(cluster.a);
    inB.addAll(cluster.b);
    kept.push(cluster);
  }
  return kept;
}

/** By seeds, and not by evidence, which the repetition itself lowers. */
const isSolid = ({ a, b, hits }: Cluster): boolean =>
  hits.length >= PASTED_SEEDS * REACH * (Math.max(sizeOf(a), sizeOf(b)) + REPEATED_PHRASE);

const coincide = (x: Span, y: Span): boolean =>
  Math.min(x[1], y[1]) - Math.max(x[0], y[0]) > COVERED_SHARE * Math.max(sizeOf(x), sizeOf(y));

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
 * Two clusters are one passage if they are near enough, and if their evidence pays for the gap between them.
 * A gap is normal in a summary, whose matches are thin, but marks the end of a verbatim copy, whose matches
 * are dense. So the gap is multiplied by the stronger cluster's density before it is set against the
 * allowance.
 */
function belongTogether(x: Cluster, y: Cluster, isBEarlier: boolean): boolean {
  // In one passage each word has one partner, so a second paste would be lost in it.
  if ((coincide(x.a, y.a) || coincide(x.b, y.b)) && isSolid(x) && isSolid(y)) return false;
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

import type { Span } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';
import type { Corpus } from './corpus.ts';
import type { Hit } from './hits.ts';

/** Hits that lie close together in both texts. Spans count positions, that is, content words. */
export interface Cluster {
  a: Span;
  b: Span;
  hits: Hit[];
  /** How much speaks for copying. Its unit is one rare word that is matched together with its neighbours. */
  evidence: number;
}

/**
 * Each hit supports its two words. A word's evidence is its weight times its support, which counts up to 1.
 * The text with less evidence decides, so that a phrase which one text repeats is not counted many times.
 */
export function clusterOf(hits: Hit[], weights: Float32Array): Cluster {
  const a: Span = [hits[0].a, 0];
  const b: Span = [hits[0].b, 0];
  for (const hit of hits) {
    a[0] = Math.min(a[0], hit.a, hit.a2);
    a[1] = Math.max(a[1], hit.a + 1, hit.a2 + 1);
    b[0] = Math.min(b[0], hit.b);
    b[1] = Math.max(b[1], hit.b2 + 1);
  }
  if (support.length < sizeOf(a) + sizeOf(b)) support = new Float64Array(2 * (sizeOf(a) + sizeOf(b)));
  const toA = -a[0];
  const toB = sizeOf(a) - b[0];
  for (const hit of hits) {
    support[hit.a + toA] += hit.weight;
    support[hit.a2 + toA] += hit.weight;
    support[hit.b + toB] += hit.weight;
    support[hit.b2 + toB] += hit.weight;
  }
  return { a, b, hits, evidence: Math.min(takeEvidence(a, toA, weights), takeEvidence(b, toB, weights)) };
}

/** A cheap bound, which counts all support. Most groups of hits fail by it. A little is added for rounding. */
export function mostEvidence(hits: Hit[], weights: Float32Array): number {
  let sum = 1e-6;
  for (const { a, a2, weight } of hits) sum += weight * (weights[a] + weights[a2]);
  return sum;
}

/** Working space for one cluster: the support of its positions in a, and then in b. All zero between clusters. */
let support = new Float64Array(256);

function takeEvidence(span: Span, toSupport: number, weights: Float32Array): number {
  let sum = 0;
  for (let position = span[0]; position < span[1]; position++) {
    sum += Math.min(1, support[position + toSupport]) * weights[position];
    support[position + toSupport] = 0;
  }
  return sum;
}

/**
 * In positions: how far beyond a cluster single words and phrases are sought, since a copied sentence seldom
 * begins and ends with a seed. Nearby values do as well.
 */
const MARGIN = 3;

/** A span of positions with the margin on each side, as far as its text goes. */
export const surroundings = ({ content }: Corpus, text: number, span: Span): Span => [
  Math.max(content.starts[text], span[0] - MARGIN),
  Math.min(content.starts[text + 1], span[1] + MARGIN),
];

/**
 * The evidence that chance is expected to give for each position of a cluster's shorter side. If it is lower,
 * honest essays on one topic begin to match; if higher, reworded copies are missed. Few constants matter
 * more.
 */
const CHANCE_ON_SHORT_SIDE = 0.12;
/**
 * The same for its longer side. It keeps a few sentences from gathering chance matches from all of a long
 * source for free. Nearby values do as well.
 */
const CHANCE_ON_LONG_SIDE = 0.005;

/**
 * The evidence beyond what two honest texts on one topic share by chance. Nearly all of the charge is for the
 * shorter side, because a summary's matches lie close together in the summary but far apart in its source.
 */
export const surplusOf = (evidence: number, sizeA: number, sizeB: number): number =>
  evidence - CHANCE_ON_SHORT_SIDE * Math.min(sizeA, sizeB) - CHANCE_ON_LONG_SIDE * Math.max(sizeA, sizeB);

export const surplus = ({ evidence, a, b }: Cluster): number => surplusOf(evidence, sizeOf(a), sizeOf(b));

/**
 * In positions. It is added to a cluster's length, so that two or three matched words do not look like a
 * verbatim copy. Nearby values do as well.
 */
const DENSITY_PADDING = 6;

/** Evidence for each position of the longer side: high in a verbatim copy, low in a summary. */
export const density = ({ evidence, a, b }: Cluster): number =>
  evidence / (Math.max(sizeOf(a), sizeOf(b)) + DENSITY_PADDING);

// Two honest essays may quote the same sentence, and its evidence would make a passage of the chance matches
// around it. So a passage with masked words is weighed again on its free words: those that no mask excuses.
import type { Side } from '../document/document.ts';
import { type Excuses, MASK, MASK_KINDS, type MaskKind } from '../document/masks.ts';
import { sizeOf, spansWhere, totalSize } from '../document/spans.ts';
import { MANY_HITS } from './clusters.ts';
import type { Corpus } from './corpus.ts';
import { type Cluster, clusterOf, surplus, surplusOf } from './evidence.ts';
import { hullOfRuns, type Link, type Run, wordsIn } from './runs.ts';
import { REACH } from './seeds.ts';
import { weighSingles } from './single-words.ts';

/**
 * The share of a passage's words that must be matched in a long copy. If it is lower, honest students who
 * retell one assigned article are taken for a copy; if higher, a copy can hide behind more edits.
 */
const CLOSE_COPY_SHARE = 0.5;
/** In words: about three sentences that only the two have, which no two readers of one article write alike. */
const LONG_COPY = 50;

/** A mask with fewer of a passage's words than this only brushes it, and is no reason for it not to count. */
const LEAST_UNDER_MASK = 4;

/** The masks that excuse the matched words, the chief one first. */
export function masksOf({ masks }: Corpus, runs: Run[], excuses: Excuses): MaskKind[] {
  const wordsByBits: number[] = [];
  for (const { a, b, length } of runs) {
    for (let i = 0; i < length; i++) {
      const bits = excuses(masks[a + i], masks[b + i]);
      if (bits !== 0) wordsByBits[bits] = (wordsByBits[bits] ?? 0) + 1;
    }
  }
  const counts: Record<MaskKind, number> = { quotation: 0, bibliography: 0, template: 0, shared: 0, own: 0 };
  wordsByBits.forEach((words, bits) => {
    for (const kind of MASK_KINDS) if (bits & MASK[kind]) counts[kind] += words;
  });
  // Most quoted words of a reading lie under both masks, and the reading is then the reason.
  const weightOf = (kind: MaskKind): number => (kind === 'shared' ? 2 : 1) * counts[kind];
  const kinds = MASK_KINDS.filter((kind) => counts[kind] > 0).sort((x, y) => weightOf(y) - weightOf(x));
  return kinds.filter((kind, i) => i === 0 || counts[kind] >= LEAST_UNDER_MASK);
}

/** The parts of the runs that no mask excuses. */
export const freeRuns = ({ masks }: Corpus, runs: Run[], excuses: Excuses): Run[] =>
  runs.flatMap(({ a, b, length }) =>
    spansWhere([0, length], (i) => excuses(masks[a + i], masks[b + i]) === 0).map(([from, to]) => ({
      a: a + from,
      b: b + from,
      length: to - from,
    })),
  );

/** A short cut past most matches in a class with a reading: so few other hits could never stand alone. */
export function isOnlyShared({ masks, content: { word } }: Corpus, { hits }: Cluster): boolean {
  let others = 0;
  for (const { a, b, a2, b2 } of hits)
    if (!((masks[word[a]] | masks[word[b]] | masks[word[a2]] | masks[word[b2]]) & MASK.shared)) others++;
  return others < MANY_HITS && 2 * others < hits.length;
}

/** With fewer of its hits from a reading than this share, a passage only happens to have a few of its words. */
const FROM_READING = 0.25;

/** The surplus of evidence that a reading does not explain. Undefined where few of the seeds are a reading's. */
export function surplusBeyondReading(
  { seeds, readingSeeds, weights }: Corpus,
  cluster: Cluster,
): number | undefined {
  if (!readingSeeds) return undefined;
  const { isKnown, unknownPerKnown } = readingSeeds;
  const beyond = cluster.hits.filter(({ b, b2 }) => !isKnown[seeds.seedAt[REACH * b + b2 - b - 1]]);
  const known = cluster.hits.length - beyond.length;
  if (known < FROM_READING * cluster.hits.length) return undefined;
  if (beyond.length === 0) return 0;
  return surplus(clusterOf(beyond, weights)) * Math.max(0, 1 - (unknownPerKnown * known) / beyond.length);
}

/** Whether the matched words make up most of both sides. */
export function isClose(runs: Run[]): boolean {
  return (
    wordsIn(runs) >= CLOSE_COPY_SHARE * Math.max(sizeOf(hullOfRuns(runs, 'a')), sizeOf(hullOfRuns(runs, 'b')))
  );
}

/** The surplus of evidence in the words that no mask excuses. */
export function freeSurplus(corpus: Corpus, cluster: Cluster, singles: Link[], excuses: Excuses): number {
  const { masks, weights } = corpus;
  const { word } = corpus.content;
  const isFree = (p: number, q: number): boolean => excuses(masks[word[p]], masks[word[q]]) === 0;
  const hits = cluster.hits.filter(({ a, b, a2, b2 }) => isFree(a, b) && isFree(a2, b2));
  if (hits.length === 0) return 0;
  const freeCluster = clusterOf(hits, weights);
  const unmaskedSize = (side: Side): number =>
    totalSize(spansWhere(freeCluster[side], (position) => masks[word[position]] === 0));
  const freeSingles = singles.filter(([p, q]) => isFree(p, q));
  return (
    surplusOf(freeCluster.evidence, unmaskedSize('a'), unmaskedSize('b')) + weighSingles(corpus, freeSingles)
  );
}

/**
 * Whether two students share so much nearly identical text of their own that one had the other's essay. What it
 * takes from a reading was then copied along with the rest, and counts too.
 */
export function isLongCopy({ masks }: Corpus, runs: Run[]): boolean {
  if (!isClose(runs)) return false;
  let [free, handedOut] = [0, 0];
  for (const { a, b, length } of runs) {
    for (let i = 0; i < length; i++) {
      const bits = masks[a + i] | masks[b + i];
      if (bits === 0) free++;
      else if (bits & MASK.shared) handedOut++;
    }
  }
  return handedOut > 0 && free >= Math.max(LONG_COPY, handedOut / 2);
}

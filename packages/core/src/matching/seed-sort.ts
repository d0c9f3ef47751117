import type { Content } from '../analysis/analyze.ts';
import { sharedArray } from '../document/arrays.ts';
import { batchesOf, type Crew, type OnBatch, type Routine } from '../document/crew.ts';
import type { Span } from '../document/document.ts';
import { REACH, type SeedIndex } from './seeds.ts';

/**
 * Sorts all seeds once: by their lower term with a counting sort, then by the higher within each bucket. Ids follow
 * the lower term, and then the order of first sight.
 */
export function indexSeeds(content: Content): SeedIndex {
  const sorted = [bucketSeeds(content, [0, content.starts.length - 1])];
  const terms: Span = [0, content.termCount];
  const index = emptyIndex(content, countSeeds(sorted, terms));
  numberSeeds(sorted, terms, NONE, index);
  return index;
}

/** In slots. A smaller batch is not worth a message to another thread. */
const LEAST_BATCH = 100_000;
/** Each batch has arrays as long as the vocabulary, so there are no more than many cores can use. */
const MOST_BATCHES = 16;

/** The same index, made in batches: first of texts, and then of terms. */
export async function indexSeedsWith(crew: Crew, content: Content, onBatch?: OnBatch): Promise<SeedIndex> {
  const { starts, term, termCount } = content;
  const size = Math.max(LEAST_BATCH, (REACH * term.length) / MOST_BATCHES);
  const spansOf = (count: number, slotsOf: (i: number) => number): Span[] =>
    batchesOf(new Array(count).keys(), slotsOf, size).map((all) => [all[0], all[0] + all.length]);

  const ofTexts = spansOf(starts.length - 1, (text) => REACH * (starts[text + 1] - starts[text]));
  const sorted = await crew.begin(BUCKETS, content, ofTexts).finish(onBatch);
  const ofTerms = spansOf(termCount, (t) => slotsWith(sorted, t));
  const before = [NONE];
  for (const [i, { seeds, uses }] of (await crew.begin(COUNTS, sorted, ofTerms).finish(onBatch)).entries())
    before.push({ seeds: before[i].seeds + seeds, uses: before[i].uses + uses });
  const index = emptyIndex(content, before[ofTerms.length]);
  const batches = ofTerms.map((terms, i) => ({ terms, before: before[i] }));
  await crew.begin(IDS, { sorted, index }, batches).finish(onBatch);
  return index;
}

const BUCKETS: Routine<Content, Span, SlotsByTerm> = {
  name: 'seed buckets',
  start: (content) => (texts) => bucketSeeds(content, texts),
};
const COUNTS: Routine<SlotsByTerm[], Span, Tally> = {
  name: 'seed counts',
  start: (sorted) => (terms) => countSeeds(sorted, terms),
};
const IDS: Routine<{ sorted: SlotsByTerm[]; index: SeedIndex }, { terms: Span; before: Tally }, void> = {
  name: 'seed ids',
  start:
    ({ sorted, index }) =>
    ({ terms, before }) =>
      numberSeeds(sorted, terms, before, index),
};
export const SEED_SORT = [BUCKETS, COUNTS, IDS];

function emptyIndex({ term, starts }: Content, { seeds, uses }: Tally): SeedIndex {
  const textAt = sharedArray(Uint32Array, term.length);
  for (let t = 1; t < starts.length; t++) textAt.fill(t - 1, starts[t - 1], starts[t]);
  return {
    seedAt: sharedArray(Uint32Array, REACH * term.length),
    // Id 0 and the end of the last seed need an entry too.
    starts: sharedArray(Uint32Array, seeds + 2),
    positions: sharedArray(Uint32Array, uses),
    textAt,
  };
}

/**
 * The slots of some texts, sorted by the lower of their two terms. Those of term t stand in `entries` from bounds[t]
 * up to bounds[t + 1]. Each takes two numbers there: the slot, and then its higher term.
 */
interface SlotsByTerm {
  bounds: Uint32Array;
  entries: Uint32Array;
}

function slotsWith(sorted: SlotsByTerm[], term: number): number {
  let count = 0;
  for (const { bounds } of sorted) count += (bounds[term + 1] - bounds[term]) / 2;
  return count;
}

/**
 * A counting sort: one pass sizes the buckets, and one fills them. Both read the texts in order and scatter
 * only their writes, which is fast because a processor waits for a scattered read but not for a write.
 */
function bucketSeeds(content: Content, [firstText, endText]: Span): SlotsByTerm {
  const starts = content.starts.subarray(firstText, endText + 1);
  // Sizes are counted two places on, so that bounds[t + 1] can be the cursor of bucket t and finish as its end.
  const bounds = sharedArray(Uint32Array, content.termCount + 2);
  sizeBuckets(content.term, starts, bounds);
  for (let term = 2; term < bounds.length; term++) bounds[term] += bounds[term - 1];
  const sorted = { bounds, entries: sharedArray(Uint32Array, bounds[bounds.length - 1]) };
  fillBuckets(content.term, starts, sorted);
  return sorted;
}

function sizeBuckets(terms: Uint32Array, starts: Uint32Array, bounds: Uint32Array): void {
  for (let text = 0; text + 1 < starts.length; text++)
    for (let p = starts[text], end = starts[text + 1]; p < end; p++)
      for (let q = p + 1; q <= p + REACH && q < end; q++) bounds[lowerOf(terms[p], terms[q]) + 2] += 2;
}

function fillBuckets(terms: Uint32Array, starts: Uint32Array, { bounds, entries }: SlotsByTerm): void {
  for (let text = 0; text + 1 < starts.length; text++) {
    for (let p = starts[text], end = starts[text + 1]; p < end; p++) {
      for (let q = p + 1; q <= p + REACH && q < end; q++) {
        const lower = lowerOf(terms[p], terms[q]);
        const at = bounds[lower + 1];
        bounds[lower + 1] += 2;
        entries[at] = REACH * p + q - p - 1;
        entries[at + 1] = terms[p] + terms[q] - lower;
      }
    }
  }
}

/** Without a branch, which would go either way at random. */
const lowerOf = (x: number, y: number): number => y + ((x - y) & ((x - y) >> 31));

/** Seeds that occur more than once, and how often they occur in all. */
interface Tally {
  seeds: number;
  uses: number;
}

const NONE: Tally = { seeds: 0, uses: 0 };

/** An array with a place for each term. */
const byTerm = ([{ bounds }]: SlotsByTerm[]): Uint32Array => new Uint32Array(bounds.length);

/** Of the seeds whose lower term is one of these. */
function countSeeds(sorted: SlotsByTerm[], [first, end]: Span): Tally {
  // By higher term: twice the lower term that it was last seen with, plus 1 after one sight and 2 after more.
  const seen = byTerm(sorted);
  let [seeds, uses] = [0, 0];
  for (let term = first; term < end; term++) {
    const once = 2 * term + 1;
    for (const { bounds, entries } of sorted) {
      for (let i = bounds[term]; i < bounds[term + 1]; i += 2) {
        const before = seen[entries[i + 1]];
        const isRepeat = +(before >= once);
        const isSecond = +(before === once);
        seen[entries[i + 1]] = once + isRepeat;
        seeds += isSecond;
        uses += isRepeat + isSecond;
      }
    }
  }
  return { seeds, uses };
}

/** Gives an id to each repeated seed whose lower term is one of these, and lists its uses. */
function numberSeeds(
  sorted: SlotsByTerm[],
  [first, end]: Span,
  before: Tally,
  { seedAt, starts, positions }: SeedIndex,
): void {
  // By higher term, for the bucket at hand: its slots, its seed's id, and where in `positions` its next use goes.
  const [counts, seeds, cursors] = [byTerm(sorted), byTerm(sorted), byTerm(sorted)];
  let { seeds: latestSeed, uses } = before;
  for (let term = first; term < end; term++) {
    for (const { bounds, entries } of sorted)
      for (let i = bounds[term]; i < bounds[term + 1]; i += 2) counts[entries[i + 1]]++;
    for (const { bounds, entries } of sorted) {
      for (let i = bounds[term]; i < bounds[term + 1]; i += 2) {
        const higher = entries[i + 1];
        // Only a seed's first slot sees its count. The later ones see 0, and use the id that the first one made.
        const count = counts[higher];
        counts[higher] = 0;
        if (count === 1) continue;
        if (count > 1) {
          cursors[higher] = uses;
          uses += count;
          seeds[higher] = ++latestSeed;
          starts[latestSeed + 1] = uses;
        }
        seedAt[entries[i]] = seeds[higher];
        positions[cursors[higher]++] = entries[i] / REACH;
      }
    }
  }
}

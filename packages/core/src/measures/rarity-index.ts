// Takes a query's ids from the rarest on. A source that is first met at some id shares no rarer one, so only that id's
// and the commoner ones' part of each vector can count. This puts a ceiling on their similarity, and a source whose
// ceiling is below the best so far is passed over. The result is exact, and a copy is found after a few sources.
import { bucketByKey } from '../document/arrays.ts';
import type { Nearest, Similarity } from './similarity.ts';
import { countsOf, dot, type Vector } from './vectors.ts';

/** Shares are rounded up to a multiple of one in this many, so that a counting sort can order them. */
const STEPS = 255;
const STEP = 1 / STEPS;
/** In ids. Longer vectors set most bits of a signature, so testing one would only cost time. */
const FITS_SIGNATURE = 20;
/** Keeps a rounding error from losing a tie. */
const TOLERANCE = 1e-9;

export class RarityIndex<Source extends Vector> {
  readonly #sources: readonly Source[];
  /** By id: its rank. The fewer sources have it, the higher that is. */
  readonly #rankOf: Uint32Array;
  /** The sources end to end. Source s has the entries from #starts[s] up to #starts[s + 1]. */
  readonly #starts: Uint32Array;
  readonly #ranks: Uint32Array;
  readonly #values: Float64Array;
  /** The postings of rank r are those from #firstPostings[r] up to #firstPostings[r + 1], largest share first. */
  readonly #firstPostings: Uint32Array;
  /** By posting: a source, and the share of its squared length that lies in this id and commoner ones, in steps. */
  readonly #holders: Uint32Array;
  readonly #shares: Uint8Array;
  /** By source: a bit for each of its ranks, modulo 32. It shows most of what the source lacks, without reading it. */
  readonly #signatures: Int32Array;
  /** By rank: the value in the query at hand. All zero between queries. */
  readonly #query: Float64Array;
  /** By source: the number of the last query that it was measured against. */
  readonly #measuredFor: Uint32Array;
  #queries = 0;
  /** The best source so far for the query at hand, or −1, and its similarity. */
  #nearest = -1;
  #best = 0;

  constructor(sources: readonly Source[]) {
    const { starts, ids, values, owners } = endToEnd(sources);
    const rankOf = ranksByRarity(ids);
    const ranks = ids.map((id) => rankOf[id]);
    const shares = sharesUpTo(ranks, rankOf.length, values, owners, sources);
    const byShare = bucketByKey(shares, STEPS + 1).indices.reverse();
    const postings = bucketByKey(
      byShare.map((entry) => ranks[entry]),
      rankOf.length,
    );
    this.#holders = postings.indices.map((i) => owners[byShare[i]]);
    this.#shares = new Uint8Array(postings.indices.map((i) => shares[byShare[i]]));
    [this.#sources, this.#starts, this.#ranks, this.#values] = [sources, starts, ranks, values];
    [this.#rankOf, this.#firstPostings] = [rankOf, postings.starts];
    this.#signatures = new Int32Array(sources.length);
    for (let entry = 0; entry < ranks.length; entry++) this.#signatures[owners[entry]] |= 1 << ranks[entry];
    this.#query = new Float64Array(rankOf.length);
    this.#measuredFor = new Uint32Array(sources.length);
  }

  /** Ties go to the first source. */
  nearestTo(query: Vector, similarity: Similarity): Nearest<Source> {
    const ranks = this.#load(query);
    // A copy keeps its order, so the source after the last one found is likely to set a high bar at once.
    const likely = (this.#nearest + 1) % this.#sources.length;
    [this.#nearest, this.#best] = [-1, 0];
    this.#queries++;
    if (ranks.length > 0) this.#measure(likely, query, similarity);

    const whole = dot(query, query);
    const parts: number[] = [];
    for (let i = 0; i < ranks.length; i++)
      parts.push((this.#query[ranks[i]] * this.#query[ranks[i]]) / whole);
    let share = parts.reduce((sum, part) => sum + part, TOLERANCE);
    const [shares, holders, signatures] = [this.#shares, this.#holders, this.#signatures];
    for (let i = ranks.length - 1; i >= 0; share -= parts[i--]) {
      const end = this.#firstPostings[ranks[i] + 1];
      for (let at = this.#firstPostings[ranks[i]]; at < end; at++) {
        const sourceShare = shares[at] * STEP + TOLERANCE;
        if (similarity.ceiling(share, sourceShare) < this.#best) break;
        const isShort = ranks.length <= FITS_SIGNATURE;
        const lacking = isShort ? shareLacking(signatures[holders[at]], ranks, parts, i) : 0;
        if (similarity.ceiling(share - lacking, sourceShare) >= this.#best)
          this.#measure(holders[at], query, similarity);
      }
    }
    for (let i = 0; i < ranks.length; i++) this.#query[ranks[i]] = 0;
    return { source: this.#nearest < 0 ? undefined : this.#sources[this.#nearest], similarity: this.#best };
  }

  #measure(source: number, query: Vector, similarity: Similarity): void {
    if (this.#measuredFor[source] === this.#queries) return;
    this.#measuredFor[source] = this.#queries;
    const size = this.#starts[source + 1] - this.#starts[source];
    const value = similarity.of(this.#productWith(source), query.ids.length, size);
    if (value > this.#best || (value === this.#best && source < this.#nearest)) {
      this.#best = value;
      this.#nearest = source;
    }
  }

  /** Makes this the query at hand, and gives the ranks of its ids that some source has, ascending. */
  #load({ ids, values }: Vector): number[] {
    const ranks: number[] = [];
    for (let i = 0; i < ids.length && ids[i] < this.#rankOf.length; i++) {
      const rank = this.#rankOf[ids[i]];
      if (this.#firstPostings[rank] === this.#firstPostings[rank + 1]) continue;
      this.#query[rank] = values[i];
      ranks.push(rank);
    }
    return countsOf(ranks).ids;
  }

  #productWith(source: number): number {
    const query = this.#query;
    const ranks = this.#ranks;
    const values = this.#values;
    let product = 0;
    for (let entry = this.#starts[source], end = this.#starts[source + 1]; entry < end; entry++)
      product += query[ranks[entry]] * values[entry];
    return product;
  }
}

/** The parts of the query, among the ranks below the one at `end`, whose bits a signature lacks. */
function shareLacking(signature: number, ranks: number[], parts: number[], end: number): number {
  let lacking = 0;
  for (let i = 0; i < end; i++) lacking += parts[i] * (~(signature >>> ranks[i]) & 1);
  return lacking;
}

/** The vectors' entries in one row. `owners` says whose each is. */
function endToEnd(vectors: readonly Vector[]) {
  const starts = new Uint32Array(vectors.length + 1);
  for (let i = 0; i < vectors.length; i++) starts[i + 1] = starts[i] + vectors[i].ids.length;
  const entries = starts[vectors.length];
  const [ids, values, owners] = [
    new Uint32Array(entries),
    new Float64Array(entries),
    new Uint32Array(entries),
  ];
  for (let i = 0; i < vectors.length; i++) {
    ids.set(vectors[i].ids, starts[i]);
    values.set(vectors[i].values, starts[i]);
    owners.fill(i, starts[i], starts[i + 1]);
  }
  return { starts, ids, values, owners };
}

/** By id: its place when the ids are ordered from the commonest to the rarest. */
function ranksByRarity(ids: Uint32Array): Uint32Array {
  const uses = new Uint32Array(largestIn(ids) + 1);
  for (let i = 0; i < ids.length; i++) uses[ids[i]]++;
  const rarestFirst = bucketByKey(uses, largestIn(uses) + 1).indices;
  const ranks = new Uint32Array(uses.length);
  for (let i = 0; i < ranks.length; i++) ranks[rarestFirst[i]] = ranks.length - 1 - i;
  return ranks;
}

const largestIn = (numbers: Uint32Array): number => numbers.reduce((most, each) => Math.max(most, each), 0);

/** By entry, in steps: the share of its vector's squared length that lies in its rank and lower ones. */
function sharesUpTo(
  ranks: Uint32Array,
  rankCount: number,
  values: Float64Array,
  owners: Uint32Array,
  vectors: readonly Vector[],
): Uint32Array {
  const wholes = vectors.map((vector) => dot(vector, vector));
  const sums = new Float64Array(vectors.length);
  const shares = new Uint32Array(ranks.length);
  const byRank = bucketByKey(ranks, rankCount).indices;
  for (let i = 0; i < byRank.length; i++) {
    const owner = owners[byRank[i]];
    sums[owner] += values[byRank[i]] * values[byRank[i]];
    shares[byRank[i]] = Math.min(STEPS, Math.ceil((STEPS * sums[owner]) / wholes[owner]));
  }
  return shares;
}

import { hashPair } from '../document/pair-numbering.ts';
import type { Vector } from './vectors.ts';

export interface Nearest<Source> {
  /** Undefined where no source shares anything with the query. */
  source?: Source;
  similarity: number;
}

/** From the dot product, and the number of ids on each side. */
type Similarity = (product: number, querySize: number, sourceSize: number) => number;

interface Postings {
  queries: number[];
  values: number[];
}

/**
 * Indexes some vectors, so that any number of sources can pass them by, each meeting only those that share an
 * id with it.
 */
export class NearestFinder {
  /** By distinct query. Equal ones count once, or a text of nothing but repeats would take quadratic time. */
  readonly #sizes: number[] = [];
  /** By query: its place among the distinct ones. */
  readonly #places: number[];
  readonly #postings = new Map<number, Postings>();
  /** By distinct query, for the source at hand. All zero between sources. */
  readonly #products: Float64Array;
  readonly #met: Uint32Array;

  constructor(queries: readonly Vector[]) {
    const latest = new Map<number, { query: Vector; place: number }>();
    this.#places = queries.map((query) => {
      const hash = hashOf(query);
      const earlier = latest.get(hash);
      if (earlier && areEqual(query, earlier.query)) return earlier.place;
      latest.set(hash, { query, place: this.#sizes.length });
      return this.#add(query);
    });
    this.#products = new Float64Array(this.#sizes.length);
    this.#met = new Uint32Array(this.#sizes.length + 1);
  }

  /** By query: the most similar source. Ties go to the first. */
  among<Source extends Vector>(sources: Iterable<Source>, similarity: Similarity): Nearest<Source>[] {
    const [sizes, products, met] = [this.#sizes, this.#products, this.#met];
    const best = new Float64Array(sizes.length);
    const bestSources = new Array<Source | undefined>(sizes.length).fill(undefined);
    for (const source of sources) {
      for (let i = this.#multiply(source) - 1; i >= 0; i--) {
        const query = met[i];
        const value = similarity(products[query], sizes[query], source.ids.length);
        products[query] = 0;
        if (value <= best[query]) continue;
        best[query] = value;
        bestSources[query] = source;
      }
    }
    return this.#places.map((place) => ({ source: bestSources[place], similarity: best[place] }));
  }

  /** Gives the number of queries met. A query is among them exactly when its product is not 0. */
  #multiply(source: Vector): number {
    const products = this.#products;
    const met = this.#met;
    let count = 0;
    for (let i = 0; i < source.ids.length; i++) {
      const postings = this.#postings.get(source.ids[i]);
      if (!postings) continue;
      const { queries, values } = postings;
      const value = source.values[i];
      for (let j = 0; j < queries.length; j++) {
        met[count] = queries[j];
        count += Number(products[queries[j]] === 0);
        products[queries[j]] += value * values[j];
      }
    }
    return count;
  }

  #add(query: Vector): number {
    for (let i = 0; i < query.ids.length; i++) {
      if (!this.#postings.has(query.ids[i])) this.#postings.set(query.ids[i], { queries: [], values: [] });
      const { queries, values } = this.#postings.get(query.ids[i]) as Postings;
      queries.push(this.#sizes.length);
      values.push(query.values[i]);
    }
    return this.#sizes.push(query.ids.length) - 1;
  }
}

const hashOf = ({ ids, values }: Vector): number =>
  ids.reduce((hash, id, i) => hashPair(hashPair(hash, id), values[i] * 1e6), 0);

const areEqual = (x: Vector, y: Vector): boolean =>
  x.ids.length === y.ids.length && x.ids.every((id, i) => id === y.ids[i] && x.values[i] === y.values[i]);

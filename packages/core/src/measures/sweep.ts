import type { Nearest, Similarity } from './similarity.ts';
import type { Vector } from './vectors.ts';

interface Postings {
  queries: number[];
  values: number[];
}

/**
 * Indexes some vectors, so that any number of sources can pass them by, each meeting only those that share an
 * id with it.
 */
export class Sweep {
  /** By query. */
  readonly #sizes: number[] = [];
  readonly #postings = new Map<number, Postings>();
  /** By query, for the source at hand. All zero between sources. */
  readonly #products: Float64Array;
  readonly #met: Uint32Array;

  constructor(queries: readonly Vector[]) {
    for (const query of queries) this.#add(query);
    this.#products = new Float64Array(queries.length);
    this.#met = new Uint32Array(queries.length + 1);
  }

  /** By query: the most similar source. Ties go to the first. */
  among<Source extends Vector>(sources: Iterable<Source>, similarity: Similarity): Nearest<Source>[] {
    const [sizes, products, met] = [this.#sizes, this.#products, this.#met];
    const best = new Float64Array(sizes.length);
    const bestSources = new Array<Source | undefined>(sizes.length).fill(undefined);
    for (const source of sources) {
      for (let i = this.#multiply(source) - 1; i >= 0; i--) {
        const query = met[i];
        const value = similarity.of(products[query], sizes[query], source.ids.length);
        products[query] = 0;
        if (value <= best[query]) continue;
        best[query] = value;
        bestSources[query] = source;
      }
    }
    return bestSources.map((source, query) => ({ source, similarity: best[query] }));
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

  #add(query: Vector): void {
    for (let i = 0; i < query.ids.length; i++) {
      if (!this.#postings.has(query.ids[i])) this.#postings.set(query.ids[i], { queries: [], values: [] });
      const { queries, values } = this.#postings.get(query.ids[i]) as Postings;
      queries.push(this.#sizes.length);
      values.push(query.values[i]);
    }
    this.#sizes.push(query.ids.length);
  }
}

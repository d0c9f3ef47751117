import { hashPair } from '../document/pair-numbering.ts';
import { RarityIndex } from './rarity-index.ts';
import type { Nearest, Similarity } from './similarity.ts';
import { Sweep } from './sweep.ts';
import type { Vector } from './vectors.ts';

/** With this many entries on both sides, a sweep's quadratic time outgrows the cost of indexing the sources. */
const MANY = 10_000;

/** Finds the most similar source for each of some vectors. Its two ways give the same result. */
export class NearestFinder {
  readonly #queries: Distinct<Vector>;
  #sweep?: Sweep;

  constructor(queries: readonly Vector[]) {
    this.#queries = distinctAmong(queries);
  }

  /** By query. Ties go to the first source. */
  among<Source extends Vector>(sources: Iterable<Source>, similarity: Similarity): Nearest<Source>[] {
    const nearest = this.#search(sources, similarity);
    return this.#queries.places.map((place) => nearest[place]);
  }

  #search<Source extends Vector>(sources: Iterable<Source>, similarity: Similarity): Nearest<Source>[] {
    const queries = this.#queries.vectors;
    const listed = entriesIn(queries) >= MANY ? distinctAmong([...sources]).vectors : undefined;
    if (listed && entriesIn(listed) >= MANY) {
      const index = new RarityIndex(listed);
      return queries.map((query) => index.nearestTo(query, similarity));
    }
    this.#sweep ??= new Sweep(queries);
    return this.#sweep.among(listed ?? sources, similarity);
  }
}

const entriesIn = (vectors: readonly Vector[]): number =>
  vectors.reduce((sum, { ids }) => sum + ids.length, 0);

interface Distinct<T> {
  vectors: T[];
  /** By given vector: its place among the distinct ones. */
  places: number[];
}

/** Equal vectors count once, or a text of nothing but repeats would take quadratic time. */
function distinctAmong<T extends Vector>(given: readonly T[]): Distinct<T> {
  const vectors: T[] = [];
  const latest = new Map<number, number>();
  const places = given.map((vector) => {
    const hash = hashOf(vector);
    const earlier = latest.get(hash);
    if (earlier !== undefined && areEqual(vector, vectors[earlier])) return earlier;
    latest.set(hash, vectors.length);
    return vectors.push(vector) - 1;
  });
  return { vectors, places };
}

function hashOf({ ids, values }: Vector): number {
  let hash = 0;
  for (let i = 0; i < ids.length; i++) hash = hashPair(hashPair(hash, ids[i]), values[i] * 1e6);
  return hash;
}

const areEqual = (x: Vector, y: Vector): boolean =>
  x.ids.length === y.ids.length && x.ids.every((id, i) => id === y.ids[i] && x.values[i] === y.values[i]);

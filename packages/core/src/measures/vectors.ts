/** A sparse vector. Its ids ascend. */
export interface Vector {
  ids: ArrayLike<number>;
  values: ArrayLike<number>;
}

/** How often each id occurs. */
export function countsOf(occurrences: number[]): { ids: number[]; values: number[] } {
  const ids: number[] = [];
  const values: number[] = [];
  // A typed array sorts far faster, but is slow to make.
  const sorted =
    occurrences.length > 16 ? new Uint32Array(occurrences).sort() : occurrences.toSorted((x, y) => x - y);
  for (let i = 0; i < sorted.length; i++) {
    if (i > 0 && sorted[i] === sorted[i - 1]) values[values.length - 1]++;
    else {
      ids.push(sorted[i]);
      values.push(1);
    }
  }
  return { ids, values };
}

export function dot(x: Vector, y: Vector): number {
  let sum = 0;
  for (let i = 0, j = 0; i < x.ids.length && j < y.ids.length; ) {
    if (x.ids[i] < y.ids[j]) i++;
    else if (x.ids[i] > y.ids[j]) j++;
    else sum += x.values[i++] * y.values[j++];
  }
  return sum;
}

export interface Nearest {
  /** Null where no source shares anything with the query. */
  index: number | null;
  similarity: number;
}

type Similarity = (product: number, source: number) => number;

/** Indexes the sources, so that a query meets only those that share an id with it. Ties go to the first. */
export function nearestFinder(
  sources: readonly Vector[],
): (query: Vector, similarity: Similarity) => Nearest {
  const postings = new Map<number, Postings>();
  const firstWith = new Map<string, Vector>();
  sources.forEach(({ ids, values }, source) => {
    // A repeat can never win a tie, and a text of nothing but repeats would take quadratic time.
    const key = String(ids);
    const earlier = firstWith.get(key);
    if (earlier && Array.from(values).every((value, i) => value === earlier.values[i])) return;
    if (!earlier) firstWith.set(key, sources[source]);
    for (let i = 0; i < ids.length; i++) {
      if (!postings.has(ids[i])) postings.set(ids[i], { sources: [], values: [] });
      const list = postings.get(ids[i]) as Postings;
      list.sources.push(source);
      list.values.push(values[i]);
    }
  });
  const products = new Float64Array(sources.length);
  const met = new Uint32Array(sources.length + 1);
  return ({ ids, values }, similarity) => {
    let count = 0;
    for (let i = 0; i < ids.length; i++) {
      const list = postings.get(ids[i]);
      if (list) count = addProducts(list, values[i], products, met, count);
    }
    return takeBest(met.subarray(0, count), products, similarity);
  };
}

interface Postings {
  sources: number[];
  values: number[];
}

/** A source is in the first `count` of `met` exactly when its product is not 0. */
function addProducts(
  list: Postings,
  value: number,
  products: Float64Array,
  met: Uint32Array,
  count: number,
): number {
  const { sources, values } = list;
  let end = count;
  for (let i = 0; i < sources.length; i++) {
    met[end] = sources[i];
    end += Number(products[sources[i]] === 0);
    products[sources[i]] += value * values[i];
  }
  return end;
}

function takeBest(met: Uint32Array, products: Float64Array, similarity: Similarity): Nearest {
  let index = -1;
  let best = 0;
  for (let i = 0; i < met.length; i++) {
    const value = similarity(products[met[i]], met[i]);
    if (value > best || (value === best && met[i] < index)) {
      index = met[i];
      best = value;
    }
    products[met[i]] = 0;
  }
  return { index: index < 0 ? null : index, similarity: best };
}

/** A sparse vector. Its ids ascend. */
export interface Vector {
  ids: ArrayLike<number>;
  values: ArrayLike<number>;
}

/** How often each id occurs. */
export function countsOf(occurrences: number[]): { ids: number[]; values: number[] } {
  const ids: number[] = [];
  const values: number[] = [];
  const sorted = new Uint32Array(occurrences).sort();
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

/** Indexes the sources, so that a query meets only those that share an id with it. Ties go to the first. */
export function nearestFinder(
  sources: readonly Vector[],
): (query: Vector, similarity: (product: number, source: number) => number) => Nearest {
  const postings = new Map<number, number[]>();
  const seen = new Set<string>();
  sources.forEach(({ ids, values }, source) => {
    // A repeat can never win a tie, and a text of nothing but repeats would take quadratic time.
    const key = `${ids}/${values}`;
    if (seen.has(key)) return;
    seen.add(key);
    for (let i = 0; i < ids.length; i++) {
      if (!postings.get(ids[i])?.push(source, values[i])) postings.set(ids[i], [source, values[i]]);
    }
  });
  const products = new Float64Array(sources.length);
  return ({ ids, values }, similarity) => {
    const met: number[] = [];
    for (let i = 0; i < ids.length; i++) {
      const list = postings.get(ids[i]) ?? [];
      for (let j = 0; j < list.length; j += 2) {
        if (products[list[j]] === 0) met.push(list[j]);
        products[list[j]] += values[i] * list[j + 1];
      }
    }
    const best: Nearest = { index: null, similarity: 0 };
    for (const index of met) {
      const value = similarity(products[index], index);
      if (value > best.similarity || (value === best.similarity && index < (best.index ?? 0))) {
        best.index = index;
        best.similarity = value;
      }
      products[index] = 0;
    }
    return best;
  };
}

/** A sparse vector. Its ids ascend. */
export interface Vector {
  ids: number[];
  values: number[];
}

/** A typed array sorts far faster than a plain one but is slow to make, so a list this short is sorted by hand. */
const SHORT = 48;

export function insertSorted(sorted: number[], length: number, value: number): void {
  let i = length;
  for (; i > 0 && sorted[i - 1] > value; i--) sorted[i] = sorted[i - 1];
  sorted[i] = value;
}

/** One typed array serves every list of middling length. */
const scratch = new Uint32Array(4096);

/** The result may be overwritten by the next call. */
function sortedCopy(ids: number[]): ArrayLike<number> {
  if (ids.length > scratch.length) return new Uint32Array(ids).sort();
  if (ids.length > SHORT) {
    scratch.set(ids);
    return scratch.subarray(0, ids.length).sort();
  }
  const sorted = ids.slice();
  for (let i = 1; i < ids.length; i++) insertSorted(sorted, i, ids[i]);
  return sorted;
}

/** How often each id occurs. */
export function countsOf(occurrences: number[]): Vector {
  const ids: number[] = [];
  const values: number[] = [];
  const sorted = sortedCopy(occurrences);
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

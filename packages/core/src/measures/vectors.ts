/** A sparse vector. Its ids ascend. */
export interface Vector {
  ids: number[];
  values: number[];
}

/** A typed array sorts far faster than a plain one but is slow to make, so one serves every short list. */
const scratch = new Uint32Array(4096);

function sortedCopy(ids: number[]): Uint32Array {
  if (ids.length > scratch.length) return new Uint32Array(ids).sort();
  scratch.set(ids);
  return scratch.subarray(0, ids.length).sort();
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

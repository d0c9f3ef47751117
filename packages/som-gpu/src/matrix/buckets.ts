/** How often each of the keys 0 to `size` − 1 occurs. */
export function tally(keys: ArrayLike<number>, size: number): Uint32Array {
  const counts = new Uint32Array(size);
  for (let i = 0; i < keys.length; i++) counts[keys[i]]++;
  return counts;
}

/** Where each bucket starts when buckets of these sizes lie end to end, and then where the last ends. */
export function startsOf(sizes: Uint32Array): Uint32Array {
  const starts = new Uint32Array(sizes.length + 1);
  for (let i = 0; i < sizes.length; i++) starts[i + 1] = starts[i] + sizes[i];
  return starts;
}

/** A stable counting sort: `order` lists the indices of key k from `starts[k]` up to `starts[k + 1]`. */
export function bucketed(keys: ArrayLike<number>, size: number): { starts: Uint32Array; order: Uint32Array } {
  const starts = startsOf(tally(keys, size));
  const next = starts.slice();
  const order = new Uint32Array(keys.length);
  for (let i = 0; i < keys.length; i++) order[next[keys[i]]++] = i;
  return { starts, order };
}

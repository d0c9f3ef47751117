/** Each hash has the value at its index. */
export interface Pairs {
  hashes: Uint32Array;
  values: Uint32Array;
}

/** Three digits cover a hash, and the counts of one fit the fastest cache. */
const DIGIT_BITS = 11;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;

const roomFor = ({ length }: Uint32Array): Pairs => ({
  hashes: new Uint32Array(length),
  values: new Uint32Array(length),
});

/** Pairs with one hash keep their order. The given arrays are used as room, and hold nothing of use afterwards. */
export function sortByHash(pairs: Pairs): Pairs {
  let [from, to] = [pairs, roomFor(pairs.hashes)];
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    sortByDigit(from, to, shift);
    [from, to] = [to, from];
  }
  return from;
}

/** A counting sort. It is stable, so the order of the lower digits survives. */
function sortByDigit(
  { hashes, values }: Pairs,
  { hashes: newHashes, values: newValues }: Pairs,
  shift: number,
): void {
  const next = new Uint32Array(DIGIT_MASK + 2);
  for (let i = 0; i < hashes.length; i++) next[((hashes[i] >>> shift) & DIGIT_MASK) + 1]++;
  for (let digit = 1; digit < next.length; digit++) next[digit] += next[digit - 1];
  for (let i = 0; i < hashes.length; i++) {
    const at = next[(hashes[i] >>> shift) & DIGIT_MASK]++;
    newHashes[at] = hashes[i];
    newValues[at] = values[i];
  }
}

/** Each hash once, ascending, and for each given one its index among them. */
export function distinctHashes(given: Uint32Array): { hashes: Uint32Array; indices: Uint32Array } {
  const indices = new Uint32Array(given.length);
  for (let i = 0; i < indices.length; i++) indices[i] = i;
  const { hashes, values } = sortByHash({ hashes: given.slice(), values: indices });
  let count = 0;
  for (let i = 0; i < hashes.length; i++) {
    if (count === 0 || hashes[i] !== hashes[count - 1]) hashes[count++] = hashes[i];
    indices[values[i]] = count - 1;
  }
  return { hashes: hashes.subarray(0, count), indices };
}

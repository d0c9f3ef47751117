// A block holds pairs of 32-bit numbers, sorted: first all their hashes, then all their values.
import { type Bytes, bufferOf } from '../database/tables.ts';

/** About 4 KB. Smaller blocks would slow a class, which reads most of them, and larger ones a single essay. */
const PAIRS_A_BLOCK = 512;

export const blocksFor = (pairs: number): number => Math.ceil(pairs / PAIRS_A_BLOCK) || 1;

/** Blocks divide the range of hashes evenly. */
export const blockOf = (hash: number, blockCount: number): number =>
  Math.floor((hash / 2 ** 32) * blockCount);

export function halvesOf(block: Uint32Array): [hashes: Uint32Array, values: Uint32Array] {
  return [block.subarray(0, block.length / 2), block.subarray(block.length / 2)];
}

/** Sorts pairs into blocks. `forEachPair` is called twice: once to count, once to place. */
export function sortIntoBlocks(
  blockCount: number,
  forEachPair: (visit: (value: number, hash: number) => void) => void,
): Uint32Array[] {
  const ends = new Uint32Array(blockCount + 1);
  forEachPair((_, hash) => ends[blockOf(hash, blockCount) + 1]++);
  for (let block = 0; block < blockCount; block++) ends[block + 1] += ends[block];
  const words = new Uint32Array(2 * ends[blockCount]);
  forEachPair((value, hash) => {
    const at = 2 * ends[blockOf(hash, blockCount)]++;
    words[at] = value;
    words[at + 1] = hash;
  });
  // Read as one little-endian number, a pair sorts by hash and then by value.
  const pairs = new BigUint64Array(words.buffer);
  return Array.from({ length: blockCount }, (_, i) => {
    const [from, to] = [ends[i - 1] ?? 0, ends[i]];
    pairs.subarray(from, to).sort();
    const block = words.subarray(2 * from, 2 * to);
    const sorted = block.slice();
    for (let pair = 0; pair < to - from; pair++) {
      block[pair] = sorted[2 * pair + 1];
      block[to - from + pair] = sorted[2 * pair];
    }
    return block;
  });
}

export const bytesOf = (words: Uint32Array): Buffer =>
  Buffer.from(words.buffer, words.byteOffset, words.byteLength);

export function wordsOf(bytes: Bytes): Uint32Array {
  const buffer = bufferOf(bytes);
  const aligned = buffer.byteOffset % 4 === 0 ? buffer : new Uint8Array(buffer);
  return new Uint32Array(aligned.buffer, aligned.byteOffset, aligned.length >>> 2);
}

// A block holds pairs of 32-bit numbers, sorted: first all their hashes, then all their values.
import { type Bytes, bufferOf } from '../database/tables.ts';
import type { Pairs } from './hashes.ts';

/** About 4 KB. Smaller blocks would slow a class, which reads most of them, and larger ones a single essay. */
const PAIRS_A_BLOCK = 512;

export const blocksFor = (pairs: number): number => Math.ceil(pairs / PAIRS_A_BLOCK) || 1;

/** Blocks divide the range of hashes evenly. Of ascending hashes, block b has those from starts[b] up to starts[b + 1]. */
export function blockStarts(hashes: Uint32Array, blockCount: number): Uint32Array {
  const starts = new Uint32Array(blockCount + 1);
  for (let block = 1, i = 0; block <= blockCount; block++) {
    const least = (block * 2 ** 32) / blockCount;
    while (i < hashes.length && hashes[i] < least) i++;
    starts[block] = i;
  }
  return starts;
}

export function halvesOf(block: Uint32Array): [hashes: Uint32Array, values: Uint32Array] {
  return [block.subarray(0, block.length / 2), block.subarray(block.length / 2)];
}

/** Takes sorted pairs. */
export function blocksOf({ hashes, values }: Pairs, blockCount: number): Uint32Array[] {
  const starts = blockStarts(hashes, blockCount);
  const words = new Uint32Array(2 * hashes.length);
  return Array.from({ length: blockCount }, (_, block) => {
    const [from, to] = [starts[block], starts[block + 1]];
    words.set(hashes.subarray(from, to), 2 * from);
    words.set(values.subarray(from, to), from + to);
    return words.subarray(2 * from, 2 * to);
  });
}

export const bytesOf = (words: Uint32Array): Buffer =>
  Buffer.from(words.buffer, words.byteOffset, words.byteLength);

export function wordsOf(bytes: Bytes): Uint32Array {
  const buffer = bufferOf(bytes);
  const aligned = buffer.byteOffset % 4 === 0 ? buffer : new Uint8Array(buffer);
  return new Uint32Array(aligned.buffer, aligned.byteOffset, aligned.length >>> 2);
}

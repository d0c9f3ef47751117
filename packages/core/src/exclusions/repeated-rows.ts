// A row is a few content words, one after another. Counting rows by hash shows cheaply which few could be common.
import { hashPair } from '../document/pair-numbering.ts';
import type { Corpus } from '../matching/corpus.ts';
import { REACH } from '../matching/seeds.ts';

export interface Rows {
  /** By row, in ascending order. */
  positions: Uint32Array;
  /** By row: its place in `counts`. */
  hashes: Uint32Array;
  /** All zero. */
  counts: Uint8ClampedArray;
}

/** The rows of three or four words, from a position on, that may occur more than once. */
export function repeatedRows({ content, seeds: { seedAt } }: Corpus, first: number, length: 3 | 4): Rows {
  const end = content.term.length - length + 1;
  const room = new Uint32Array(content.term.length);
  const positions = room.subarray(0, listRepeated(seedAt, first, end, length - 2, room));
  const shift = Math.clz32(Math.max(1, content.term.length - first));
  const hashes = hashRows(seedAt, positions, length - 2, shift);
  return { positions, hashes, counts: new Uint8ClampedArray(2 ** (32 - shift)) };
}

/**
 * A row's first and last pairs must be repeated seeds. So must its first word with its last, which also keeps it inside
 * one text. `toLast` leads from the first pair to the last. A branch would go either way at random.
 */
function listRepeated(
  seedAt: Uint32Array,
  first: number,
  end: number,
  toLast: number,
  into: Uint32Array,
): number {
  let count = 0;
  for (let p = first; p < end; p++) {
    const slot = REACH * p;
    into[count] = p;
    count += +(seedAt[slot] !== 0) & +(seedAt[slot + toLast] !== 0) & +(seedAt[slot + REACH * toLast] !== 0);
  }
  return count;
}

function hashRows(seedAt: Uint32Array, positions: Uint32Array, toLast: number, shift: number): Uint32Array {
  const hashes = new Uint32Array(positions.length);
  for (let i = 0; i < hashes.length; i++)
    hashes[i] = hashPair(seedAt[REACH * positions[i]], seedAt[REACH * (positions[i] + toLast)]) >>> shift;
  return hashes;
}

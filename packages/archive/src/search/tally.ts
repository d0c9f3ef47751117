import { lowerBound } from '@dittograph/core';
import { inChunks } from '../database/tables.ts';
import { blockOf, halvesOf } from '../runs/blocks.ts';

/** Gives the blocks with these numbers. */
export type BlockReader = (numbers: number[]) => Promise<Uint32Array[]>;

/** A bucket holds about two to this power of the hashes. */
const BUCKET_BITS = 3;

/** Few of a block's hashes are wanted, so they are passed over this many at a time. */
const STRIDE = 8;

/** The distinct hashes that a search asks about, with their uses so far. */
export class Tally {
  readonly hashes: Uint32Array;
  readonly uses: Int32Array;
  /** By the top bits of a hash: the index of the first hash with those or higher ones. */
  readonly #starts: Uint32Array;
  readonly #shift: number;

  /** Hashes are spread evenly, so a counting sort by their top bits leaves only a few in each bucket. */
  constructor(given: Uint32Array) {
    const shift = Math.min(31, Math.clz32(given.length) + BUCKET_BITS);
    const starts = new Uint32Array(2 ** (32 - shift) + 1);
    for (let i = 0; i < given.length; i++) starts[(given[i] >>> shift) + 1]++;
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
    const [hashes, ends] = [new Uint32Array(given.length), starts.slice()];
    for (let i = 0; i < given.length; i++) hashes[ends[given[i] >>> shift]++] = given[i];

    let count = 0;
    for (let bucket = 0; bucket + 1 < starts.length; bucket++) {
      const [from, first] = [starts[bucket], count];
      for (let i = from; i < ends[bucket]; i++) count = insertOnce(hashes, first, count, hashes[i]);
      starts[bucket] = first;
    }
    starts[starts.length - 1] = count;
    [this.hashes, this.uses] = [hashes.subarray(0, count), new Int32Array(count)];
    [this.#starts, this.#shift] = [starts, shift];
  }

  indexOf(hash: number): number {
    const bucket = hash >>> this.#shift;
    return lowerBound(this.hashes, hash, this.#starts[bucket], this.#starts[bucket + 1]);
  }

  /** Visits each hash that a run has, with the range of its values. Reads only the blocks that could hold one. */
  async lookUp(blockCount: number, read: BlockReader, visit: Visit): Promise<void> {
    const wanted = this.hashes;
    const needed: number[] = [];
    for (let i = 0; i < wanted.length; i++) {
      const block = blockOf(wanted[i], blockCount);
      if (needed[needed.length - 1] !== block) needed.push(block);
    }
    let index = 0;
    for (const numbers of inChunks(needed)) {
      for (const [i, block] of (await read(numbers)).entries()) {
        const first = index;
        while (index < wanted.length && blockOf(wanted[index], blockCount) === numbers[i]) index++;
        visitBlock(wanted, first, index, block, visit);
      }
    }
  }
}

type Visit = (index: number, values: Uint32Array, from: number, to: number) => void;

/** Both lists ascend, so one pass over the block finds all that are wanted. */
function visitBlock(wanted: Uint32Array, first: number, end: number, block: Uint32Array, visit: Visit): void {
  const [hashes, values] = halvesOf(block);
  for (let index = first, to = 0; index < end; index++) {
    let from = to;
    while (from + STRIDE < hashes.length && hashes[from + STRIDE] < wanted[index]) from += STRIDE;
    while (from < hashes.length && hashes[from] < wanted[index]) from++;
    to = from;
    while (to < hashes.length && hashes[to] === wanted[index]) to++;
    if (to > from) visit(index, values, from, to);
  }
}

/** Adds a value to the ascending stretch from `first` up to `end`, unless it is there. Gives the new end. */
function insertOnce(sorted: Uint32Array, first: number, end: number, value: number): number {
  let at = end;
  while (at > first && sorted[at - 1] > value) at--;
  if (at > first && sorted[at - 1] === value) return end;
  for (let i = end; i > at; i--) sorted[i] = sorted[i - 1];
  sorted[at] = value;
  return end + 1;
}

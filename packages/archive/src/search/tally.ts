import { lowerBound } from '@dittograph/core';
import { inChunks } from '../database/tables.ts';
import { blockOf, halvesOf } from '../runs/blocks.ts';
import { firstOfEach } from '../runs/run.ts';

/** Gives the blocks with these numbers. */
export type BlockReader = (numbers: number[]) => Promise<Uint32Array[]>;

/** The distinct hashes that a search asks about, with their uses so far. */
export class Tally {
  readonly hashes: Uint32Array;
  readonly uses: Int32Array;

  constructor(hashes: Uint32Array) {
    const sorted = hashes.toSorted();
    this.hashes = Uint32Array.from(firstOfEach(sorted), (i) => sorted[i]);
    this.uses = new Int32Array(this.hashes.length);
  }

  indexOf(hash: number): number {
    return lowerBound(this.hashes, hash);
  }

  /** Visits each hash that a run has, with the range of its values. Reads only the blocks that could hold one. */
  async lookUp(
    blockCount: number,
    read: BlockReader,
    visit: (index: number, values: Uint32Array, from: number, to: number) => void,
  ): Promise<void> {
    const wanted = this.hashes;
    const needed: number[] = [];
    for (const hash of wanted) {
      const block = blockOf(hash, blockCount);
      if (needed.at(-1) !== block) needed.push(block);
    }
    let index = 0;
    for (const numbers of inChunks(needed)) {
      for (const [i, block] of (await read(numbers)).entries()) {
        const [hashes, values] = halvesOf(block);
        for (; index < wanted.length && blockOf(wanted[index], blockCount) === numbers[i]; index++) {
          const from = lowerBound(hashes, wanted[index]);
          if (hashes[from] === wanted[index])
            visit(index, values, from, lowerBound(hashes, wanted[index] + 1, from));
        }
      }
    }
  }
}

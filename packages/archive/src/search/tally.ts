import { inChunks } from '../database/tables.ts';
import { blockStarts } from '../runs/blocks.ts';
import { distinctHashes } from '../runs/hashes.ts';

/** Gives the blocks with these numbers. */
export type BlockReader = (numbers: number[]) => Promise<Uint32Array[]>;

/** Few of a block's hashes are wanted, so they are passed over this many at a time. */
const STRIDE = 8;

/** The distinct hashes that a search asks about, with their uses so far. */
export class Tally {
  readonly hashes: Uint32Array;
  readonly uses: Int32Array;
  /** By given hash: its index among the distinct ones. */
  readonly indices: Uint32Array;

  constructor(given: Uint32Array) {
    const { hashes, indices } = distinctHashes(given);
    [this.hashes, this.indices, this.uses] = [hashes, indices, new Int32Array(hashes.length)];
  }

  /** Visits each hash that a run has, with the range of its values. Reads only the blocks that could hold one. */
  async lookUp(blockCount: number, read: BlockReader, visit: Visit): Promise<void> {
    const starts = blockStarts(this.hashes, blockCount);
    const needed: number[] = [];
    for (let block = 0; block < blockCount; block++)
      if (starts[block] < starts[block + 1]) needed.push(block);
    for (const numbers of inChunks(needed)) {
      for (const [i, block] of (await read(numbers)).entries())
        visitBlock(this.hashes, starts[numbers[i]], starts[numbers[i] + 1], block, visit);
    }
  }
}

/** For each index into the tally, its uses. An index of −1 has none. */
export function usesOfEach({ uses }: Tally, indices: Int32Array | Uint32Array): Uint32Array {
  const each = new Uint32Array(indices.length);
  for (let i = 0; i < each.length; i++) if (indices[i] >= 0) each[i] = uses[indices[i]];
  return each;
}

/** The values of the hash at `index` are `block[from]` up to `block[to]`. */
type Visit = (index: number, block: Uint32Array, from: number, to: number) => void;

/** Both lists ascend, so one pass over the block finds all that are wanted. */
function visitBlock(wanted: Uint32Array, first: number, end: number, block: Uint32Array, visit: Visit): void {
  const pairs = block.length >>> 1;
  for (let index = first, to = 0; index < end; index++) {
    const hash = wanted[index];
    let from = to;
    while (from + STRIDE < pairs && block[from + STRIDE] < hash) from += STRIDE;
    while (from < pairs && block[from] < hash) from++;
    to = from;
    while (to < pairs && block[to] === hash) to++;
    if (to > from) visit(index, block, pairs + from, pairs + to);
  }
}

import { MapError } from '../map-error.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import { type Memory, sharedMemory } from './cpu-program.ts';
import type { Capacity } from './device.ts';

/** Cells in a slab, and lines in a block, as in assembly/slab.ts. */
export const SLAB = 32;
const BLOCK = 128;

const PAGE = 65_536;
const MOST_BYTES = 65_535 * PAGE;

/** The addresses of one thread's own arrays. */
export type Scratch = Record<'packed' | 'vectors' | 'totals' | 'dots' | 'winners', number>;

type Shared =
  | 'taken'
  | 'rowStarts'
  | 'entries'
  | 'groups'
  | 'order'
  | 'sumStarts'
  | 'sumEnds'
  | 'sums'
  | 'weights'
  | 'lengths';

export interface CpuMemory {
  memory: Memory;
  /** The addresses of the arrays that all threads use. */
  shared: Record<Shared, number>;
  /** One for each thread, of as many as fit. */
  scratches: Scratch[];
}

export function allocate(matrix: SparseMatrix, sumEntries: number, capacity: Capacity): CpuMemory {
  let top = 0;
  // Aligned to cache lines, so that threads share none.
  const take = (words: number): number => {
    const address = top;
    top += Math.ceil(words / SLAB) * SLAB * 4;
    return address;
  };
  const shared = {
    taken: take(1),
    rowStarts: take(matrix.rows + 1),
    entries: take(2 * matrix.values.length),
    groups: take(matrix.rows),
    order: take(matrix.rows),
    sumStarts: take(matrix.columns + 1),
    sumEnds: take(matrix.columns + 1),
    sums: take(2 * sumEntries),
    weights: take(capacity.vectors * capacity.groups),
    lengths: take(capacity.vectors),
  };
  const scratches: Scratch[] = [];
  let used = top;
  while (scratches.length < Math.min(capacity.threads, capacity.vectors / SLAB)) {
    const scratch = {
      packed: take(SLAB * capacity.groups),
      vectors: take(SLAB * matrix.columns),
      totals: take(2 * SLAB),
      dots: take(SLAB * BLOCK),
      winners: take(4 * matrix.rows),
    };
    if (top > MOST_BYTES) break;
    scratches.push(scratch);
    used = top;
  }
  if (scratches.length === 0) {
    const needed = (top / 2 ** 30).toFixed(1);
    throw new MapError(`This matrix needs ${needed} GB in the CPU kernels, and their limit is 4 GB.`);
  }
  return { memory: sharedMemory(Math.ceil(used / PAGE)), shared, scratches };
}

import { readFileSync } from 'node:fs';
import { KERNELS_URL } from '../built-files.ts';
import { bucketed, startsOf, tally } from '../matrix/buckets.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import { allocate, type Scratch, SLAB } from './cpu-memory.ts';
import { type Call, compile } from './cpu-program.ts';
import { thisThread, workerThread } from './cpu-thread.ts';
import type { Capacity, Mixture, SparseKernels } from './device.ts';
import { mergeWinners, noWinners } from './winners.ts';

let compiled: object | undefined;

/**
 * Threads take slabs of cells in turn. A slab's arithmetic does not depend on who does it, so the
 * result is the same for any number of threads.
 */
export async function loadCpuKernels(matrix: SparseMatrix, capacity: Capacity): Promise<SparseKernels> {
  const { rows, columns } = matrix;
  const sumStarts = startsOf(tally(matrix.columnIds, columns).map((uses) => Math.min(uses, capacity.groups)));
  const { memory, shared, scratches } = allocate(matrix, sumStarts[columns], capacity);
  const integers = (address: number, length: number) => new Uint32Array(memory.buffer, address, length);
  const floats = (address: number, length: number) => new Float32Array(memory.buffer, address, length);

  integers(shared.rowStarts, rows + 1).set(matrix.rowStarts);
  integers(shared.sumStarts, columns + 1).set(sumStarts);
  interleave(matrix, integers(shared.entries, 2 * matrix.values.length));

  compiled ??= compile(readFileSync(KERNELS_URL));
  const program = { module: compiled, memory };
  const threads = scratches.map(() => (scratches.length > 1 ? workerThread : thisThread)(program));

  /** Builds the mixture's vectors slab by slab, and runs `more` while each slab is at hand. */
  async function eachSlab(mixture: Mixture, more: (own: Scratch, first: number, count: number) => Call[]) {
    const { weights, groupCount } = mixture;
    const vectors = weights.length / groupCount;
    const sumEnds = integers(shared.sumEnds, columns + 1);
    sumByGroup(matrix, mixture, sumStarts, sumEnds, integers(shared.sums, 2 * sumStarts[columns]));
    floats(shared.weights, capacity.vectors * capacity.groups).set(weights);
    let next = 0;
    const work = async (own: Scratch, thread: number): Promise<void> => {
      while (next < vectors) {
        capacity.signal?.throwIfAborted();
        const [first, count] = [next, Math.min(SLAB, vectors - next)];
        const sums = [shared.sumStarts, shared.sumEnds, shared.sums, columns];
        next += SLAB;
        await threads[thread].run([
          ['pack', shared.weights + 4 * first * groupCount, count, groupCount, own.packed],
          ['mix', ...sums, own.packed, own.vectors, own.totals, shared.lengths + 4 * first],
          ...more(own, first, count),
        ]);
      }
    };
    await Promise.all(scratches.map(work));
    return floats(shared.lengths, vectors).slice();
  }

  return {
    async nearest(mixture) {
      const found = scratches.map((own) => floats(own.winners, 4 * rows).fill(Infinity));
      const queries = [shared.rowStarts, shared.entries, rows];
      await eachSlab(mixture, (own, first, count) => [
        ['search', ...queries, own.vectors, shared.lengths + 4 * first, first, count, own.dots, own.winners],
      ]);
      return found.reduce(mergeWinners, noWinners(rows));
    },
    squaredLengths: (mixture) => eachSlab(mixture, () => []),
    async close() {
      await Promise.all(threads.map((thread) => thread.close()));
    },
  };
}

const asFloats = (words: Uint32Array) => new Float32Array(words.buffer, words.byteOffset, words.length);

/** Writes the entries as (column, value) pairs. */
function interleave({ columnIds, values }: SparseMatrix, pairs: Uint32Array): void {
  const pairValues = asFloats(pairs);
  for (let entry = 0; entry < values.length; entry++) {
    pairs[2 * entry] = columnIds[entry];
    pairValues[2 * entry + 1] = values[entry];
  }
}

/** Lists each column's (group, sum) pairs. Rows come group by group, so only a list's last pair grows. */
function sumByGroup(
  { rowStarts, columnIds, values }: SparseMatrix,
  { groups, groupCount }: Mixture,
  starts: Uint32Array,
  ends: Uint32Array,
  pairs: Uint32Array,
): void {
  const sums = asFloats(pairs);
  ends.set(starts);
  for (const row of bucketed(groups, groupCount).order) {
    const group = groups[row];
    for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) {
      const column = columnIds[entry];
      const end = ends[column];
      if (end > starts[column] && pairs[2 * end - 2] === group) {
        sums[2 * end - 1] += values[entry];
      } else {
        pairs[2 * end] = group;
        sums[2 * end + 1] = values[entry];
        ends[column] = end + 1;
      }
    }
  }
}

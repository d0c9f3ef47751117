import { readFileSync } from 'node:fs';
import { KERNELS_URL } from '../built-files.ts';
import { bucketed, startsOf, tally } from '../matrix/buckets.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import { allocate, type Scratch, SLAB } from './cpu-memory.ts';
import { type Call, compile } from './cpu-program.ts';
import { thisThread, workerThread } from './cpu-thread.ts';
import { type Capacity, type Mixture, type SparseKernels, vectorCount } from './device.ts';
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
  const program = { module: compiled, memory, taken: integers(shared.taken, 1) };
  const threads = scratches.map((_, i) =>
    i === 0 ? thisThread(program, capacity.signal) : workerThread(program),
  );

  /** Each thread is told how it would do every task, and does those that it gets to first. */
  function share(among: Scratch[], tasksFor: (own: Scratch) => Call[][]): Promise<unknown> {
    Atomics.store(program.taken, 0, 0);
    return Promise.all(among.map((own, i) => threads[i].share(tasksFor(own))));
  }

  const entries = [shared.rowStarts, shared.entries, rows];
  const sums = [shared.sumStarts, shared.sumEnds, shared.sums, columns];
  let summed: Int32Array | undefined;

  /** Builds the mixture's vectors slab by slab, and runs `more` while each slab is at hand. */
  async function eachSlab(mixture: Mixture, more: (own: Scratch, first: number, count: number) => Call[]) {
    const { groups, groupCount, weights } = mixture;
    const vectors = vectorCount(mixture);
    if (groups !== summed) {
      summed = groups;
      integers(shared.groups, rows).set(groups);
      integers(shared.order, rows).set(bucketed(groups, groupCount).order);
      await share([scratches[0]], () => [[['sumByGroup', ...entries, shared.order, shared.groups, ...sums]]]);
    }
    floats(shared.weights, capacity.vectors * capacity.groups).set(weights);
    await share(scratches, (own) =>
      Array.from({ length: Math.ceil(vectors / SLAB) }, (_, slab) => {
        const first = slab * SLAB;
        const count = Math.min(SLAB, vectors - first);
        return [
          ['pack', shared.weights + 4 * first * groupCount, count, groupCount, own.packed],
          ['mix', ...sums, own.packed, own.vectors, own.totals, shared.lengths + 4 * first],
          ...more(own, first, count),
        ];
      }),
    );
    return floats(shared.lengths, vectors).slice();
  }

  return {
    async nearest(mixture) {
      const found = scratches.map((own) => floats(own.winners, 4 * rows).fill(Infinity));
      await eachSlab(mixture, (own, first, count) => [
        ['search', ...entries, own.vectors, shared.lengths + 4 * first, first, count, own.dots, own.winners],
      ]);
      return found.reduce(mergeWinners, noWinners(rows));
    },
    squaredLengths: (mixture) => eachSlab(mixture, () => []),
    async close() {
      await Promise.all(threads.map((thread) => thread.close()));
    },
  };
}

/** Writes the entries as (column, value) pairs. */
function interleave({ columnIds, values }: SparseMatrix, pairs: Uint32Array): void {
  const pairValues = new Float32Array(pairs.buffer, pairs.byteOffset, pairs.length);
  for (let entry = 0; entry < values.length; entry++) {
    pairs[2 * entry] = columnIds[entry];
    pairValues[2 * entry + 1] = values[entry];
  }
}

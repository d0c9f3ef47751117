// Long work is cut into batches that any thread may do, in any order. Core starts no thread: a host lends it a crew.

/** Work on batches. All that it is given and gives back is plain data, and large arrays lie in shared memory. */
export interface Routine<Common, Batch, Result> {
  /** Another thread finds the routine by this. */
  name: string;
  /** Called once on each thread that takes part, with what all batches need. */
  start(common: Common): (batch: Batch) => Result | Promise<Result>;
}

/** Awaited after each batch that this thread does. It cancels the work by throwing. */
export type OnBatch = (done: number, total: number) => Promise<void> | undefined;

export interface Crew {
  /**
   * Other threads begin at once, so the caller may do something else first. `finish` does the batches that are left on
   * this thread, and gives all results in order.
   */
  begin<Common, Batch, Result>(
    routine: Routine<Common, Batch, Result>,
    common: Common,
    batches: readonly Batch[],
  ): { finish(onBatch?: OnBatch): Promise<Result[]> };
}

/** The calling thread does everything. */
export const alone: Crew = {
  begin: (routine, common, batches) => ({
    async finish(onBatch) {
      if (batches.length === 0) return [];
      const work = routine.start(common);
      const results = [];
      for (const batch of batches) {
        results.push(await work(batch));
        await onBatch?.(results.length, batches.length);
      }
      return results;
    },
  }),
};

/** About 40 essays, or ten milliseconds of work. A crew goes by the number of batches in starting threads. */
export const CHARACTERS_A_BATCH = 100_000;
/** The same in content words. */
export const POSITIONS_A_BATCH = 8000;

/** Cuts a list after each item that brings a batch up to this size. */
export function batchesOf<T>(items: Iterable<T>, sizeOf: (item: T) => number, size: number): T[][] {
  const batches: T[][] = [];
  let filled = Infinity;
  for (const item of items) {
    if (filled >= size) {
      batches.push([]);
      filled = 0;
    }
    batches[batches.length - 1].push(item);
    filled += sizeOf(item);
  }
  return batches;
}

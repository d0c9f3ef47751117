/** One worker's share of some work. It goes through it from the front, while the calling thread comes from the back. */
export interface Share {
  routine: string;
  common: unknown;
  batches: [index: number, batch: unknown][];
  /** By batch, in shared memory: who has taken it. */
  takers: Uint8Array;
}

/** The batches that the worker did. */
export type Results = [index: number, result: unknown][];

export const NOBODY = 0;
export const CALLER = 1;
export const WORKER = 2;

/** Each batch is given to the first who asks. */
export const take = (takers: Uint8Array, index: number, taker: number): boolean =>
  Atomics.compareExchange(takers, index, NOBODY, taker) === NOBODY;

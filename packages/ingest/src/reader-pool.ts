import type { Piscina } from 'piscina';
import type { Source } from './formats/identify.ts';
import { inMegabytes, LIMITS } from './limits.ts';
import type { Outcome } from './reader-thread.ts';
import { tooLarge } from './refusal.ts';
import type { TableSource } from './tables/read-table.ts';

/** Runs parsers on other threads, where one that hangs or runs out of memory can be ended alone. */
export class ReaderPool {
  readonly #threads: number;
  readonly #seconds: number;
  readonly #running = new Set<Promise<unknown>>();
  #piscina?: Promise<Piscina<Source | TableSource, Outcome>>;

  constructor(threads: number, secondsPerFile: number) {
    this.#threads = threads;
    this.#seconds = secondsPerFile;
  }

  /** Waiting for a free thread before each read bounds memory, and keeps queueing off a file's clock. */
  async vacancy(): Promise<void> {
    while (this.#running.size >= this.#threads) await Promise.race(this.#running);
  }

  /** Rejects only if the thread itself cannot run, which is no fault of the file's. */
  read(source: Source | TableSource): Promise<Outcome> {
    const reading = this.#run(source).finally(() => this.#running.delete(reading));
    this.#running.add(reading);
    return reading;
  }

  async close(): Promise<void> {
    await (await this.#piscina)?.destroy();
  }

  async #run(source: Source | TableSource): Promise<Outcome> {
    this.#piscina ??= this.#start();
    const piscina = await this.#piscina;
    const signal = AbortSignal.timeout(this.#seconds * 1000);
    try {
      return await piscina.run(source, { signal });
    } catch (error) {
      if (signal.aborted) return tooLarge(`Reading it took more than ${this.#seconds} seconds`);
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      return tooLarge(`Reading it took more than ${inMegabytes(LIMITS.readerBytes)} of memory`);
    }
  }

  async #start(): Promise<Piscina<Source | TableSource, Outcome>> {
    const { Piscina } = await import('piscina');
    return new Piscina({
      filename: new URL('../dist/reader-thread.js', import.meta.url).href,
      minThreads: 1,
      maxThreads: this.#threads,
      idleTimeout: Infinity,
      resourceLimits: { maxOldGenerationSizeMb: LIMITS.readerBytes / 2 ** 20 },
    });
  }
}

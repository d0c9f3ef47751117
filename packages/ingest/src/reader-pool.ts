import { coded } from '@dittograph/core/messages';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Piscina } from 'piscina';
import { builtFile } from './built-files.ts';
import type { Source } from './formats/identify.ts';
import { inMegabytes, LIMITS } from './limits.ts';
import type { Recognition } from './ocr/picture.ts';
import type { OcrJob } from './ocr/read-job.ts';
import { withOcr } from './ocr/with-ocr.ts';
import type { Failure, FileJob, FirstReading, Outcome } from './reader-thread.ts';
import { tooLarge } from './refusal.ts';
import type { TableSource } from './tables/read-table.ts';

/** More parsers than this only wait for the thread that feeds them. OCR can use every core. */
const MOST_PARSERS = 8;

/** Runs parsers on other threads, where one that hangs or runs out of memory can be ended alone. */
export class ReaderPool {
  readonly #threads: number;
  readonly #seconds: number;
  readonly #running = new Set<Promise<unknown>>();
  readonly #limit: LimitFunction;
  readonly #parsers = pLimit(MOST_PARSERS);
  #isClosed = false;
  #piscina?: Promise<Piscina>;

  constructor(threads: number, secondsPerFile: number) {
    this.#threads = threads;
    this.#seconds = secondsPerFile;
    this.#limit = pLimit(threads);
  }

  /** Waiting for a free thread before each read bounds memory. */
  async vacancy(): Promise<void> {
    while (this.#running.size >= this.#threads) await Promise.race(this.#running);
  }

  /**
   * Rejects only if the thread itself cannot run, which is no fault of the file's. `onPicture` hears of each share
   * of the file that OCR has read.
   */
  read(source: Source | TableSource, onPicture: (share: number) => void = () => {}): Promise<Outcome> {
    const reading = this.#readWhole(source, onPicture).finally(() => this.#running.delete(reading));
    this.#running.add(reading);
    return reading;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#piscina)?.destroy();
  }

  async #readWhole(source: Source | TableSource, onPicture: (share: number) => void): Promise<Outcome> {
    const first = await this.#parsers(() => this.#inTurn<Outcome | FirstReading>(source));
    if (!('pictures' in first)) return first;
    const recognise = (job: OcrJob) => this.#inTurn<Recognition>(job);
    const readAgain = (known: FileJob['known']) => this.#inTurn<Outcome>({ ...source, known });
    return withOcr(source, first, { recognise, readAgain }, onPicture);
  }

  /** A job's clock starts only when a thread is free for it. */
  #inTurn<Result>(job: FileJob | OcrJob): Promise<Result | Failure> {
    return this.#limit(() => this.#run<Result>(job));
  }

  async #run<Result>(job: FileJob | OcrJob): Promise<Result | Failure> {
    if (this.#isClosed) throw new Error('Reading was stopped.');
    this.#piscina ??= this.#start();
    const piscina = await this.#piscina;
    const signal = AbortSignal.timeout(this.#seconds * 1000);
    try {
      return await piscina.run(job, { signal });
    } catch (error) {
      if (signal.aborted) return tooLarge(coded('over-time', { most: this.#seconds }));
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      return tooLarge(coded('over-memory', { most: inMegabytes(LIMITS.readerBytes) }));
    }
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    return new Piscina({
      filename: builtFile('reader-thread.js').href,
      minThreads: 1,
      maxThreads: this.#threads,
      idleTimeout: Infinity,
      resourceLimits: { maxOldGenerationSizeMb: LIMITS.readerBytes / 2 ** 20 },
    });
  }
}

import { Worker } from 'node:worker_threads';
import { CREW_THREAD } from '../built-files.ts';
import type { Results, Share } from './share.ts';

/** Long enough to last from one batch of documents to the next, with its code compiled. */
const IDLE_MILLISECONDS = 3000;

/**
 * A worker that does its shares in turn. It keeps the process alive only while it is waited for, and ends by itself
 * when it has had no work for a while and is not kept, so nobody has to close it.
 */
export class CrewMember {
  hasEnded = false;
  /** The host's own flags, such as --input-type, can be illegal in a worker. */
  readonly #worker = new Worker(CREW_THREAD, { execArgv: [] });
  readonly #waiting: { resolve(results: Results): void; reject(error: unknown): void }[] = [];
  #idle?: NodeJS.Timeout;

  constructor(isKept: () => boolean) {
    this.#worker.on('message', (results: Results) => {
      this.#waiting.shift()?.resolve(results);
      if (this.#waiting.length > 0) return;
      this.#worker.unref();
      this.#idle = setTimeout(() => isKept() || this.end(), IDLE_MILLISECONDS).unref();
    });
    this.#worker.on('error', (error) => this.end(error));
    // After either of these, results would be awaited for ever.
    this.#worker.on('messageerror', (error) => this.end(error));
    this.#worker.on('exit', () => this.end(new Error('A worker thread ended before its work was done.')));
    this.#worker.unref();
  }

  /** Hands over a share, and gives a function that waits for its results. */
  give(share: Share): () => Promise<Results> {
    clearTimeout(this.#idle);
    this.#worker.postMessage(share);
    let isSettled = false;
    const results = new Promise<Results>((resolve, reject) => this.#waiting.push({ resolve, reject }));
    const settle = (): void => {
      isSettled = true;
    };
    results.then(settle, settle);
    return () => {
      if (!isSettled) this.#worker.ref();
      return results;
    };
  }

  end(reason?: unknown): void {
    this.hasEnded = true;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
    void this.#worker.terminate();
  }
}

import { coded } from '@dittograph/core/server-codes';
import { Piscina } from 'piscina';
import { REQUEST_THREAD } from '../built-files.ts';
import { LIMITS } from '../limits.ts';
import { Problem } from '../problem.ts';
import type { HeavyAnswer, HeavyRequest } from '../request-thread.ts';

const THREADS = 2;
const PATIENCE_MS = 120_000;

export class HeavyWork {
  readonly #pool = new Piscina<HeavyRequest, HeavyAnswer>({
    filename: REQUEST_THREAD.href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 60_000,
  });
  #inHand = 0;

  /** The request is made only once there is room for it, since it may be large. */
  async run(request: () => HeavyRequest | Promise<HeavyRequest>): Promise<Uint8Array<ArrayBuffer>> {
    if (this.#inHand >= LIMITS.heavyRequests) throw new Problem(429, coded('too-busy'), 5);
    this.#inHand++;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    try {
      const answer = await this.#pool.run(await request(), { signal });
      if ('inputError' in answer) throw new Problem(422, answer.inputError);
      return answer;
    } catch (error) {
      throw signal.aborted ? new Problem(503, coded('too-slow')) : error;
    } finally {
      this.#inHand--;
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

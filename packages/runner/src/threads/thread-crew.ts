// A pool that hands out tasks needs its own thread to be free. Here each worker is dealt its batches beforehand, so it
// goes on while the calling thread does a step that cannot be shared. That thread then takes whatever is left.
import { alone, type Crew, type OnBatch, type Routine } from '@dittograph/core';
import { CrewMember } from './crew-member.ts';
import { CALLER, NOBODY, take, WORKER } from './share.ts';

/** With fewer, starting a thread costs more than it saves. */
const LEAST_BATCHES = 16;

/** Each worker costs about 65 MB and saves less time than the one before, so their number grows as a root. */
const workersWorthStarting = (batches: number): number =>
  batches < LEAST_BATCHES ? 0 : Math.floor(Math.sqrt((2 * batches) / LEAST_BATCHES));

export class ThreadCrew implements Crew {
  readonly #mostWorkers: number;
  #members: CrewMember[] = [];
  #isKept = false;

  /** The calling thread is one of them. */
  constructor(threads: number) {
    this.#mostWorkers = threads - 1;
  }

  /** Keeps the workers and their compiled code through the pauses of a job, and frees their memory as it ends. */
  async keptFor<T>(job: () => Promise<T>): Promise<T> {
    this.#isKept = true;
    try {
      return await job();
    } finally {
      this.#isKept = false;
      for (const member of this.#members) member.end();
    }
  }

  begin<Common, Batch, Result>(
    routine: Routine<Common, Batch, Result>,
    common: Common,
    batches: readonly Batch[],
  ): { finish(onBatch?: OnBatch): Promise<Result[]> } {
    const members = this.#membersFor(batches.length);
    if (members.length === 0) return alone.begin(routine, common, batches);
    const takers = new Uint8Array(new SharedArrayBuffer(batches.length));
    const shares = members.map((member, turn) => {
      const dealt = [...batches.entries()].filter(([index]) => index % members.length === turn);
      return { dealt, results: member.give({ routine: routine.name, common, batches: dealt, takers }) };
    });

    async function finish(onBatch?: OnBatch): Promise<Result[]> {
      const all = new Array<Result>(batches.length);
      let work: ReturnType<typeof routine.start> | undefined;
      for (let index = batches.length - 1; index >= 0; index--) {
        if (!take(takers, index, CALLER)) continue;
        work ??= routine.start(common);
        all[index] = await work(batches[index]);
        await onBatch?.(takers.filter((taker) => taker !== NOBODY).length, batches.length);
      }
      // A worker that has taken nothing may still be starting, and is not waited for.
      for (const { results } of shares.filter(({ dealt }) => takers[dealt[0][0]] === WORKER))
        for (const [index, result] of await results()) all[index] = result as Result;
      await onBatch?.(batches.length, batches.length);
      return all;
    }

    return {
      finish: (onBatch) =>
        finish(onBatch).catch((error) => {
          for (const member of members) member.end(error);
          throw error;
        }),
    };
  }

  #membersFor(batches: number): CrewMember[] {
    this.#members = this.#members.filter(({ hasEnded }) => !hasEnded);
    const wanted = Math.min(this.#mostWorkers, workersWorthStarting(batches));
    while (this.#members.length < wanted) this.#members.push(new CrewMember(() => this.#isKept));
    return this.#members.slice(0, Math.max(0, batches - 1));
  }
}

export type Stage = 'reading' | 'analysing' | 'embedding' | 'counting' | 'mapping' | 'labelling';

/** Shares a job's time among its stages, which take turns while batches are read. */
export class Stopwatch {
  readonly seconds: Partial<Record<Stage, number>> = {};
  #last = performance.now();

  /** Gives this stage the time since the last lap. */
  lap(stage: Stage): void {
    const now = performance.now();
    this.seconds[stage] = (this.seconds[stage] ?? 0) + (now - this.#last) / 1000;
    this.#last = now;
  }
}

import { JobRunner } from './job-runner.ts';

/** The runners of one queue. There are only as many as have been busy at once. */
export class Runners {
  readonly #all: JobRunner[] = [];
  /** Each with the department that it served last, and the latest at the end. */
  readonly #idle: { runner: JobRunner; department?: string }[] = [];

  /** Keeps one runner ready for the next job. */
  standBy(): void {
    const runner = this.#added();
    runner.standBy();
    this.#idle.push({ runner });
  }

  /** Prefers the department's last runner, and then the latest: their processes are likely still warm. */
  async lend<T>(department: string, work: (runner: JobRunner) => Promise<T>): Promise<T> {
    const at = this.#idle.findLastIndex((idle) => idle.department === department);
    const runner = this.#idle.splice(at, 1)[0]?.runner ?? this.#added();
    try {
      return await work(runner);
    } finally {
      this.#idle.push({ runner, department });
    }
  }

  close(): void {
    for (const runner of this.#all) runner.close();
  }

  #added(): JobRunner {
    const runner = new JobRunner();
    this.#all.push(runner);
    return runner;
  }
}

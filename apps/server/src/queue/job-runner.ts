import { type ChildProcess, fork } from 'node:child_process';
import { constants, getPriority, setPriority } from 'node:os';
import type { Progress } from '@dittograph/core';
import { JOB_PROCESS } from '../built-files.ts';
import type { Place } from '../database/database.ts';
import type { JobRow } from '../database/tables.ts';
import type { Fault } from '../log.ts';
import type { Machine } from './attempt.ts';

export interface Order {
  job: JobRow;
  place: Place;
  machine: Machine;
}

/** Without a fault, the job is done and stored. */
export interface Outcome {
  fault?: Fault;
  /** Fit to show the user. It is packed. */
  message?: string;
  isFinal?: boolean;
}

export type Reply = { progress: Progress } | { outcome: Outcome };

/** An idle process is ended, which gives its memory back. */
const IDLE_MS = 60_000;
/** Enough to let requests go first. Much more would starve jobs on a machine that has other work. */
const NICER = 3;
/** Work on a backlog gets only what requests and checks leave over. */
const NICER_IN_BACKGROUND = 15;

/** Runs jobs in a process of their own, which cannot hold up requests, and can run out of memory or be ended alone. */
export class JobRunner {
  #child?: ChildProcess;
  #idle?: NodeJS.Timeout;
  #standsBy = false;

  /** From now on, a fresh process waits while there is no work, so that a check does not wait for its code to load. */
  standBy(): void {
    this.#standsBy = true;
    this.#child ??= this.#start(NICER);
  }

  run(order: Order, onProgress: (progress: Progress) => void): Promise<Outcome> {
    clearTimeout(this.#idle);
    this.#child ??= this.#start(order.job.kind === 'embed' ? NICER_IN_BACKGROUND : NICER);
    const child = this.#child;
    return new Promise((resolve) => {
      const end = (outcome: Outcome): void => {
        child.off('message', listen).off('close', died);
        this.#idle = setTimeout(() => this.#rest(), IDLE_MS).unref();
        resolve(outcome);
      };
      const listen = (reply: Reply): void =>
        'outcome' in reply ? end(reply.outcome) : onProgress(reply.progress);
      const died = (code: number | null, signal: string | null): void =>
        end({ fault: { type: 'Exit', code: signal ?? String(code), frames: [] } });
      child.on('message', listen).on('close', died).send(order);
    });
  }

  /** Whatever it had not committed is undone. */
  kill(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  close(): void {
    this.#standsBy = false;
    this.kill();
  }

  #rest(): void {
    this.kill();
    if (this.#standsBy) this.standBy();
  }

  #start(nicer: number): ChildProcess {
    // Its output is dropped: a parser's warning may quote an essay.
    const child = fork(JOB_PROCESS, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    // An error is followed by `close`, which is what ends the run.
    child.on('error', () => {});
    child.on('close', () => {
      if (this.#child === child) this.#child = undefined;
    });
    if (child.pid) setPriority(child.pid, Math.min(getPriority() + nicer, constants.priority.PRIORITY_LOW));
    return child;
  }
}

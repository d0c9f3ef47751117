import type { Coded, Progress } from '@dittograph/core';
import { inEnglish } from '@dittograph/core/server-codes';
import type { MapOptions } from '@dittograph/runner';
import type { Database } from '../database/database.ts';
import type { JobRow, Sql } from '../database/tables.ts';
import type { Queue } from './jobs.ts';

export interface Machine extends Pick<MapOptions, 'device' | 'threads'> {
  /** False leaves the sentence model out of every check and comparison. */
  meaning: boolean;
}

/** One try at a job. It may be cut off anywhere, and another may start while it still runs. */
export interface Attempt {
  job: JobRow;
  db: Database;
  queue: Queue;
  machine: Machine;
  onProgress(progress: Progress): void;
  /** Writes only if the job is still this attempt's, and otherwise throws. */
  write<T>(work: (db: Sql) => Promise<T>): Promise<T>;
}

/** Does a job's work, and gives what is to be written in the transaction that marks it done. */
export type JobHandler = (attempt: Attempt) => Promise<((db: Sql) => Promise<unknown>) | undefined>;

/** A failure that another attempt would not mend. Its message is shown to the user. */
export class FinalFailure extends Error {
  readonly coded: Coded;

  constructor(cause: Coded) {
    super(inEnglish(cause));
    this.coded = cause;
  }
}

import { setInterval, setTimeout } from 'node:timers/promises';
import type { Progress } from '@dittograph/core';
import { coded } from '@dittograph/core/server-codes';
import type { Database, Place } from '../database/database.ts';
import { type JobRow, now } from '../database/tables.ts';
import { LIMITS } from '../limits.ts';
import type { Log } from '../log.ts';
import { watchModel } from '../meaning/watch-model.ts';
import { packed } from '../packed.ts';
import { abandonJob } from './abandon.ts';
import type { Machine } from './attempt.ts';
import type { JobRunner, Outcome } from './job-runner.ts';
import { holdJob, isFinished, jobWithId, type Queue, type QueueName } from './jobs.ts';
import { Runners } from './runners.ts';

export interface WorkerSettings extends Place, Machine {
  /** The queues to take jobs from. */
  jobs: readonly QueueName[];
  /** How many departments' checks run side by side. Maps run one at a time, since each fills the GPU. */
  checksAtOnce: number;
  /** Shown on the jobs that it runs. */
  name: string;
}

const HEARTBEAT_MS = 500;
/** How long a stop waits for a job in hand, before it is left to the next worker. */
const GRACE_MS = 15_000;
const GAVE_UP = packed(coded('gave-up'));

/** Takes jobs until the function that it gives is called. That stops the queue too. */
export async function startWorker(
  db: Database,
  queue: Queue,
  { jobs, checksAtOnce, name, data, databaseUrl, device, threads, meaning }: WorkerSettings,
  log: Log,
): Promise<() => Promise<void>> {
  /** Takes the job over from any earlier attempt. */
  async function claim(id: string): Promise<JobRow | undefined> {
    const seen = await jobWithId(db.read, id);
    if (!seen) return undefined;
    return db.write(seen.department_id, async (inside) => {
      const job = await jobWithId(inside, id);
      if (!job || isFinished(job) || job.attempt !== seen.attempt) return undefined;
      if (job.attempt >= LIMITS.jobAttempts) {
        await abandonJob(inside, queue, job, 'failed', job.error ?? GAVE_UP);
        return undefined;
      }
      const change = {
        state: 'running',
        attempt: job.attempt + 1,
        worker: name,
        error: null,
        seen_at: now(),
      } as const;
      await inside.updateTable('jobs').set(change).where('id', '=', id).execute();
      return { ...job, ...change };
    });
  }

  /** Passes progress on, and ends the work as soon as the job is lost. */
  async function supervise(job: JobRow, runner: JobRunner): Promise<Outcome> {
    let progress: Progress | undefined;
    const ended = new AbortController();
    const beat = async (): Promise<void> => {
      for await (const _ of setInterval(HEARTBEAT_MS, undefined, { signal: ended.signal })) {
        // Out of reach of the database, the job goes on: its own writes will tell.
        const isLost = await db
          .write(job.id, async (inside) => {
            if (await holdJob(inside, job, { progress: progress ? JSON.stringify(progress) : null }))
              return false;
            const current = await jobWithId(inside, job.id);
            return current?.state !== 'done' || current.attempt !== job.attempt;
          })
          .catch(() => false);
        if (isLost && !ended.signal.aborted) runner.kill();
      }
    };
    beat().catch(() => {});
    const order = { job, place: { data, databaseUrl }, machine: { device, threads, meaning } };
    return runner
      .run(order, (latest) => {
        progress = latest;
      })
      .finally(() => ended.abort());
  }

  async function run(id: string, runners: Runners): Promise<void> {
    const job = await claim(id);
    if (!job) return;
    const about = { job: id, kind: job.kind, attempt: job.attempt };
    log.info(about, 'job started');
    const started = performance.now();
    const {
      fault,
      message = null,
      isFinal,
    } = await runners.lend(job.department_id, (runner) => supervise(job, runner));
    if (!fault) return log.info({ ...about, ms: Math.round(performance.now() - started) }, 'job done');

    log.warn({ ...about, fault }, 'job stopped');
    const isToRetry = await db.write(job.department_id, async (inside) => {
      if (!(await holdJob(inside, job, { state: 'queued', progress: null, error: message }))) return false;
      if (isFinal) await abandonJob(inside, queue, job, 'failed', message);
      return !isFinal;
    });
    if (isToRetry) throw new Error('The job is to be tried again.');
  }

  // Whoever checks with the model also embeds older work, beside the checks and never in their line.
  const embeds = meaning && jobs.includes('check');
  const queues: readonly QueueName[] = embeds ? [...jobs, 'embed'] : jobs;
  const stopWatching = embeds ? await watchModel(db, queue, log) : undefined;
  const runners = queues.map(() => new Runners());
  runners[queues.indexOf('check')]?.standBy();
  for (const [i, queueName] of queues.entries())
    await queue.work(queueName, queueName === 'check' ? checksAtOnce : 1, (id) => run(id, runners[i]));
  return async () => {
    stopWatching?.();
    const stopped = queue.stop();
    await Promise.race([stopped, setTimeout(GRACE_MS, undefined, { ref: false })]);
    for (const each of runners) each.close();
    await stopped;
  };
}

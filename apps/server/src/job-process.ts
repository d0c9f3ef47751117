// The process in which jobs run. queue/job-runner.ts starts it.

import { InputError, type Progress } from '@dittograph/core';
import { compileSparingly } from '@dittograph/runner/compiler';
import { runCheck } from './checks/check-job.ts';
import { runMap } from './checks/map-job.ts';
import { type Database, openDatabase, type Place } from './database/database.ts';
import { runPurge } from './erasure/purge-job.ts';
import { createLog, faultOf } from './log.ts';
import { runEmbedding } from './meaning/embed-job.ts';
import { codedOf, packed } from './packed.ts';
import { type Attempt, FinalFailure, type JobHandler } from './queue/attempt.ts';
import type { Order, Outcome, Reply } from './queue/job-runner.ts';
import { finishJob, holdJob, type Queue } from './queue/jobs.ts';
import { openQueue } from './queue/open-queue.ts';

const HANDLERS: Record<Order['job']['kind'], JobHandler> = {
  check: runCheck,
  map: runMap,
  purge: runPurge,
  embed: runEmbedding,
};

const reply = (message: Reply): void => void process.send?.(message);

/** The engine reports at every document, and each message wakes the thread that answers requests. */
const PROGRESS_MS = 100;

/** Passes on each new stage at once, and steps within a stage only now and then. */
function progressSender(): Attempt['onProgress'] {
  let last: { stage: Progress['stage']; at: number } | undefined;
  return (progress) => {
    const at = performance.now();
    if (last?.stage === progress.stage && at - last.at < PROGRESS_MS) return;
    last = { stage: progress.stage, at };
    reply({ progress });
  };
}

let db: Database | undefined;
let queue: Queue | undefined;

async function connections(place: Place): Promise<Pick<Attempt, 'db' | 'queue'>> {
  db ??= await openDatabase(place);
  queue ??= await openQueue(db, place, createLog(), false);
  return { db, queue };
}

async function run({ job, place, machine }: Order): Promise<Outcome> {
  const { db, queue } = await connections(place);
  const write: Attempt['write'] = (work) =>
    db.write(job.department_id, async (inside) => {
      if (!(await holdJob(inside, job))) throw new Error('The job has been taken away.');
      return work(inside);
    });
  const store = await HANDLERS[job.kind]({ job, db, queue, machine, write, onProgress: progressSender() });
  await write(async (inside) => {
    await store?.(inside);
    await finishJob(inside, queue, job, 'done');
  });
  return {};
}

function failure(error: unknown): Outcome {
  const isFinal = error instanceof FinalFailure;
  return {
    fault: faultOf(error),
    isFinal,
    message: isFinal || error instanceof InputError ? packed(codedOf(error)) : undefined,
  };
}

compileSparingly();
process.on('message', async (order: Order) => reply({ outcome: await run(order).catch(failure) }));
process.on('disconnect', () => process.exit());
// A terminal or a service manager signals the whole group. When to stop is the parent's to say.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

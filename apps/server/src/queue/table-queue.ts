import { setTimeout } from 'node:timers/promises';
import type { Database } from '../database/database.ts';
import { JOB_KINDS, now } from '../database/tables.ts';
import { type Queue, type QueueName, queueOf } from './jobs.ts';

const POLL_MS = 200;
const RETRY_MS = 2000;
/** A running job that has been silent for so long has lost its worker. */
const SILENCE_MS = 10_000;

/** For SQLite: the jobs table is itself the queue. */
export function tableQueue(db: Database): Queue {
  const loops: Promise<void>[] = [];
  let isStopping = false;

  const next = (name: QueueName) =>
    db.read
      .selectFrom('jobs')
      .select('id')
      .where('is_sent', '=', 1)
      .where(
        'kind',
        'in',
        JOB_KINDS.filter((kind) => queueOf(kind) === name),
      )
      .where((eb) =>
        eb('state', '=', 'queued').or(eb('state', '=', 'running').and('seen_at', '<', now(-SILENCE_MS))),
      )
      .orderBy('created_at')
      .limit(1)
      .executeTakeFirst();

  async function loop(name: QueueName, run: (jobId: string) => Promise<void>): Promise<void> {
    while (!isStopping) {
      await next(name)
        .then((job) => (job ? run(job.id) : setTimeout(POLL_MS)))
        .catch(() => setTimeout(RETRY_MS));
    }
  }

  return {
    send: async () => {},
    work: async (name, run) => void loops.push(loop(name, run)),
    async stop() {
      isStopping = true;
      await Promise.all(loops);
    },
  };
}

import { EventEmitter } from 'node:events';
import type { Database } from '../database/database.ts';
import { now } from '../database/tables.ts';
import { kindsIn, type Queue, type QueueName } from './jobs.ts';
import { poll } from './poll.ts';

const POLL_MS = 200;
/** A running job that has been silent for so long has lost its worker. */
const SILENCE_MS = 10_000;

/** For SQLite: the jobs table is itself the queue. */
export function tableQueue(db: Database): Queue {
  const loops: Promise<void>[] = [];
  const stopping = new AbortController();
  const news = new EventEmitter();

  const next = (name: QueueName, busyDepartments: string[]) =>
    db.read
      .selectFrom('jobs')
      .select(['id', 'department_id'])
      .where('is_sent', '=', 1)
      .where('kind', 'in', kindsIn(name))
      .where('department_id', 'not in', busyDepartments)
      .where((eb) =>
        eb('state', '=', 'queued').or(eb('state', '=', 'running').and('seen_at', '<', now(-SILENCE_MS))),
      )
      .orderBy('turn')
      .orderBy('created_at')
      .limit(1)
      .executeTakeFirst();

  return {
    // By then the job's transaction has nearly always ended. If not, the next poll finds the job.
    send: async () => void setImmediate(() => news.emit('added')),
    async work(name, atOnce, run) {
      loops.push(
        poll({
          next: (busy) => next(name, busy),
          groupOf: ({ department_id }) => department_id,
          run: ({ id }) => run(id),
          atOnce,
          pollMs: POLL_MS,
          news,
          stopping: stopping.signal,
        }),
      );
    },
    async stop() {
      stopping.abort();
      await Promise.all(loops);
    },
  };
}

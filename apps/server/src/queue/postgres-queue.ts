import { sql } from 'kysely';
import { fromKysely, PgBoss } from 'pg-boss';
import type { Database } from '../database/database.ts';
import { faultOf, type Log } from '../log.ts';
import { QUEUES, type Queue, queueOf } from './jobs.ts';

const POLICY = {
  heartbeatSeconds: 10,
  expireInSeconds: 12 * 3600,
  // The jobs table counts attempts and gives up. pg-boss must never drop a job before it does.
  retryLimit: 1_000_000,
  retryDelay: 2,
  retentionSeconds: 10 * 365 * 86_400,
  deleteAfterSeconds: 3600,
};

/** With `supervise`, this process also looks for jobs whose worker has died. */
export async function postgresQueue(db: Database, url: string, log: Log, supervise: boolean): Promise<Queue> {
  const { rows } = await sql<{ schema: string }>`select current_schema() as schema`.execute(db.read);
  const boss = new PgBoss({
    connectionString: url,
    max: 3,
    schema: rows[0].schema,
    createSchema: false,
    supervise,
    superviseIntervalSeconds: 3,
    monitorIntervalSeconds: 3,
    schedule: false,
    registerInstance: false,
    openTelemetry: { enabled: false },
  });
  boss.on('error', (error) => log.warn({ fault: faultOf(error) }, 'the queue failed'));
  await boss.start();
  for (const name of QUEUES) await boss.createQueue(name, POLICY);
  return {
    async send(inside, { id, kind, turn, department_id }) {
      const order = { priority: -turn, group: { id: department_id } };
      await boss.send(queueOf(kind), null, { id, ...order, db: fromKysely(inside) });
    },
    async work(name, atOnce, run) {
      const pace = { pollingIntervalSeconds: 0.5, heartbeatRefreshSeconds: 2 };
      await boss.work(name, { ...pace, localConcurrency: atOnce, localGroupConcurrency: 1 }, ([{ id }]) =>
        run(id),
      );
    },
    stop: () => boss.stop(),
  };
}

import type { Database, Place } from '../database/database.ts';
import type { Log } from '../log.ts';
import type { Queue } from './jobs.ts';
import { tableQueue } from './table-queue.ts';

export const openQueue = async (
  db: Database,
  { databaseUrl }: Place,
  log: Log,
  supervise = true,
): Promise<Queue> =>
  databaseUrl
    ? (await import('./postgres-queue.ts')).postgresQueue(db, databaseUrl, log, supervise)
    : tableQueue(db);

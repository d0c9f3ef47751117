// PostgreSQL's advisory locks, with which the writers to one department take turns.
import { crc32 } from 'node:zlib';
import { sql } from 'kysely';
import pTimeout from 'p-timeout';
import type { Sql } from './tables.ts';

/** Sets the server's locks apart from those of other programs. */
const LOCK_SPACE = crc32('dittograph server') | 0;

/** PostgreSQL ends a writer that is silent for so long, as when its process is frozen, and so frees its lock. */
export const SILENT_WRITER_MS = 20_000;

/** Call in a transaction. The limits hold until it ends. */
export async function takeLock(db: Sql, name: string, waitMs: number, silenceMs: number): Promise<void> {
  await sql`select
    set_config('lock_timeout', ${String(Math.ceil(waitMs))}, true),
    set_config('idle_in_transaction_session_timeout', ${String(silenceMs)}, true),
    pg_advisory_xact_lock(${LOCK_SPACE}, ${crc32(name) | 0})`.execute(db);
}

/** Whether a client that has been silent for so long holds any department's lock. */
export async function isHeldInSilence(db: Sql, ms: number): Promise<boolean> {
  const { rows } = await sql`
    select 1 from pg_locks join pg_stat_activity using (pid)
    where locktype = 'advisory' and granted and classid = ${LOCK_SPACE >>> 0} and datname = current_database()
      and state like 'idle%' and state_change < now() - ${`${ms} ms`}::interval`.execute(db);
  return rows.length > 0;
}

/**
 * Lets one writer of this process at a time ask for each lock. If each waited on a connection, the writers of one
 * blocked department would use up the connections of all.
 */
export class Lines {
  readonly #last = new Map<string, Promise<unknown>>();

  /** `work` is told how much of the patience is left. */
  async inTurn<T>(name: string, patienceMs: number, work: (leftMs: number) => Promise<T>): Promise<T> {
    const deadline = performance.now() + patienceMs;
    const ahead = this.#last.get(name) ?? Promise.resolve();
    const result = pTimeout(ahead, { milliseconds: patienceMs }).then(() =>
      work(Math.max(1, deadline - performance.now())),
    );
    // With no value, so that a long line does not keep every result.
    const last = Promise.allSettled([ahead, result]).then(() => {
      if (this.#last.get(name) === last) this.#last.delete(name);
    });
    this.#last.set(name, last);
    return result;
  }
}

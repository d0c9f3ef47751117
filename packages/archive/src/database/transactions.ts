import { setTimeout } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { sql } from 'kysely';
import { ArchiveError } from '../archive-error.ts';
import { isPostgres } from './connect.ts';
import type { Store } from './tables.ts';

/** Sees the archive at one moment, whatever is written meanwhile. */
export const reading = <T>({ db, partition }: Store, work: (store: Store) => Promise<T>): Promise<T> =>
  db
    .transaction()
    .setAccessMode('read only')
    .setIsolationLevel('repeatable read')
    .execute((inside) => work({ db: inside, partition }));

/** Sets the archive's advisory locks apart from those of other programs. */
const LOCK_SPACE = crc32('dittograph archive') | 0;

/** All or nothing, and one writer to a partition at a time. */
export const writing = <T>({ db, partition }: Store, work: (store: Store) => Promise<T>): Promise<T> =>
  db
    .transaction()
    .setIsolationLevel('read committed')
    .execute(async (inside) => {
      if (isPostgres(db))
        await sql`select pg_advisory_xact_lock(${LOCK_SPACE}, ${crc32(partition) | 0})`.execute(inside);
      return work({ db: inside, partition });
    });

const CHECKPOINT_PATIENCE_MS = 600_000;
const CHECKPOINT_RETRY_MS = 50;

/**
 * Clears what deleted rows leave behind. SQLite's `secure_delete` is not enough, since it misses the copies that
 * are left when rows move between pages; so the file is written anew.
 */
export async function scrub({ db }: Store): Promise<void> {
  if (isPostgres(db)) return;
  await sql`vacuum`.execute(db);
  const deadline = performance.now() + CHECKPOINT_PATIENCE_MS;
  for (;;) {
    const { rows } = await sql<{ busy: number; log: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (!rows[0].busy) return;
    // A writer that waited for the vacuum starts a checkpoint of its own. SQLite waits for readers, but not for that.
    const isBehindCheckpoint = rows[0].log < 0;
    if (!isBehindCheckpoint || performance.now() > deadline)
      throw new ArchiveError('another program is still reading its journal.');
    await setTimeout(CHECKPOINT_RETRY_MS);
  }
}

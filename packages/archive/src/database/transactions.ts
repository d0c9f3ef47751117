import { crc32 } from 'node:zlib';
import { sql } from 'kysely';
import { ArchiveError } from '../archive-error.ts';
import { isPostgres, type Store } from './tables.ts';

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

/**
 * Clears what deleted rows leave behind. SQLite's `secure_delete` is not enough, since it misses the copies that
 * are left when rows move between pages; so the file is written anew.
 */
export async function scrub({ db }: Store): Promise<void> {
  if (isPostgres(db)) return;
  await sql`vacuum`.execute(db);
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  if (rows[0].busy) throw new ArchiveError('another program is still reading its journal.');
}

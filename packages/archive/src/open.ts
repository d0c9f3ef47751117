import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import type { Kysely } from 'kysely';
import { Archive, SIZES, type Sizes } from './archive.ts';
import { ArchiveError, explain } from './archive-error.ts';
import { connect, isPath, labelOf } from './database/connect.ts';
import { formatOf, migrate, tableNames } from './database/migrations.ts';
import type { Database } from './database/tables.ts';
import { reading } from './database/transactions.ts';

export interface OpenOptions {
  /** Makes the file and the tables if they are missing. Without it that is an error, never an empty archive. */
  create?: boolean;
  /** One database holds an archive for each key. None ever sees or depends on another. */
  partition?: string;
  sizes?: Partial<Sizes>;
}

/**
 * Opens the archive in an SQLite file, at a PostgreSQL URL, or on a connection from `connect`. A connection that
 * is given may hold other tables too, and stays open after `close`.
 */
export async function openArchive<Others>(
  where: string | Kysely<Others>,
  options: OpenOptions = {},
): Promise<Archive> {
  const { create = false, partition = '' } = options;
  const isOwn = typeof where === 'string';
  const isFile = isOwn && isPath(where);
  const label = isOwn ? labelOf(where) : 'the archive';
  let db: Database | undefined;
  const close = async (): Promise<void> => (isOwn ? db?.destroy() : undefined);
  try {
    if (isFile) requireFile(where, create);
    db = isOwn ? await connect(where) : (where as unknown as Database);
    await prepare(db, create, isFile);
    return new Archive({ db, partition }, label, { ...SIZES, ...options.sizes }, close);
  } catch (error) {
    await close();
    throw explain(label, error);
  }
}

function requireFile(path: string, create: boolean): void {
  if (!existsSync(path)) {
    if (!create)
      throw new ArchiveError('there is no such file. "dittograph archive add" creates an archive.');
    // Students' work is for the owner's eyes unless they say otherwise.
    writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  }
  const stats = statSync(path);
  if (!stats.isFile()) throw new ArchiveError('it is not a file.');
  // SQLite takes a file of one byte for an empty one, and would overwrite it.
  if (stats.size === 1) throw new ArchiveError('it holds no archive.');
  accessSync(path, constants.R_OK);
}

async function prepare(db: Database, create: boolean, isFile: boolean): Promise<void> {
  await reading({ db, partition: '' }, async (store) => {
    const format = await formatOf(store.db);
    // Another program's file is never taken over.
    if (format === 0 && (!create || (isFile && (await tableNames(store.db)).length > 0)))
      throw new ArchiveError('it holds no archive.');
  });
  if (create) await migrate(db);
}

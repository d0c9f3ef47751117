import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { type Archive, connect, isPath, isPostgres, labelOf, openArchive } from '@dittograph/archive';
import { InputError } from '@dittograph/core';
import { sql } from 'kysely';
import { migrate } from './migrations.ts';
import type { Sql, Tables } from './tables.ts';

export interface Place {
  /** The folder for SQLite. Unused if there is a `databaseUrl`. */
  data: string;
  databaseUrl?: string;
}

/** Sets the server's advisory locks apart from those of other programs. */
const LOCK_SPACE = crc32('dittograph server') | 0;

/** The lock for what belongs to no one department. */
export const WHOLE_SERVER = '';

/** Reads and writes have separate connections, so that a read never queues behind a write that awaits a lock. */
export class Database {
  readonly read: Sql;
  readonly isPostgres: boolean;
  readonly #writer: Sql;

  constructor(reader: Sql, writer: Sql) {
    this.read = reader;
    this.#writer = writer;
    this.isPostgres = isPostgres(reader);
  }

  /** All or nothing, and one writer to a department at a time, on either database. */
  write<T>(department: string, work: (db: Sql) => Promise<T>): Promise<T> {
    return this.#writer.transaction().execute(async (db) => {
      if (this.isPostgres)
        await sql`select pg_advisory_xact_lock(${LOCK_SPACE}, ${crc32(department) | 0})`.execute(db);
      // SQLite answers without leaving this thread, so a line of writers would shut out every reader.
      else await setImmediate();
      return work(db);
    });
  }

  /** Sees the database at one moment. */
  snapshot<T>(work: (db: Sql) => Promise<T>): Promise<T> {
    return this.read
      .transaction()
      .setAccessMode('read only')
      .setIsolationLevel('repeatable read')
      .execute(work);
  }

  archiveOf(department: string): Promise<Archive> {
    return openArchive(this.#writer, { partition: department, create: true });
  }

  async close(): Promise<void> {
    await Promise.all([this.read.destroy(), this.#writer.destroy()]);
  }
}

export const sqliteFileIn = (folder: string): string => join(resolve(folder), 'dittograph.db');

function ensureSqliteFile(folder: string): string {
  // Students' work is for the owner's eyes. SQLite gives its journal the mode of this file.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = sqliteFileIn(folder);
  writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  return file;
}

async function connection(location: string): Promise<Sql> {
  const db = await connect<Tables>(location);
  if (isPostgres(db)) return db;
  for (const pragma of ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on'])
    await sql.raw(`pragma ${pragma}`).execute(db);
  return db;
}

/** Creates or upgrades the tables. */
export async function openDatabase({ data, databaseUrl }: Place): Promise<{ db: Database; secret: string }> {
  if (databaseUrl && isPath(databaseUrl))
    throw new InputError('DATABASE_URL must be like postgres://user:password@host/database.');
  let db: Database | undefined;
  try {
    const location = databaseUrl || ensureSqliteFile(data);
    db = new Database(await connection(location), await connection(location));
    // The archive's tables come first, since the server's upgrade writes to them.
    await db.archiveOf(WHOLE_SERVER);
    const { read } = db;
    // SQLite's one writing connection is taken by the upgrade itself.
    const secret = await db.write(WHOLE_SERVER, (inside) =>
      migrate(inside, (partition) => openArchive(read, { partition })),
    );
    return { db, secret };
  } catch (error) {
    await db?.close();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot use ${databaseUrl ? labelOf(databaseUrl) : data}: ${message || code}`);
  }
}

/** Whether the database is out of reach or out of room, so that the same request may work later. */
export const isOutage = (error: unknown): boolean =>
  error instanceof Error &&
  (/^(ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|08|53|57P|SQLITE_(BUSY|FULL))/.test(
    (error as NodeJS.ErrnoException).code ?? '',
  ) ||
    /^(Connection terminated|Client has encountered a connection error|timeout exceeded)/.test(
      error.message,
    ));

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import {
  type Archive,
  connect,
  explain,
  isPath,
  isPostgres,
  labelOf,
  openArchive,
  PATIENCE_MS,
} from '@dittograph/archive';
import { InputError } from '@dittograph/core';
import { sql } from 'kysely';
import { Lines, SILENT_WRITER_MS, takeLock } from './locks.ts';
import { migrate } from './migrations.ts';
import type { Sql, Tables } from './tables.ts';

export interface Place {
  /** The folder for SQLite. Unused if there is a `databaseUrl`. */
  data: string;
  databaseUrl?: string;
}

/** The lock for what belongs to no one department. */
export const WHOLE_SERVER = '';

/** Reads and writes have separate connections, so that a read never queues behind a write that awaits a lock. */
export class Database {
  readonly read: Sql;
  readonly isPostgres: boolean;
  readonly #writer: Sql;
  readonly #patienceMs: number;
  readonly #lines = new Lines();

  constructor(reader: Sql, writer: Sql, patienceMs: number) {
    this.#patienceMs = patienceMs;
    this.read = reader;
    this.#writer = writer;
    this.isPostgres = isPostgres(reader);
  }

  /** All or nothing, and one writer to a department at a time, on either database. */
  write<T>(department: string, work: (db: Sql) => Promise<T>): Promise<T> {
    if (!this.isPostgres) return this.writeAtLength(department, work);
    return this.#lines.inTurn(department, this.#patienceMs, (leftMs) =>
      this.#transact(department, leftMs, SILENT_WRITER_MS, work),
    );
  }

  /** The same for an upgrade or a move, which may take minutes, or wait for another that does. */
  writeAtLength<T>(department: string, work: (db: Sql) => Promise<T>): Promise<T> {
    return this.#transact(department, PATIENCE_MS, PATIENCE_MS, work);
  }

  #transact<T>(lock: string, waitMs: number, silenceMs: number, work: (db: Sql) => Promise<T>): Promise<T> {
    return this.#writer.transaction().execute(async (db) => {
      if (this.isPostgres) await takeLock(db, lock, waitMs, silenceMs);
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

const sqliteFileIn = (folder: string): string => join(resolve(folder), 'dittograph.db');

const movedNoteIn = (folder: string): string => join(resolve(folder), 'moved-to-postgres.txt');

/** Work that a server stored in the old file after a move would never reach PostgreSQL. */
export const retireSqliteFile = (folder: string, target: string): void =>
  writeFileSync(
    movedNoteIn(folder),
    `The data here moved to ${target}. While this file is here, no server uses it.\n`,
  );

function ensureSqliteFile(folder: string): string {
  if (existsSync(movedNoteIn(folder)))
    throw new Error(
      `its data has moved to PostgreSQL. Set DATABASE_URL. To go on with the old data instead, delete ${movedNoteIn(folder)}`,
    );
  // Students' work is for the owner's eyes. SQLite gives its journal the mode of this file.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = sqliteFileIn(folder);
  writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  return file;
}

/** For commands on a server that exists: opening the wrong folder would make an empty database there. */
export function requireSqliteFile(folder: string): string {
  const file = sqliteFileIn(folder);
  if (existsSync(file)) return file;
  throw new InputError(`There is no database in ${folder}. Give the server's folder with --data.`);
}

/** Any other encoding refuses or garbles some names, long after the server has started. */
async function requireUtf8(db: Sql): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  if (rows[0].server_encoding === 'UTF8') return;
  throw new Error(
    `its encoding is ${rows[0].server_encoding}, and Dittograph needs UTF8. ` +
      'Make a database with "createdb --encoding UTF8 --locale C --template template0 NAME", and use that',
  );
}

async function connection(location: string, patienceMs?: number): Promise<Sql> {
  const db = await connect<Tables>(location, patienceMs);
  if (isPostgres(db)) return db;
  for (const pragma of ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on'])
    await sql.raw(`pragma ${pragma}`).execute(db);
  return db;
}

/** Creates or upgrades the tables. `patienceMs` is how long a read or a write waits for a lock on PostgreSQL. */
export async function openDatabase(
  { data, databaseUrl }: Place,
  patienceMs = PATIENCE_MS,
): Promise<Database> {
  if (databaseUrl && isPath(databaseUrl))
    throw new InputError('DATABASE_URL must be like postgres://user:password@host/database.');
  let db: Database | undefined;
  try {
    const location = databaseUrl || ensureSqliteFile(data);
    db = new Database(await connection(location, patienceMs), await connection(location), patienceMs);
    const { read } = db;
    if (db.isPostgres) await requireUtf8(read);
    // The archive's tables come first, since the server's upgrade writes to them.
    await db.archiveOf(WHOLE_SERVER);
    // SQLite's one writing connection is taken by the upgrade itself.
    await db.writeAtLength(WHOLE_SERVER, (inside) =>
      migrate(inside, (partition) => openArchive(read, { partition })),
    );
    return db;
  } catch (error) {
    await db?.close();
    const label = databaseUrl ? labelOf(databaseUrl) : data;
    const explained = explain(label, error);
    if (explained !== error) throw explained;
    throw new InputError(`Cannot use ${label}: ${(error as Error).message}`);
  }
}

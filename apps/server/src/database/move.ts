// Copies a server from SQLite to PostgreSQL. Tables, columns and references are read from the databases themselves,
// so that a table which is added later is carried too.
import { connect, labelOf, tableNames } from '@dittograph/archive';
import { bufferOf } from '@dittograph/archive/tables';
import { InputError } from '@dittograph/core';
import { sql } from 'kysely';
import { MB } from '../limits.ts';
import { createLog } from '../log.ts';
import { UNFINISHED } from '../queue/jobs.ts';
import { openQueue } from '../queue/open-queue.ts';
import { openDatabase, type Place, requireSqliteFile, retireSqliteFile, WHOLE_SERVER } from './database.ts';
import { countOf } from './paging.ts';
import type { Sql, Tables } from './tables.ts';

const BATCH_BYTES = 16 * MB;
/** PostgreSQL takes 65,535 values in a statement. */
const BATCH_VALUES = 10_000;

export interface Moved {
  tables: number;
  rows: number;
}

/** All or nothing. The SQLite file stays, upgraded if it was of an older format, but no server opens it again. */
export async function moveToPostgres({ data, databaseUrl }: Required<Place>): Promise<Moved> {
  await requireUnused(requireSqliteFile(data));
  const closers: (() => Promise<void>)[] = [];
  try {
    const target = await openDatabase({ data, databaseUrl });
    closers.push(() => target.close());
    const queue = await openQueue(target, { data, databaseUrl }, createLog(), false);
    closers.push(() => queue.stop());
    const source = await openDatabase({ data });
    closers.push(() => source.close());
    const carried = await source.writeAtLength(WHOLE_SERVER, (from) =>
      target.writeAtLength(WHOLE_SERVER, async (to) => {
        await requireEmpty(to, labelOf(databaseUrl));
        const moved = await withoutReferences(to, await ownTables(from), async (tables) => {
          let rows = 0;
          for (const table of tables) rows += await copyTable(from, to, table);
          return { tables: tables.length, rows };
        });
        // On SQLite the jobs table was itself the queue.
        const due = to
          .selectFrom('jobs')
          .selectAll()
          .where('state', 'in', UNFINISHED)
          .where('is_sent', '=', 1);
        for (const job of await due.execute()) await queue.send(to, job);
        return moved;
      }),
    );
    retireSqliteFile(data, labelOf(databaseUrl));
    return carried;
  } finally {
    for (const close of closers.reverse()) await close();
  }
}

/** A server that went on running would take work that never reaches PostgreSQL. */
async function requireUnused(file: string): Promise<void> {
  const db = await connect(file);
  try {
    // SQLite leaves its write-ahead log only if no other program has the file open. Opening it turns the log on again.
    await sql`pragma busy_timeout = 0`.execute(db);
    await sql`pragma journal_mode = delete`.execute(db);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code?.startsWith('SQLITE_BUSY'))
      throw new InputError(`${file} is in use. Stop every server and worker first.`);
    throw new InputError(`Cannot use ${file}: ${(error as Error).message}`);
  } finally {
    await db.destroy();
  }
}

async function requireEmpty(to: Sql, label: string): Promise<void> {
  const { rows } =
    await sql`select 1 from departments union all select 1 from archive_documents limit 1`.execute(to);
  if (rows.length > 0)
    throw new InputError(`${label} holds departments or an archive already. Give an empty database.`);
}

const ownTables = async (from: Sql): Promise<string[]> =>
  (await tableNames(from)).filter((name) => !name.startsWith('sqlite_'));

/** Lets tables be filled in any order. Putting the references back checks every row. */
async function withoutReferences<T>(
  to: Sql,
  tables: string[],
  work: (tables: string[]) => Promise<T>,
): Promise<T> {
  const known = await tableNames(to);
  const strange = tables.filter((table) => !known.includes(table));
  if (strange.length > 0)
    throw new InputError(
      `These tables are not Dittograph's, so nothing was moved: ${strange.join(', ')}. Drop them first.`,
    );
  const { rows: references } = await sql<Record<'table' | 'name' | 'definition', string>>`
    select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and pg_table_is_visible(conrelid) and relname = any(${tables})`.execute(to);
  for (const { table, name } of references)
    await sql`alter table ${sql.id(table)} drop constraint ${sql.id(name)}`.execute(to);
  const result = await work(tables);
  for (const { table, name, definition } of references)
    await sql`alter table ${sql.id(table)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(to);
  return result;
}

/** Gives the number of rows. */
async function copyTable(from: Sql, to: Sql, name: string): Promise<number> {
  const table = name as keyof Tables;
  const { rows: columns } = await sql<{ name: string }>`select name from pragma_table_info(${name})`.execute(
    from,
  );
  const size = sql.join(
    columns.map((column) => sql`coalesce(octet_length(${sql.id(column.name)}), 0)`),
    sql` + `,
  );
  const mostRows = Math.floor(BATCH_VALUES / columns.length);
  // A new database has rows of its own: its format, and perhaps a link that would set the server up.
  await to.deleteFrom(table).execute();
  for (let after = 0; ; ) {
    const { rows: sizes } = await sql<{ at: number; bytes: number }>`
      select rowid as at, ${size} as bytes from ${sql.id(name)}
      where rowid > ${after} order by rowid limit ${mostRows}`.execute(from);
    if (sizes.length === 0) break;
    let bytes = 0;
    const full = sizes.find((row) => {
      bytes += row.bytes;
      return bytes >= BATCH_BYTES;
    });
    const { at: last } = full ?? sizes[sizes.length - 1];
    const { rows } = await sql<object>`
      select * from ${sql.id(name)} where rowid > ${after} and rowid <= ${last} order by rowid`.execute(from);
    await to
      .insertInto(table)
      .values(rows.map(withBuffers) as never)
      .execute()
      .catch(({ message }: Error) => {
        throw new InputError(`PostgreSQL refused the table ${name}, so nothing was moved: ${message}`);
      });
    after = last;
  }
  const [had, has] = await Promise.all([from, to].map((db) => countOf(db.selectFrom(table))));
  if (had !== has) throw new Error(`The table ${name} has ${had} rows, but ${has} were copied.`);
  // Until it has statistics, PostgreSQL plans for an empty table.
  await sql`analyze ${sql.id(name)}`.execute(to);
  return has;
}

const withBuffers = (row: object): object =>
  Object.fromEntries(
    Object.entries(row).map(([column, value]) => [
      column,
      value instanceof ArrayBuffer ? bufferOf(value) : value,
    ]),
  );

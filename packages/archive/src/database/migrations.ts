// Kysely's own migrator is not used: on SQLite it works outside a transaction, and a kill would leave half a schema.
import { type Kysely, sql } from 'kysely';
import { ArchiveError } from '../archive-error.ts';
import { isPostgres } from './connect.ts';
import type { Database } from './tables.ts';
import { reading, writing } from './transactions.ts';

export const ADDED_IN_FORMAT_2 = ['author_id', 'author_id_scope', 'path_in_work', 'external_id', 'sha256'];

/** Step n takes format n to n + 1. A released step never changes. */
const MIGRATIONS: ((blob: string) => string[])[] = [
  (blob) => [
    'create table archive_format (version integer not null)',
    'insert into archive_format values (0)',
    `create table archive_heads (
      "partition" text primary key, analyzer integer not null, documents integer not null, last_id integer not null)`,
    `create table archive_documents (
      "partition" text not null, id integer not null, name text not null, origin text not null,
      author text, collection text, date text not null,
      digest text not null, bytes integer not null, checksum integer not null, content ${blob} not null,
      primary key ("partition", id))`,
    'create index archive_documents_by_digest on archive_documents ("partition", digest)',
    `create table archive_runs (
      "partition" text not null, first_id integer not null, last_id integer not null,
      bytes integer not null, positions integer not null, seed_blocks integer not null, term_blocks integer not null,
      checksum integer not null, layout ${blob} not null,
      primary key ("partition", first_id))`,
    `create table archive_blocks (
      "partition" text not null, run integer not null, block integer not null,
      checksum integer not null, data ${blob} not null,
      primary key ("partition", run, block))`,
  ],
  (blob) => [
    ...ADDED_IN_FORMAT_2.map((column) => `alter table archive_documents add column ${column} text`),
    `create table archive_vectors (
      "partition" text not null, id integer not null, digest text not null, dimensions integer not null,
      checksum integer not null, data ${blob} not null,
      primary key ("partition", id))`,
    `create table archive_signatures (
      "partition" text not null, id integer not null, model text not null,
      checksum integer not null, data ${blob} not null,
      primary key ("partition", id))`,
  ],
];

const FORMAT = MIGRATIONS.length;

export async function tableNames<Tables>(db: Kysely<Tables>): Promise<string[]> {
  const query = isPostgres(db)
    ? sql`select relname as name from pg_class where relkind = 'r' and pg_table_is_visible(oid)`
    : sql`select name from sqlite_master where type = 'table'`;
  return (await query.$castTo<{ name: string }>().execute(db)).rows.map(({ name }) => name);
}

/** 0 where the database holds no archive. */
export async function formatOf(db: Database): Promise<number> {
  if (!(await tableNames(db)).includes('archive_format')) return 0;
  const version = (await db.selectFrom('archive_format').select('version').executeTakeFirst())?.version ?? 0;
  if (version > FORMAT) throw new ArchiveError(`it has format ${version}, which needs a newer Dittograph.`);
  if (!(version >= 1)) throw new ArchiveError('its record of its format is damaged. Restore a backup.');
  return version;
}

/** Brings the tables to today's format, or creates them. All partitions share them, so all take the same lock. */
export async function migrate(db: Database): Promise<void> {
  const all = { db, partition: '' };
  if ((await reading(all, (store) => formatOf(store.db))) === FORMAT) return;
  await writing(all, async ({ db: inside }) => {
    for (const step of MIGRATIONS.slice(await formatOf(inside))) {
      for (const statement of step(isPostgres(db) ? 'bytea' : 'blob'))
        await sql.raw(statement).execute(inside);
    }
    await inside.updateTable('archive_format').set({ version: FORMAT }).execute();
  });
}

import { sql } from 'kysely';
import type { Database } from '../database/tables.ts';
import { reading } from '../database/transactions.ts';
import { damageMet, type Pages, type TableName } from './pages.ts';

/** A table or one of its lookups. Each is a tree of pages. */
interface Tree {
  name: string;
  type: 'table' | 'index';
  rootpage: number;
}

const treesOf = async (db: Database, table: TableName): Promise<Tree[]> =>
  (await sql<Tree>`select name, type, rootpage from sqlite_master where tbl_name = ${table}`.execute(db))
    .rows;

/** The lines of SQLite's first finding, which has all that is wrong with the trees. To ask for more may fail. */
async function faultsOf(db: Database, table?: TableName): Promise<string[]> {
  const query = sql<{ found: string }>`
    select integrity_check as found from pragma_integrity_check(${table ? sql.lit(table) : sql``}) limit 1`;
  const found = await reading({ db, partition: '' }, (store) => query.execute(store.db)).then(
    ({ rows }) => rows[0].found,
    damageMet,
  );
  return found.split('\n').filter((line) => line !== 'ok' && !line.startsWith('***'));
}

/** To clear or drop a tree, SQLite would read it. So it gets a new, empty root, and `vacuum` discards the old pages. */
async function abandon(db: Database, trees: Tree[]): Promise<void> {
  for (const { name, type } of trees) {
    // A table without row ids has the pages of an index.
    const shape = type === 'table' ? sql`(x)` : sql`(x primary key) without rowid`;
    for (const statement of [
      sql`create table archive_new_root ${shape}`,
      sql`pragma writable_schema = on`,
      sql`update sqlite_master set rootpage = (select rootpage from sqlite_master where name = 'archive_new_root')
        where name = ${name}`,
      sql`delete from sqlite_master where name = 'archive_new_root'`,
      sql`pragma writable_schema = reset`,
    ])
      await statement.execute(db);
  }
}

export const sqlitePages: Pages = {
  faultInFile: async (db) => (await faultsOf(db))[0],

  async faultIn(db, table) {
    const faults = await faultsOf(db, table);
    if (faults.length === 0) return undefined;
    const rows = (await treesOf(db, table)).find(({ type }) => type === 'table') as Tree;
    return { isInRows: faults.some((line) => line.startsWith(`Tree ${rows.rootpage} `)), detail: faults[0] };
  },

  empty: async (db, table) => abandon(db, await treesOf(db, table)),

  async renewLookups(db, table) {
    await abandon(
      db,
      (await treesOf(db, table)).filter(({ type }) => type === 'index'),
    );
    await sql`reindex ${sql.id(table)}`.execute(db);
  },
};

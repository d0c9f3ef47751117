// PostgreSQL's own checker, amcheck, needs a superuser. So the pages are tried by reading them.
import { sql } from 'kysely';
import type { Database } from '../database/tables.ts';
import { reading } from '../database/transactions.ts';
import { damageMet, type Pages, type TableName } from './pages.ts';

/** Reads every row whole, long values included, and none through a lookup. */
async function readRows(db: Database, table: TableName): Promise<void> {
  await sql`select sum(length(record_send(stored))) from ${sql.id(table)} as stored`.execute(db);
}

/** Searches for every row in each lookup, and says if one does not find them all. */
async function missedByLookups(db: Database, table: TableName): Promise<string | undefined> {
  const { rows: lookups } = await sql<{ name: string; columns: string[] }>`
    select indexrelid::regclass::text as name,
      array_agg(attname::text order by array_position(indkey, attnum)) as columns
    from pg_index join pg_attribute on attrelid = indrelid and attnum = any(indkey)
    where indrelid = ${table}::regclass group by indexrelid`.execute(db);
  // Without sorting, only the lookup itself can give the rows in its order.
  for (const feature of ['enable_sort', 'enable_incremental_sort', 'jit'])
    await sql`select set_config(name, 'off', true) from pg_settings where name = ${feature}`.execute(db);
  for (const { name, columns } of lookups) {
    const [stored, found] = ['stored', 'found'].map((row) =>
      sql.join(columns.map((column) => sql.id(row, column))),
    );
    // No lookup holds `ctid`, a row's place, so the outer rows come from the table itself.
    const { rows } = await sql`
      select stored.ctid from ${sql.id(table)} as stored where (
        select (${found}) = (${stored}) from ${sql.id(table)} as found
        where (${found}) >= (${stored}) order by ${found} limit 1
      ) is not true limit 1`.execute(db);
    if (rows.length > 0) return `a row is missing from ${name}`;
  }
  return undefined;
}

export const postgresPages: Pages = {
  async faultIn(db, table) {
    for (const probe of [readRows, missedByLookups]) {
      const detail = await reading({ db, partition: '' }, async (store) => probe(store.db, table)).catch(
        damageMet,
      );
      if (detail) return { isInRows: probe === readRows, detail };
    }
    return undefined;
  },
  empty: async (db, table) => void (await sql`truncate ${sql.id(table)}`.execute(db)),
  renewLookups: async (db, table) => void (await sql`reindex table ${sql.id(table)}`.execute(db)),
};

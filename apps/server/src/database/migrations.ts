import { isPostgres } from '@dittograph/archive';
import { InputError } from '@dittograph/core';
import { sql } from 'kysely';
import type { ArchiveOf, Changes } from './changes.ts';
import { format1 } from './format-1.ts';
import { cases } from './format-2/cases.ts';
import { hosting } from './format-2/hosting.ts';
import { identities } from './format-2/identities.ts';
import { record } from './format-2/record.ts';
import { vectors } from './format-2/vectors.ts';
import type { Sql } from './tables.ts';

/** Step n takes format n to n + 1, with one file of changes for each subject. A released step never changes. */
const MIGRATIONS: Changes[][] = [[format1], [identities, hosting, vectors, record, cases]];

/** Call under the write lock. */
export async function migrate(db: Sql, archiveOf: ArchiveOf): Promise<void> {
  await sql`create table if not exists server_format (version integer not null, secret text not null)`.execute(
    db,
  );
  const { version = 0 } = (await db.selectFrom('server_format').select('version').executeTakeFirst()) ?? {};
  if (version > MIGRATIONS.length)
    throw new InputError(`it has format ${version}, which needs a newer Dittograph`);
  if (version === MIGRATIONS.length) return;

  const types = isPostgres(db)
    ? { blob: 'bytea', time: 'timestamptz', flag: 'boolean' }
    : { blob: 'blob', time: 'date', flag: 'integer' };
  for (const change of MIGRATIONS.slice(version)
    .flat()
    .flatMap((changes) => changes(types)))
    await (typeof change === 'string' ? sql.raw(change).execute(db) : change(db, archiveOf));
  await db.deleteFrom('server_format').execute();
  await db.insertInto('server_format').values({ version: MIGRATIONS.length }).execute();
}

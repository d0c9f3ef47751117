import { randomBytes } from 'node:crypto';
import { isPostgres } from '@dittograph/archive';
import { InputError } from '@dittograph/core';
import { sql } from 'kysely';
import type { ArchiveOf, Changes } from './changes.ts';
import { format1 } from './format-1.ts';
import { identities } from './format-2/identities.ts';
import { vectors } from './format-2/vectors.ts';
import type { Sql } from './tables.ts';

/** Step n takes format n to n + 1, with one file of changes for each subject. A released step never changes. */
const MIGRATIONS: Changes[][] = [[format1], [identities, vectors]];

/** Call under the write lock. Gives the secret that signs cookies, which all servers share. */
export async function migrate(db: Sql, archiveOf: ArchiveOf): Promise<string> {
  await sql`create table if not exists server_format (version integer not null, secret text not null)`.execute(
    db,
  );
  const stored = await db.selectFrom('server_format').selectAll().executeTakeFirst();
  const { version, secret } = stored ?? { version: 0, secret: randomBytes(32).toString('base64url') };
  if (version > MIGRATIONS.length)
    throw new InputError(`it has format ${version}, which needs a newer Dittograph`);
  if (version === MIGRATIONS.length) return secret;

  const types = isPostgres(db)
    ? { blob: 'bytea', time: 'timestamptz', flag: 'boolean' }
    : { blob: 'blob', time: 'date', flag: 'integer' };
  for (const change of MIGRATIONS.slice(version)
    .flat()
    .flatMap((changes) => changes(types)))
    await (typeof change === 'string' ? sql.raw(change).execute(db) : change(db, archiveOf));
  await db.deleteFrom('server_format').execute();
  await db.insertInto('server_format').values({ version: MIGRATIONS.length, secret }).execute();
  return secret;
}

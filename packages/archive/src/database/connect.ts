import { resolve } from 'node:path';
import { InputError } from '@dittograph/core';
import { Kysely, PostgresAdapter } from 'kysely';
import { PATIENCE_MS } from './patience.ts';

/** A file's path, or else the address of a server, which may hold a password. */
export const isPath = (location: string): boolean =>
  !/^[a-z][a-z\d+.-]+:\/|(^|\s)password=|:[^/\\]*@/i.test(location);

export const isPostgres = <Any>(db: Kysely<Any>): boolean =>
  db.getExecutor().adapter instanceof PostgresAdapter;

/** The location as messages name it: without user, password or parameters. */
export function labelOf(location: string): string {
  if (isPath(location)) return location;
  const url = URL.canParse(location) ? new URL(location) : undefined;
  // With an unescaped / ? or # in a password, a part of it would be read as the host.
  const isPlain = url?.host && !`${url.pathname}${url.search}${url.hash}`.includes('@');
  return isPlain ? `${url.protocol}//${url.host}${url.pathname}` : 'the database';
}

/** libsql installs on Windows on ARM, for one, but has no build for it. */
function withoutSqlite({ message }: Error): never {
  throw new InputError(
    `SQLite does not load on this ${process.platform} ${process.arch} machine: ${message.split('\n')[0]}. Install Dittograph again with its optional dependencies, or use PostgreSQL.`,
  );
}

/**
 * Connects to an SQLite file, which it creates if need be, or to a PostgreSQL URL. `patienceMs` is how long a
 * PostgreSQL connection waits for a lock, or may be silent in a transaction.
 */
export async function connect<Tables>(location: string, patienceMs = PATIENCE_MS): Promise<Kysely<Tables>> {
  if (isPath(location)) {
    const { sqliteDialect } = await import('./sqlite.ts').catch(withoutSqlite);
    return new Kysely({ dialect: sqliteDialect(resolve(location)) });
  }
  if (!/^postgres(ql)?:\/\//.test(location) || /^[^/]*\/\/[^/?#]*(\/[^?#]*|#.*|\?[^=]*)@/.test(location)) {
    throw new InputError(
      'Give the path of a file, or a URL like postgres://user:password@host/database. In a password, write / ? # as %2F %3F %23.',
    );
  }
  const { postgresDialect } = await import('./postgres.ts');
  return new Kysely({ dialect: postgresDialect(location, patienceMs) });
}

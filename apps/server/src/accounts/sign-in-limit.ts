import { randomUUID } from 'node:crypto';
import { coded } from '@dittograph/core/server-codes';
import { type Database, WHOLE_SERVER } from '../database/database.ts';
import { now, type Sql } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { digestOf } from './tokens.ts';

const WINDOW_MS = 15 * 60_000;

/**
 * Counts a try before it is made, in the database that all servers share, and takes it back if it succeeds.
 * The tightest limit is on one account from one address, so that a stranger cannot easily lock a teacher out.
 */
export async function limitingTries<T>(
  db: Database,
  email: string,
  from: string,
  attempt: () => Promise<T>,
): Promise<T> {
  const [id, account, address] = [randomUUID(), digestOf(email), digestOf(from)];
  const limits = [
    [{ account, address }, 10],
    [{ account }, 100],
    [{ address }, 100],
  ] as const;
  await db.write(WHOLE_SERVER, async (inside) => {
    await inside.deleteFrom('sign_in_attempts').where('expires_at', '<', now()).execute();
    for (const [alike, limit] of limits) {
      // The try that fills the limit. There is room again once it has expired.
      const last = await inside
        .selectFrom('sign_in_attempts')
        .select('expires_at')
        .where((eb) => eb.and(alike))
        .orderBy('expires_at', 'desc')
        .limit(1)
        .offset(limit - 1)
        .executeTakeFirst();
      if (!last) continue;
      const seconds = Math.ceil((Date.parse(last.expires_at) - Date.now()) / 1000);
      throw new Problem(429, coded('too-many-passwords', { minutes: Math.ceil(seconds / 60) }), seconds);
    }
    await inside
      .insertInto('sign_in_attempts')
      .values({ id, account, address, expires_at: now(WINDOW_MS) })
      .execute();
  });
  const result = await attempt();
  await db.write(WHOLE_SERVER, (inside) =>
    inside.deleteFrom('sign_in_attempts').where('id', '=', id).execute(),
  );
  return result;
}

/** Lifts the lock on an account. Its wrong passwords stop counting against their addresses too. */
export const forgetTries = (db: Sql, email: string): Promise<unknown> =>
  db.deleteFrom('sign_in_attempts').where('account', '=', digestOf(email)).execute();

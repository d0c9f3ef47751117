import { type Database, WHOLE_SERVER } from '../database/database.ts';
import { now } from '../database/tables.ts';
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
  address: string,
  attempt: () => Promise<T>,
): Promise<T> {
  const limits = new Map([
    [digestOf(`both ${email} ${address}`), 10],
    [digestOf(`account ${email}`), 100],
    [digestOf(`address ${address}`), 100],
  ]);
  await db.write(WHOLE_SERVER, async (inside) => {
    await inside.deleteFrom('sign_in_attempts').where('expires_at', '<', now()).execute();
    for (const [key, limit] of limits) {
      const { count, expires_at } = await inside
        .insertInto('sign_in_attempts')
        .values({ key, count: 1, expires_at: now(WINDOW_MS) })
        .onConflict((conflict) =>
          conflict.column('key').doUpdateSet((eb) => ({ count: eb('sign_in_attempts.count', '+', 1) })),
        )
        .returningAll()
        .executeTakeFirstOrThrow();
      if (count <= limit) continue;
      const seconds = Math.ceil((Date.parse(expires_at) - Date.now()) / 1000);
      throw new Problem(
        429,
        `Too many wrong passwords. Try again in ${Math.ceil(seconds / 60)} min.`,
        seconds,
      );
    }
  });
  const result = await attempt();
  await db.write(WHOLE_SERVER, (inside) =>
    inside
      .updateTable('sign_in_attempts')
      .set((eb) => ({ count: eb('count', '-', 1) }))
      .where('key', 'in', [...limits.keys()])
      .execute(),
  );
  return result;
}

// Only a token's digest is stored, so whoever reads the database or a backup cannot make a cookie from it.
import { setTimeout } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import type { Database } from '../database/database.ts';
import { DAY_MS, now, type Sql } from '../database/tables.ts';
import { LIMITS } from '../limits.ts';
import { type Person, people } from './people.ts';
import { digestOf, newToken } from './tokens.ts';

export const SESSION_MS = 7 * DAY_MS;
/** How long a sign-out waits for the database. */
const SIGN_OUT_MS = 3000;
const RETRY_MS = 500;

/** Gives its token. */
export async function startSession(db: Sql, userId: string): Promise<string> {
  const token = newToken();
  await db
    .insertInto('sessions')
    .values({ digest: digestOf(token), user_id: userId, expires_at: now(SESSION_MS) })
    .execute();
  return token;
}

export class Sessions {
  readonly #db: Database;
  /** The digests of sessions that have been ended while the database was out of reach. */
  readonly #ending = new Set<string>();

  constructor(db: Database) {
    this.#db = db;
  }

  async holderOf(token: string): Promise<Person | undefined> {
    const digest = digestOf(token);
    if (this.#ending.has(digest)) return undefined;
    return people(this.#db.read)
      .innerJoin('sessions', 'user_id', 'members.id')
      .where('digest', '=', digest)
      .where('expires_at', '>', now())
      .executeTakeFirst();
  }

  /** False if the database has not taken it yet. This server then refuses the session, and keeps trying. */
  async end(digest: string): Promise<boolean> {
    try {
      await pTimeout(this.#remove([digest]), { milliseconds: SIGN_OUT_MS });
      return true;
    } catch {
      const isRetrying = this.#ending.size > 0;
      if (this.#ending.size < LIMITS.pendingSignOuts) this.#ending.add(digest);
      if (!isRetrying) void this.#retry();
      return false;
    }
  }

  async #retry(): Promise<void> {
    while (this.#ending.size > 0) {
      await setTimeout(RETRY_MS, undefined, { ref: false });
      await this.#remove([...this.#ending]).catch(() => {});
    }
  }

  async #remove(digests: string[]): Promise<void> {
    await this.#db.write('sign-outs', (inside) =>
      inside.deleteFrom('sessions').where('digest', 'in', digests).execute(),
    );
    for (const digest of digests) this.#ending.delete(digest);
  }
}

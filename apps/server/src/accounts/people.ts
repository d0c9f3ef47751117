import { randomUUID } from 'node:crypto';
import { coded } from '@dittograph/core/server-codes';
import { DAY_MS, type MemberRow, now, type Sql, type Tables } from '../database/tables.ts';
import { LIMITS } from '../limits.ts';
import { Problem } from '../problem.ts';
import { forgetTries } from './sign-in-limit.ts';
import { digestOf, newToken } from './tokens.ts';

export interface Person extends MemberRow {
  name: string;
  email: string;
}

/** Who makes a request. A key acts as the person who made it. */
export interface Actor extends Person {
  key?: Pick<Tables['api_keys'], 'id' | 'name' | 'scope'>;
  /** The ids of other teachers' assignments that they co-teach. */
  coTaught: string[];
}

export const people = (db: Sql) =>
  db
    .selectFrom('members')
    .innerJoin('user', 'user.id', 'members.id')
    .selectAll('members')
    .select(['user.name', 'user.email']);

export async function addDepartment(db: Sql, name: string): Promise<string> {
  const id = randomUUID();
  await db.insertInto('departments').values({ id, name, retention_days: null }).execute();
  return id;
}

export const addressTaken = (): Problem => new Problem(409, coded('address-taken'));

/** They cannot sign in until they have a password, or have come by single sign-on. */
export async function addPerson(db: Sql, { name, email, ...member }: Omit<Person, 'id'>): Promise<Person> {
  const id = randomUUID();
  const added = await db
    .insertInto('user')
    .values({ id, name, email, emailVerified: '0', createdAt: now(), updatedAt: now() })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) throw addressTaken();
  await db
    .insertInto('members')
    .values({ id, ...member })
    .execute();
  return { id, name, email, ...member };
}

export async function addAccount(
  db: Sql,
  account: Pick<Tables['account'], 'userId' | 'providerId' | 'accountId' | 'password'>,
): Promise<void> {
  await db
    .insertInto('account')
    .values({ ...account, id: randomUUID(), createdAt: now(), updatedAt: now() })
    .execute();
  // An invitation that lies in a mailbox must not open the account later.
  await db.deleteFrom('links').where('user_id', '=', account.userId).execute();
}

/** Those who have a way to sign in. */
export const joined = (db: Sql) => db.selectFrom('account').select('userId');

/** A path that lets its holder choose this person's password once or, with no person, set the server up. */
export async function newLink(db: Sql, userId: string | null): Promise<string> {
  const token = newToken();
  await db
    .insertInto('links')
    .values({ digest: digestOf(token), user_id: userId, expires_at: now(LIMITS.linkDays * DAY_MS) })
    .execute();
  // A browser sends no fragment, so the token stays out of proxies' logs.
  return `/welcome#${token}`;
}

/** Whom a link is for. Nobody, if it sets the server up. */
export async function holderOfLink(db: Sql, token: string): Promise<Person | undefined> {
  const link = await db
    .selectFrom('links')
    .select('user_id')
    .where('digest', '=', digestOf(token))
    .where('expires_at', '>', now())
    .executeTakeFirst();
  if (!link || (link.user_id === null && (await isSetUp(db)))) throw new Problem(404, coded('spent-link'));
  return link.user_id === null
    ? undefined
    : people(db).where('members.id', '=', link.user_id).executeTakeFirstOrThrow();
}

/** Ends all that an intruder may have made or learnt, lifts the lock on wrong passwords, and gives a new link. */
export async function resetAccess(db: Sql, { id, email }: Person): Promise<string> {
  await db.deleteFrom('account').where('userId', '=', id).execute();
  for (const table of ['sessions', 'api_keys', 'webhooks', 'links'] as const)
    await db.deleteFrom(table).where('user_id', '=', id).execute();
  await forgetTries(db, email);
  return newLink(db, id);
}

export const isSetUp = async (db: Sql): Promise<boolean> =>
  (await db.selectFrom('members').select('id').limit(1).execute()).length > 0;

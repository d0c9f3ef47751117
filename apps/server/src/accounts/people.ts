import { randomUUID } from 'node:crypto';
import { DAY_MS, type MemberRow, now, type Sql } from '../database/tables.ts';
import { LIMITS } from '../limits.ts';
import { Problem } from '../problem.ts';
import { digestOf, newToken } from './tokens.ts';

export interface Person extends MemberRow {
  name: string;
  email: string;
}

/** Who makes a request. A key acts as the person who made it. */
export interface Actor extends Person {
  key?: { id: string; name: string };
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

/** They cannot sign in until they have a password. */
export async function addPerson(db: Sql, { name, email, ...member }: Omit<Person, 'id'>): Promise<Person> {
  const id = randomUUID();
  const added = await db
    .insertInto('user')
    .values({ id, name, email, emailVerified: '0', createdAt: now(), updatedAt: now() })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) throw new Problem(409, 'This address already has an account on this server.');
  await db
    .insertInto('members')
    .values({ id, ...member })
    .execute();
  return { id, name, email, ...member };
}

export async function setFirstPassword(db: Sql, userId: string, hash: string): Promise<void> {
  const account = { id: randomUUID(), accountId: userId, providerId: 'credential', userId, password: hash };
  await db
    .insertInto('account')
    .values({ ...account, createdAt: now(), updatedAt: now() })
    .execute();
}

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

/** Ends their password, sessions, keys and earlier links, and gives a new link. */
export async function resetAccess(db: Sql, userId: string): Promise<string> {
  for (const table of ['account', 'session'] as const)
    await db.deleteFrom(table).where('userId', '=', userId).execute();
  for (const table of ['api_keys', 'links'] as const)
    await db.deleteFrom(table).where('user_id', '=', userId).execute();
  return newLink(db, userId);
}

export const isSetUp = async (db: Sql): Promise<boolean> =>
  (await db.selectFrom('members').select('id').limit(1).execute()).length > 0;

import { hashPassword, verifyPassword } from '@better-auth/utils/password';
import type { Sql } from '../database/tables.ts';
import { addAccount, joined } from './people.ts';

export const PASSWORD_LENGTH = { least: 12, most: 128 };

/** The provider of an account that is a password. */
export const BY_PASSWORD = 'credential';

/** With scrypt. It is slow, so call it before taking a lock. */
export { hashPassword };

export async function setPassword(db: Sql, userId: string, hash: string): Promise<void> {
  await db.deleteFrom('account').where('userId', '=', userId).where('providerId', '=', BY_PASSWORD).execute();
  await addAccount(db, { userId, accountId: userId, providerId: BY_PASSWORD, password: hash });
}

export const hasOwnPassword = async (db: Sql, userId: string): Promise<boolean> =>
  (await joined(db).where('userId', '=', userId).where('providerId', '=', BY_PASSWORD).execute()).length > 0;

/** Gives the account that this password opens, if any. */
export async function accountOpenedBy(db: Sql, email: string, password: string) {
  const account = await db
    .selectFrom('account')
    .innerJoin('members', 'members.id', 'userId')
    .innerJoin('user', 'user.id', 'userId')
    .select(['account.id', 'userId', 'password', 'department_id'])
    .where('email', '=', email)
    .where('providerId', '=', BY_PASSWORD)
    .executeTakeFirst();
  // An unknown address takes as long as a known one, so that the time tells nobody who has an account.
  if (!account?.password) return void (await hashPassword(password));
  return (await verifyPassword(account.password, password)) ? account : undefined;
}

/** Under the department's lock: false if the password was changed or reset while it was being checked. */
export const stillExists = async (db: Sql, account: { id: string }): Promise<boolean> =>
  (await db.selectFrom('account').select('id').where('id', '=', account.id).execute()).length > 0;

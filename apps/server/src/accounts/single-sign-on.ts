import { coded } from '@dittograph/core/server-codes';
import type { Database } from '../database/database.ts';
import type { Sql } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { addAccount, holderOfLink, type Person, people } from './people.ts';
import type { Visitor } from './provider.ts';
import { startSession } from './sessions.ts';

const NOT_INVITED = coded('not-invited');
const NOT_VERIFIED = coded('not-verified');
const OTHER_VISITOR = coded('other-visitor');
const OTHER_PERSON = coded('other-person');

/**
 * A visitor is known by the provider's own id, since an address may pass to someone else. The first time, they are
 * whoever their link is for or, with no link, whoever was invited at their verified address. Nobody is signed up.
 */
async function personFor(db: Sql, { issuer, subject, email }: Visitor, link?: string) {
  const atProvider = people(db).innerJoin('account', 'userId', 'members.id').where('providerId', '=', issuer);
  const known = await atProvider.where('accountId', '=', subject).executeTakeFirst();
  let person: Person | undefined = link ? await holderOfLink(db, link) : known;
  if (known && person?.id !== known.id) throw new Problem(409, OTHER_PERSON);
  if (known) return { person: known, isNew: false };

  if (!person && !email) throw new Problem(403, NOT_VERIFIED);
  person ??= await people(db)
    .where('email', '=', email as string)
    .executeTakeFirst();
  if (!person) throw new Problem(403, NOT_INVITED);
  if (await atProvider.where('members.id', '=', person.id).executeTakeFirst())
    throw new Problem(409, OTHER_VISITOR);
  return { person, isNew: true };
}

/** Gives the token of their new session. */
export async function admit(db: Database, visitor: Visitor, link?: string): Promise<string> {
  const { department_id } = (await personFor(db.read, visitor, link)).person;
  return db.write(department_id, async (inside) => {
    // Again under the lock, for two who hold the same link.
    const { person, isNew } = await personFor(inside, visitor, link);
    if (isNew)
      await addAccount(inside, {
        userId: person.id,
        providerId: visitor.issuer,
        accountId: visitor.subject,
        password: null,
      });
    return startSession(inside, person.id);
  });
}

import { InputError } from '@dittograph/core';
import { record } from '../audit/record.ts';
import { openDatabase, type Place, requireSqliteFile } from '../database/database.ts';
import { people, resetAccess } from './people.ts';

/** For an administrator who is locked out. Gives the path of a one-time link. */
export async function resetAccessOf(email: string, place: Place): Promise<string> {
  if (!place.databaseUrl) requireSqliteFile(place.data);
  const db = await openDatabase(place);
  try {
    const person = await people(db.read).where('email', '=', email.toLowerCase()).executeTakeFirst();
    if (!person) throw new InputError(`Nobody has the address ${email}.`);
    const { id, department_id } = person;
    return await db.write(department_id, async (inside) => {
      await record(inside, { department_id, email: 'the command line' }, 'reset-access', {
        type: 'person',
        id,
        label: person.email,
      });
      return resetAccess(inside, person);
    });
  } finally {
    await db.close();
  }
}

import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import { BY_PASSWORD } from '../accounts/passwords.ts';
import {
  type Actor,
  addPerson,
  addressTaken,
  joined,
  newLink,
  type Person,
  people,
  resetAccess,
} from '../accounts/people.ts';
import { allOf, record, type Subject } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import { now, ROLES, type Sql } from '../database/tables.ts';
import { administrator } from '../http/guards.ts';
import type { App, HttpSettings, Services } from '../http/services.ts';
import { found, Problem } from '../problem.ts';
import { answers, answersNothing, ById, bySignIn, Email, Id, json, line, Paged, page } from './shapes.ts';

export const PersonShape = z
  .object({
    id: Id,
    name: z.string(),
    email: z.string(),
    role: z.enum(ROLES),
    isOperator: z.boolean().describe('The first administrator, who may add departments'),
  })
  .openapi('Person');

const Colleague = PersonShape.extend({
  hasPassword: z.boolean(),
  hasJoined: z.boolean().describe('They have a password, or have come by single sign-on'),
}).openapi('Colleague');

export const personOf = ({ id, name, email, role, is_operator }: Person): z.infer<typeof PersonShape> => ({
  id,
  name,
  email,
  role,
  isOperator: is_operator === 1,
});

export const Invitation = z
  .object({
    person: PersonShape,
    link: z.url().describe('Lets them in, once, within seven days'),
  })
  .openapi('Invitation');

export const invitationOf = ({ publicUrl }: HttpSettings, person: Person, path: string) => ({
  person: personOf(person),
  link: publicUrl + path,
});

export const Newcomer = z.strictObject({ name: line(200), email: Email });

const colleaguesOf = (db: Sql, actor: Actor) => people(db).where('department_id', '=', actor.department_id);
const subjectOf = ({ id, email }: Person): Subject => ({ type: 'person', id, label: email });

/** Someone whom this administrator may change. Call under the lock. */
async function colleagueFor(db: Sql, actor: Actor, id: string): Promise<Person> {
  const withId = (id: string) => colleaguesOf(db, actor).where('members.id', '=', id).executeTakeFirst();
  // Otherwise two administrators could demote or remove each other at once, and leave none.
  if ((await withId(actor.id))?.role !== 'administrator')
    throw new Problem(403, coded('no-longer-administrator'));
  const person = found('person', await withId(id));
  if (person.is_operator && id !== actor.id) throw new Problem(403, coded('not-to-operator'));
  return person;
}

/** The same, for what would lock an administrator out if they did it to themselves. */
async function otherColleagueFor(db: Sql, actor: Actor, id: string): Promise<Person> {
  if (id === actor.id) throw new Problem(409, coded('not-to-oneself'));
  return colleagueFor(db, actor, id);
}

const about = { tags: ['People'], ...bySignIn };

export function addPeople(app: App, { db, settings }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/people',
      ...about,
      summary: "The department's people. These routes are for administrators who are signed in",
      request: { query: Paged },
      responses: answers(200, 'A page', page(Colleague)),
    }),
    async (c) => {
      const query = colleaguesOf(db.read, administrator(c))
        .select((eb) => [
          eb('members.id', 'in', joined(db.read)).as('hasJoined'),
          eb('members.id', 'in', joined(db.read).where('providerId', '=', BY_PASSWORD)).as('hasPassword'),
        ])
        .orderBy('name')
        .orderBy('email');
      return c.json(
        await pageOf(query, c.req.valid('query'), (row) => ({
          ...personOf(row),
          hasPassword: !!row.hasPassword,
          hasJoined: !!row.hasJoined,
        })),
        200,
      );
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/people',
      ...about,
      summary: 'Invite someone. No mail is sent: pass the link on yourself',
      request: {
        body: json(Newcomer.extend({ role: z.enum(ROLES).default('teacher') }), {
          name: 'Tam Nguyễn',
          email: 'tam@example.edu',
          role: 'teacher',
        }),
      },
      responses: answers(201, 'The invitation', Invitation),
    }),
    async (c) => {
      const actor = administrator(c);
      const { department_id } = actor;
      const invited = await db.write(department_id, async (inside) => {
        const person = await addPerson(inside, { ...c.req.valid('json'), department_id, is_operator: 0 });
        await record(inside, actor, 'created', {
          ...subjectOf(person),
          detail: coded('role', { role: person.role }),
        });
        return invitationOf(settings, person, await newLink(inside, person.id));
      });
      return c.json(invited, 201);
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/people/{id}/reset',
      ...about,
      summary: 'End their password, sessions, keys and webhooks, and get a new link for them',
      request: { params: ById },
      responses: answers(200, 'The new link', Invitation),
    }),
    async (c) => {
      const actor = administrator(c);
      const invited = await db.write(actor.department_id, async (inside) => {
        const person = await otherColleagueFor(inside, actor, c.req.valid('param').id);
        await record(inside, actor, 'reset-access', subjectOf(person));
        return invitationOf(settings, person, await resetAccess(inside, person));
      });
      return c.json(invited, 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'delete',
      path: '/v1/people/{id}',
      ...about,
      summary: 'Remove someone, with their sessions and keys. Their assignments pass to you',
      request: { params: ById },
      responses: answersNothing('They are removed'),
    }),
    async (c) => {
      const actor = administrator(c);
      await db.write(actor.department_id, async (inside) => {
        const person = await otherColleagueFor(inside, actor, c.req.valid('param').id);
        await inside
          .updateTable('assignments')
          .set({ owner_id: actor.id })
          .where('owner_id', '=', person.id)
          .execute();
        await inside.deleteFrom('user').where('id', '=', person.id).execute();
        await record(inside, actor, 'deleted', subjectOf(person));
      });
      return c.body(null, 204);
    },
  );

  app.openapi(
    createRoute({
      method: 'patch',
      path: '/v1/people/{id}',
      ...about,
      summary: "Change someone's name, address or role. Their password, sessions and keys stay",
      request: {
        params: ById,
        body: json(Newcomer.extend({ role: z.enum(ROLES) }).partial(), { name: 'Tâm Nguyễn' }),
      },
      responses: answers(200, 'The person', PersonShape),
    }),
    async (c) => {
      const [actor, { id }, change] = [administrator(c), c.req.valid('param'), c.req.valid('json')];
      const person = await db.write(actor.department_id, async (inside) => {
        const keepsRole = (change.role ?? actor.role) === actor.role;
        const before = await (keepsRole ? colleagueFor : otherColleagueFor)(inside, actor, id);
        const after = { ...before, ...change };
        const { name, email, role } = after;
        if (await people(inside).where('email', '=', email).where('members.id', '!=', id).executeTakeFirst())
          throw addressTaken();
        await inside
          .updateTable('user')
          .set({ name, email, updatedAt: now() })
          .where('id', '=', id)
          .execute();
        await inside.updateTable('members').set({ role }).where('id', '=', id).execute();
        // An invitation that went to a mistyped address must not work.
        if (email !== before.email) await inside.deleteFrom('links').where('user_id', '=', id).execute();
        const shown = (each: typeof after, field: 'name' | 'email' | 'role') =>
          field === 'role' ? coded('role', { role: each.role }) : each[field];
        const details = (['name', 'email', 'role'] as const)
          .filter((field) => after[field] !== before[field])
          .map((field) =>
            coded('person-changed', { field, before: shown(before, field), now: shown(after, field) }),
          );
        if (details.length > 0)
          await record(inside, actor, 'changed', { ...subjectOf(after), detail: allOf(details, 'and-also') });
        return after;
      });
      return c.json(personOf(person), 200);
    },
  );
}

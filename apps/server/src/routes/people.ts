import { createRoute, z } from '@hono/zod-openapi';
import {
  type Actor,
  addDepartment,
  addPerson,
  newLink,
  type Person,
  people,
  resetAccess,
} from '../accounts/people.ts';
import { record, type Subject } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import { ROLES, type Sql } from '../database/tables.ts';
import { administrator, signedIn } from '../http/guards.ts';
import type { App, Services } from '../http/services.ts';
import { found, Problem } from '../problem.ts';
import { answers, answersNothing, ById, Email, Id, json, line, Paged, page } from './shapes.ts';

export const PersonShape = z
  .object({
    ...{ id: Id, name: z.string(), email: z.string(), role: z.enum(ROLES) },
    isOperator: z.boolean().describe('The first administrator, who may add departments'),
  })
  .openapi('Person');

const Colleague = PersonShape.extend({ hasPassword: z.boolean() });

export const personOf = ({ id, name, email, role, is_operator }: Person): z.infer<typeof PersonShape> => ({
  ...{ id, name, email, role },
  isOperator: is_operator === 1,
});

const Invitation = z
  .object({
    person: PersonShape,
    link: z.url().describe('Lets them choose a password, once, within seven days'),
  })
  .openapi('Invitation');

const Newcomer = z.strictObject({ name: line(200), email: Email });

const colleaguesOf = (db: Sql, actor: Actor) => people(db).where('department_id', '=', actor.department_id);
const subjectOf = ({ id, email }: Person): Subject => ({ type: 'person', id, label: email });

/** Someone whom this administrator may remove or reset. */
async function colleagueFor(db: Sql, actor: Actor, id: string): Promise<Person> {
  const person = found(
    'person',
    await colleaguesOf(db, actor).where('members.id', '=', id).executeTakeFirst(),
  );
  if (person.id === actor.id) throw new Problem(409, 'Another administrator has to do this for you.');
  if (person.is_operator) throw new Problem(403, 'This cannot be done to the first administrator.');
  return person;
}

const tags = ['People'];

export function addPeople(app: App, { db, settings }: Services): void {
  const invitation = (person: Person, path: string) => ({
    person: personOf(person),
    link: settings.publicUrl + path,
  });

  app.openapi(
    createRoute({
      ...{ method: 'get', path: '/v1/people', tags },
      summary: "The department's people. These routes are for administrators who are signed in",
      request: { query: Paged },
      responses: answers(200, 'A page', page(Colleague)),
    }),
    async (c) => {
      const query = colleaguesOf(db.read, administrator(c))
        .leftJoin('account', 'userId', 'members.id')
        .select('providerId')
        .orderBy('name')
        .orderBy('email');
      return c.json(
        await pageOf(query, c.req.valid('query'), (row) => ({
          ...personOf(row),
          hasPassword: !!row.providerId,
        })),
        200,
      );
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'post', path: '/v1/people', tags },
      summary: 'Invite someone. No mail is sent: pass the link on yourself',
      request: { body: json(Newcomer.extend({ role: z.enum(ROLES).default('teacher') })) },
      responses: answers(201, 'The invitation', Invitation),
    }),
    async (c) => {
      const actor = administrator(c);
      const { department_id } = actor;
      const invited = await db.write(department_id, async (inside) => {
        const person = await addPerson(inside, { ...c.req.valid('json'), department_id, is_operator: 0 });
        await record(inside, actor, 'created', { ...subjectOf(person), detail: person.role });
        return invitation(person, await newLink(inside, person.id));
      });
      return c.json(invited, 201);
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'post', path: '/v1/people/{id}/reset', tags },
      summary: 'End their password, sessions and keys, and get a new link for them',
      request: { params: ById },
      responses: answers(200, 'The new link', Invitation),
    }),
    async (c) => {
      const actor = administrator(c);
      const invited = await db.write(actor.department_id, async (inside) => {
        const person = await colleagueFor(inside, actor, c.req.valid('param').id);
        await record(inside, actor, 'reset-access', subjectOf(person));
        return invitation(person, await resetAccess(inside, person.id));
      });
      return c.json(invited, 200);
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'delete', path: '/v1/people/{id}', tags },
      summary: 'Remove someone, with their sessions and keys. Their assignments pass to you',
      request: { params: ById },
      responses: answersNothing('They are removed'),
    }),
    async (c) => {
      const actor = administrator(c);
      await db.write(actor.department_id, async (inside) => {
        const person = await colleagueFor(inside, actor, c.req.valid('param').id);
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
      ...{ method: 'post', path: '/v1/departments', tags },
      summary:
        'Add a department and invite its administrator. Only the first administrator may, and sees nothing of it',
      request: { body: json(z.strictObject({ name: line(200), administrator: Newcomer })) },
      responses: answers(201, 'The invitation', Invitation),
    }),
    async (c) => {
      const actor = signedIn(c);
      if (!actor.is_operator) throw new Problem(403, 'Only the first administrator can add a department.');
      const { name, administrator: newcomer } = c.req.valid('json');
      const invited = await db.write(actor.department_id, async (inside) => {
        const department_id = await addDepartment(inside, name);
        const person = await addPerson(inside, {
          ...newcomer,
          department_id,
          role: 'administrator',
          is_operator: 0,
        });
        await record(inside, actor, 'created', { type: 'department', id: department_id, label: name });
        return invitation(person, await newLink(inside, person.id));
      });
      return c.json(invited, 201);
    },
  );
}

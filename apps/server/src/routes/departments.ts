// The first administrator's routes. They show no department's work, and open none that is in use.
import type { Coded } from '@dittograph/core';
import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import { type Actor, addDepartment, addPerson, joined, newLink, people } from '../accounts/people.ts';
import { record } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import type { Sql } from '../database/tables.ts';
import { administrator, operator } from '../http/guards.ts';
import type { App, Services } from '../http/services.ts';
import { found, Problem } from '../problem.ts';
import { setQuota, storageOf } from '../uploads/quota.ts';
import { Invitation, invitationOf, Newcomer } from './people.ts';
import { answers, ById, bySignIn, Id, json, line, Paged, page } from './shapes.ts';

const QuotaMegabytes = z.int().min(1).max(100_000_000).nullable().describe('With null there is no quota');

const Storage = z
  .object({
    storedBytes: z.int().describe('Its texts, and its uploads that have not been read'),
    quotaMegabytes: QuotaMegabytes,
  })
  .openapi('Storage');

const ListedDepartment = Storage.extend({
  id: Id,
  name: z.string(),
  administrators: z.array(z.object({ name: z.string(), email: z.string() })),
  isInUse: z.boolean().describe('Someone has signed in to it'),
}).openapi('ListedDepartment');

const SAMPLE = { name: 'Dana Haddad', email: 'dana@example.edu' };

const departmentWithId = async (db: Sql, id: string) =>
  found(
    'department',
    await db.selectFrom('departments').select(['id', 'name']).where('id', '=', id).executeTakeFirst(),
  );

/** A reset takes a person's way in away, so their colleagues and their work count too. */
async function isInUse(db: Sql, id: string): Promise<boolean> {
  const members = await db
    .selectFrom('members')
    .select((eb) => eb('id', 'in', joined(db)).as('hasJoined'))
    .where('department_id', '=', id)
    .limit(2)
    .execute();
  const work = await db
    .selectFrom('assignments')
    .select('id')
    .where('department_id', '=', id)
    .limit(1)
    .execute();
  return members.length > 1 || members.some(({ hasJoined }) => hasJoined) || work.length > 0;
}

async function listed(
  db: Sql,
  { id, name }: { id: string; name: string },
): Promise<z.infer<typeof ListedDepartment>> {
  const administrators = await people(db)
    .clearSelect()
    .select(['name', 'email'])
    .where('department_id', '=', id)
    .where('role', '=', 'administrator')
    .orderBy('name')
    .execute();
  return { id, name, administrators, isInUse: await isInUse(db, id), ...(await storageOf(db, id)) };
}

/** In the operator's audit log, and in that of the department that it was done to. */
async function recordInBoth(
  db: Sql,
  actor: Actor,
  { id, name }: { id: string; name: string },
  detail: Coded,
) {
  for (const department_id of new Set([actor.department_id, id]))
    await record(db, { ...actor, department_id }, 'changed', { type: 'department', id, label: name, detail });
}

const about = { tags: ['Departments'], ...bySignIn };

export function addDepartments(app: App, { db, settings }: Services): void {
  async function inviteAdministrator(inside: Sql, department_id: string, newcomer: z.infer<typeof Newcomer>) {
    const person = await addPerson(inside, {
      ...newcomer,
      department_id,
      role: 'administrator',
      is_operator: 0,
    });
    return invitationOf(settings, person, await newLink(inside, person.id));
  }

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/departments',
      ...about,
      summary: "The server's departments. These routes are for the first administrator",
      request: { query: Paged },
      responses: answers(200, 'A page', page(ListedDepartment)),
    }),
    async (c) => {
      operator(c);
      const query = db.read.selectFrom('departments').select(['id', 'name']).orderBy('name').orderBy('id');
      const { total, items } = await pageOf(query, c.req.valid('query'), (row) => listed(db.read, row));
      return c.json({ total, items: await Promise.all(items) }, 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/departments',
      ...about,
      summary: 'Add a department and invite its administrator. You will see none of its work',
      request: {
        body: json(z.strictObject({ name: line(200), administrator: Newcomer }), {
          name: 'Physics',
          administrator: SAMPLE,
        }),
      },
      responses: answers(201, 'The invitation', Invitation),
    }),
    async (c) => {
      const [actor, { name, administrator: newcomer }] = [operator(c), c.req.valid('json')];
      const invited = await db.write(actor.department_id, async (inside) => {
        const id = await addDepartment(inside, name);
        await record(inside, actor, 'created', { type: 'department', id, label: name });
        return inviteAdministrator(inside, id, newcomer);
      });
      return c.json(invited, 201);
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/departments/{id}/invitation',
      ...about,
      summary: 'Invite its administrator again, or another in their place, while nobody has signed in to it',
      request: { params: ById, body: json(Newcomer, SAMPLE) },
      responses: answers(201, 'The invitation. The earlier link no longer works', Invitation),
    }),
    async (c) => {
      const [actor, { id }, newcomer] = [operator(c), c.req.valid('param'), c.req.valid('json')];
      const invited = await db.write(id, async (inside) => {
        const department = await departmentWithId(inside, id);
        if (await isInUse(inside, id)) throw new Problem(409, coded('department-in-use'));
        const members = inside.selectFrom('members').select('id').where('department_id', '=', id);
        await inside.deleteFrom('user').where('id', 'in', members).execute();
        await recordInBoth(
          inside,
          actor,
          department,
          coded('invited-administrator', { email: newcomer.email }),
        );
        return inviteAdministrator(inside, id, newcomer);
      });
      return c.json(invited, 201);
    },
  );

  app.openapi(
    createRoute({
      method: 'patch',
      path: '/v1/departments/{id}',
      ...about,
      summary: 'Set its storage quota. Past it, uploads are refused, and nothing is deleted',
      request: {
        params: ById,
        body: json(z.strictObject({ quotaMegabytes: QuotaMegabytes }), { quotaMegabytes: 2000 }),
      },
      responses: answers(200, 'The department', ListedDepartment),
    }),
    async (c) => {
      const [actor, { id }, { quotaMegabytes }] = [operator(c), c.req.valid('param'), c.req.valid('json')];
      const department = await db.write(id, async (inside) => {
        const department = await departmentWithId(inside, id);
        await setQuota(inside, id, quotaMegabytes);
        await recordInBoth(
          inside,
          actor,
          department,
          quotaMegabytes ? coded('quota-set', { megabytes: quotaMegabytes }) : coded('quota-lifted'),
        );
        return department;
      });
      return c.json(await listed(db.read, department), 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/department/storage',
      tags: ['Department'],
      ...bySignIn,
      summary: 'How much your own department stores, and its quota. For administrators',
      responses: answers(200, 'Its storage', Storage),
    }),
    async (c) => c.json(await storageOf(db.read, administrator(c).department_id), 200),
  );
}

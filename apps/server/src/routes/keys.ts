import { randomUUID } from 'node:crypto';
import { createRoute, z } from '@hono/zod-openapi';
import { type Actor, people } from '../accounts/people.ts';
import { digestOf, newToken } from '../accounts/tokens.ts';
import { record } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import { now, type Sql } from '../database/tables.ts';
import { signedIn } from '../http/guards.ts';
import type { App, Services } from '../http/services.ts';
import { found } from '../problem.ts';
import { answers, answersNothing, ById, Id, json, line, Paged, page, Time } from './shapes.ts';

const Key = z
  .object({ id: Id, name: z.string(), start: z.string(), owner: z.string(), createdAt: Time })
  .openapi('Key');

const keysOf = (db: Sql, actor: Actor) =>
  people(db)
    .innerJoin('api_keys', 'user_id', 'members.id')
    .clearSelect()
    .select(['api_keys.id', 'api_keys.name', 'start', 'user.name as owner', 'created_at as createdAt'])
    .where('department_id', '=', actor.department_id)
    .$if(actor.role !== 'administrator', (query) => query.where('user_id', '=', actor.id));

const tags = ['Keys'];

export function addKeys(app: App, { db }: Services): void {
  app.openapi(
    createRoute({
      ...{ method: 'get', path: '/v1/keys', tags },
      summary: "Your keys, or for an administrator the department's. These routes need a sign-in, not a key",
      request: { query: Paged },
      responses: answers(200, 'A page', page(Key)),
    }),
    async (c) => {
      const query = keysOf(db.read, signedIn(c)).orderBy('created_at', 'desc').orderBy('api_keys.id');
      return c.json(await pageOf(query, c.req.valid('query'), (key) => key), 200);
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'post', path: '/v1/keys', tags },
      summary: 'Make a key that sees what you see',
      request: { body: json(z.strictObject({ name: line(200) })) },
      responses: answers(201, 'The key, which is shown only now', Key.extend({ key: z.string() })),
    }),
    async (c) => {
      const actor = signedIn(c);
      const key = `dg_${newToken()}`;
      const shown = { id: randomUUID(), name: c.req.valid('json').name, start: key.slice(0, 8) };
      const createdAt = now();
      await db.write(actor.department_id, async (inside) => {
        const row = { ...shown, user_id: actor.id, digest: digestOf(key), created_at: createdAt };
        await inside.insertInto('api_keys').values(row).execute();
        await record(inside, actor, 'created', { type: 'key', id: shown.id, label: shown.name });
      });
      return c.json({ ...shown, owner: actor.name, createdAt, key }, 201);
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'delete', path: '/v1/keys/{id}', tags },
      summary: 'Revoke a key',
      request: { params: ById },
      responses: answersNothing('It no longer works'),
    }),
    async (c) => {
      const [actor, { id }] = [signedIn(c), c.req.valid('param')];
      await db.write(actor.department_id, async (inside) => {
        const { name } = found(
          'key',
          await keysOf(inside, actor).where('api_keys.id', '=', id).executeTakeFirst(),
        );
        await inside.deleteFrom('api_keys').where('id', '=', id).execute();
        await record(inside, actor, 'deleted', { type: 'key', id, label: name });
      });
      return c.body(null, 204);
    },
  );
}

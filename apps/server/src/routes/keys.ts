import { randomUUID } from 'node:crypto';
import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import { type Actor, people } from '../accounts/people.ts';
import { digestOf, newToken } from '../accounts/tokens.ts';
import { record } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import { DAY_MS, now, SCOPES, type Sql } from '../database/tables.ts';
import { signedIn } from '../http/guards.ts';
import type { App, Services } from '../http/services.ts';
import { found } from '../problem.ts';
import { answers, answersNothing, ById, bySignIn, Id, json, line, Paged, page, Time } from './shapes.ts';

const Scope = z
  .enum(SCOPES)
  .describe(
    'upload: create assignments, hand in work and follow it. read: change nothing. full: all that its maker may',
  );

const NewKey = z.strictObject({
  name: line(200),
  scope: Scope.default('full'),
  expiresInDays: z.int().min(1).max(3650).nullable().default(null).describe('With null it never expires'),
});

const Key = z
  .object({
    id: Id,
    name: z.string(),
    start: z.string(),
    owner: z.string(),
    scope: Scope,
    createdAt: Time,
    expiresAt: Time.nullable(),
  })
  .openapi('Key');

const keysOf = (db: Sql, actor: Actor) =>
  people(db)
    .innerJoin('api_keys', 'user_id', 'members.id')
    .clearSelect()
    .select(['api_keys.id', 'api_keys.name', 'start', 'user.name as owner', 'created_at as createdAt'])
    .select(['scope', 'expires_at as expiresAt'])
    .where('department_id', '=', actor.department_id)
    .$if(actor.role !== 'administrator', (query) => query.where('user_id', '=', actor.id));

const about = { tags: ['Keys'], ...bySignIn };

export function addKeys(app: App, { db }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/keys',
      ...about,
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
      method: 'post',
      path: '/v1/keys',
      ...about,
      summary: 'Make a key that acts as you, within its scope',
      request: { body: json(NewKey, { name: 'Moodle', scope: 'upload', expiresInDays: 365 }) },
      responses: answers(201, 'The key, which is shown only now', Key.extend({ key: z.string() })),
    }),
    async (c) => {
      const actor = signedIn(c);
      const key = `dg_${newToken()}`;
      const { expiresInDays, ...asked } = c.req.valid('json');
      const expiresAt = expiresInDays === null ? null : now(expiresInDays * DAY_MS);
      const shown = { id: randomUUID(), ...asked, start: key.slice(0, 8) };
      const createdAt = now();
      await db.write(actor.department_id, async (inside) => {
        const row = {
          ...shown,
          user_id: actor.id,
          digest: digestOf(key),
          created_at: createdAt,
          expires_at: expiresAt,
        };
        await inside.insertInto('api_keys').values(row).execute();
        await record(inside, actor, 'created', {
          type: 'key',
          id: shown.id,
          label: shown.name,
          detail: coded('key-scope', { scope: shown.scope }),
        });
      });
      return c.json({ ...shown, owner: actor.name, createdAt, expiresAt, key }, 201);
    },
  );

  app.openapi(
    createRoute({
      method: 'delete',
      path: '/v1/keys/{id}',
      ...about,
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

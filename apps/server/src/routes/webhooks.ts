import { randomUUID } from 'node:crypto';
import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import { type Actor, people } from '../accounts/people.ts';
import { digestOf } from '../accounts/tokens.ts';
import { record } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import { DELIVERY_STATES, now, type Sql, type Tables } from '../database/tables.ts';
import { signedIn } from '../http/guards.ts';
import type { App, Services } from '../http/services.ts';
import { LIMITS } from '../limits.ts';
import { codeIn, sentenceIn } from '../packed.ts';
import { found, Problem } from '../problem.ts';
import { addDelivery } from '../webhooks/announce.ts';
import { secretOf } from '../webhooks/secret.ts';
import { isAllowed } from '../webhooks/send.ts';
import { answers, answersNothing, ById, bySignIn, Code, Id, json, Paged, page, Time } from './shapes.ts';

const Webhook = z.object({ id: Id, url: z.string(), owner: z.string(), createdAt: Time }).openapi('Webhook');

const Webhooks = page(Webhook)
  .extend({ allowedOrigins: z.array(z.string()).describe("Where the server's operator lets webhooks go") })
  .openapi('Webhooks');

const Delivery = z
  .object({
    id: Id.describe('Sent as webhook-id, the same in every attempt'),
    type: z.enum(['report.ready', 'test']),
    state: z.enum(DELIVERY_STATES),
    attempts: z.int(),
    outcome: z.string().nullable().describe('What came of the latest attempt'),
    coded: Code.optional(),
    nextAttemptAt: Time.nullable(),
    createdAt: Time,
  })
  .openapi('Delivery');

const deliveryOf = ({
  id,
  body,
  state,
  attempts,
  outcome,
  ...row
}: Tables['deliveries']): z.infer<typeof Delivery> => ({
  id,
  type: JSON.parse(body).type,
  state,
  attempts,
  outcome: sentenceIn(outcome),
  coded: codeIn(outcome),
  nextAttemptAt: state === 'waiting' ? row.due_at : null,
  createdAt: row.created_at,
});

const webhooksOf = (db: Sql, actor: Actor) =>
  people(db)
    .innerJoin('webhooks', 'user_id', 'members.id')
    .clearSelect()
    .select(['webhooks.id', 'url', 'user.name as owner', 'created_at as createdAt'])
    .where('department_id', '=', actor.department_id)
    .$if(actor.role !== 'administrator', (query) => query.where('user_id', '=', actor.id));

const webhookFor = async (db: Sql, actor: Actor, id: string) =>
  found('webhook', await webhooksOf(db, actor).where('webhooks.id', '=', id).executeTakeFirst());

/** The rest of an address may hold the receiver's own secret. */
const subjectOf = ({ id, url }: { id: string; url: string }) =>
  ({ type: 'webhook', id, label: new URL(url).origin }) as const;

const about = { tags: ['Webhooks'], ...bySignIn };

export function addWebhooks(app: App, { db, settings: { webhookOrigins, webhookKey } }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/webhooks',
      ...about,
      summary: "Your webhooks, or for an administrator the department's",
      request: { query: Paged },
      responses: answers(200, 'A page', Webhooks),
    }),
    async (c) => {
      const query = webhooksOf(db.read, signedIn(c)).orderBy('created_at', 'desc').orderBy('webhooks.id');
      const webhooks = await pageOf(query, c.req.valid('query'), (row) => row);
      return c.json({ ...webhooks, allowedOrigins: webhookOrigins }, 200);
    },
  );

  const sample = { url: `${webhookOrigins[0] ?? 'https://courses.example.edu'}/dittograph` };
  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/webhooks',
      ...about,
      summary: 'Have an address told whenever a report that you may see is ready',
      request: { body: json(z.strictObject({ url: z.url().max(2000) }), sample) },
      responses: answers(
        201,
        'The webhook. Its secret is shown only now',
        Webhook.extend({ secret: z.string() }),
      ),
    }),
    async (c) => {
      const [actor, url] = [signedIn(c), new URL(c.req.valid('json').url).href];
      if (!isAllowed(url, webhookOrigins)) throw new Problem(422, coded('address-not-allowed'));
      const made = { id: randomUUID(), url };
      const secret = secretOf(made.id, webhookKey);
      const createdAt = now();
      await db.write(actor.department_id, async (inside) => {
        const own = await inside
          .selectFrom('webhooks')
          .select('url')
          .where('user_id', '=', actor.id)
          .execute();
        if (own.some((each) => each.url === url)) throw new Problem(409, coded('webhook-exists'));
        if (own.length >= LIMITS.webhooksAPerson)
          throw new Problem(409, coded('too-many-webhooks', { most: LIMITS.webhooksAPerson }));
        await inside
          .insertInto('webhooks')
          .values({ ...made, secret_digest: digestOf(secret), user_id: actor.id, created_at: createdAt })
          .execute();
        await record(inside, actor, 'created', subjectOf(made));
      });
      return c.json({ ...made, secret, owner: actor.name, createdAt }, 201);
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/webhooks/{id}/deliveries',
      ...about,
      summary: 'Its messages of the last 30 days, newest first',
      request: { params: ById, query: Paged },
      responses: answers(200, 'A page', page(Delivery)),
    }),
    async (c) => {
      const { id } = await webhookFor(db.read, signedIn(c), c.req.valid('param').id);
      const query = db.read
        .selectFrom('deliveries')
        .selectAll()
        .where('webhook_id', '=', id)
        .orderBy('created_at', 'desc')
        .orderBy('id');
      return c.json(await pageOf(query, c.req.valid('query'), deliveryOf), 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/webhooks/{id}/test',
      ...about,
      summary: 'Send it a message of the type "test"',
      request: { params: ById },
      responses: answersNothing('It will be sent'),
    }),
    async (c) => {
      const actor = signedIn(c);
      await db.write(actor.department_id, async (inside) =>
        addDelivery(inside, (await webhookFor(inside, actor, c.req.valid('param').id)).id, 'test', {}),
      );
      return c.body(null, 204);
    },
  );

  app.openapi(
    createRoute({
      method: 'delete',
      path: '/v1/webhooks/{id}',
      ...about,
      summary: 'Delete a webhook, with the messages that still wait',
      request: { params: ById },
      responses: answersNothing('Nothing more is sent'),
    }),
    async (c) => {
      const actor = signedIn(c);
      await db.write(actor.department_id, async (inside) => {
        const webhook = await webhookFor(inside, actor, c.req.valid('param').id);
        await inside.deleteFrom('webhooks').where('id', '=', webhook.id).execute();
        await record(inside, actor, 'deleted', subjectOf(webhook));
      });
      return c.body(null, 204);
    },
  );
}

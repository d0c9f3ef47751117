import { ASIDE_REASONS } from '@dittograph/core/review';
import { createRoute, z } from '@hono/zod-openapi';
import { assignmentFor } from '../assignments/assignments.ts';
import { pageOf } from '../database/paging.ts';
import type { Tables } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { putAside } from '../verdicts/put-aside.ts';
import { asideOf, setAsideIn } from '../verdicts/set-aside.ts';
import { answers, ById, Id, json, page, Time } from './shapes.ts';
import { Note, Replaces, Since } from './verdicts.ts';

const Offset = z.int().min(0);

const Said = z.strictObject({
  a: Id.describe('A document of the report. Alone and with no spans, every match with it is set aside'),
  b: Id.optional().describe('With another, their pair is'),
  spans: z
    .array(z.tuple([Offset, Offset]))
    .optional()
    .describe('Only this passage: its start and end in the text of a, and then of b'),
  reason: z.enum(ASIDE_REASONS).nullable().describe('Null counts it again'),
  note: Note,
});

const Given = Said.extend({ replaces: Replaces })
  .refine(({ a, b }) => a !== b, { path: ['b'], error: 'Name another document than a' })
  .refine(
    ({ b, spans }) => !spans || (spans.length === (b ? 2 : 1) && spans.every(([start, end]) => start < end)),
    {
      path: ['spans'],
      error: 'Give one span for each document, with its start before its end',
    },
  );

const SetAside = Said.extend({ decidedBy: z.string(), at: Time }).openapi('SetAside');

function entryOf(row: Tables['set_aside']): z.infer<typeof SetAside> {
  const { by: decidedBy, ...said } = asideOf(row);
  return { a: row.a, b: row.a === row.b ? undefined : row.b, ...said, decidedBy };
}

const tags = ['Verdicts'];

export function addSetAside(app: App, { db }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/set-aside',
      tags,
      summary: 'The sources and passages that its reviewers have set aside, oldest first',
      request: { params: ById, query: Since },
      responses: answers(200, 'A page', page(SetAside)),
    }),
    async (c) => {
      const { id } = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      const { since = 0, ...paging } = c.req.valid('query');
      const query = setAsideIn(db.read, id).where('at', '>', new Date(since).toISOString());
      return c.json(await pageOf(query.orderBy('at'), paging, entryOf), 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'put',
      path: '/v1/assignments/{id}/set-aside',
      tags,
      summary: 'Take a source, a pair or a passage out of the scores, or count it again',
      request: { params: ById, body: json(Given, { a: 'id-of-a-submission', reason: 'handed-out' }) },
      responses: answers(200, 'What is set aside', SetAside),
    }),
    async (c) => {
      const [{ actor }, { id }] = [c.var, c.req.valid('param')];
      const row = await db.write(actor.department_id, async (inside) =>
        putAside(inside, actor, await assignmentFor(inside, actor, id), c.req.valid('json')),
      );
      return c.json(entryOf(row), 200);
    },
  );
}

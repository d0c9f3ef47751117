import { DECISIONS } from '@dittograph/core/review';
import { createRoute, z } from '@hono/zod-openapi';
import { assignmentFor } from '../assignments/assignments.ts';
import { pageOf } from '../database/paging.ts';
import type { Tables } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { decide } from '../verdicts/decide.ts';
import { decidedIn, fromCaseIn, verdictsIn } from '../verdicts/verdicts.ts';
import { answers, ById, Id, json, Paged, page, Time } from './shapes.ts';

export const Note = z.string().max(20_000).default('');
export const Replaces = Time.nullable()
  .optional()
  .describe(
    'The `at` of the one that you saw, or null if there was none. If it has changed, the answer is 409',
  );
export const Since = Paged.extend({
  since: Time.optional().describe('Only those with a later `at`, oldest first'),
});

const Said = z.strictObject({
  a: Id.describe('A submission'),
  b: Id.optional().describe('With another, the verdict is on their pair'),
  decision: z.enum(DECISIONS),
  note: Note,
  fromCase: z
    .enum(['all', 'decision'])
    .optional()
    .describe('How much of it was given on a whole case, whose next verdict replaces that much'),
});

const Decided = Said.extend({ replaces: Replaces });

const Verdict = Said.extend({ decidedBy: z.string(), at: Time }).openapi('Verdict');

function verdictOf(row: Tables['verdicts']): z.infer<typeof Verdict> {
  const { by: decidedBy, ...decided } = decidedIn(row);
  return { a: row.a, b: row.a === row.b ? undefined : row.b, ...decided, ...fromCaseIn(row), decidedBy };
}

const tags = ['Verdicts'];

export function addVerdicts(app: App, { db }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/verdicts',
      tags,
      summary: 'Its verdicts. Each stays with the versions that it judged, until one of them is deleted',
      request: { params: ById, query: Since },
      responses: answers(200, 'A page', page(Verdict)),
    }),
    async (c) => {
      const { id } = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      const { since, ...paging } = c.req.valid('query');
      const all = verdictsIn(db.read, id);
      const query = since ? all.where('at', '>', new Date(since).toISOString()).orderBy('at') : all;
      return c.json(await pageOf(query.orderBy('a').orderBy('b'), paging, verdictOf), 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'put',
      path: '/v1/assignments/{id}/verdicts',
      tags,
      summary: 'Record a verdict on a document or a pair, in place of any earlier one',
      request: { params: ById, body: json(Decided, { a: 'id-of-a-submission', decision: 'confirmed' }) },
      responses: answers(200, 'The verdict', Verdict),
    }),
    async (c) => {
      const { actor } = c.var;
      const verdict = await db.write(actor.department_id, async (inside) =>
        decide(
          inside,
          actor,
          await assignmentFor(inside, actor, c.req.valid('param').id),
          c.req.valid('json'),
        ),
      );
      return c.json(verdictOf(verdict), 200);
    },
  );
}

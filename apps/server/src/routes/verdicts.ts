import { DECISIONS, type Decision } from '@dittograph/core/review';
import { createRoute, z } from '@hono/zod-openapi';
import { assignmentFor } from '../assignments/assignments.ts';
import { countOf, pageOf } from '../database/paging.ts';
import { now, type Tables } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { Problem } from '../problem.ts';
import { documentsIn, verdictsIn } from '../reports/load.ts';
import { answers, ById, Id, json, Paged, page, Time } from './shapes.ts';

const Decided = z.strictObject({
  a: Id.describe('A submission'),
  b: Id.optional().describe('With another, the verdict is on their pair'),
  decision: z.enum(DECISIONS),
  note: z.string().max(20_000).default(''),
});

const Verdict = Decided.extend({ decidedBy: z.string(), at: Time }).openapi('Verdict');

const verdictOf = ({
  a,
  b,
  decision,
  note,
  decided_by,
  at,
}: Tables['verdicts']): z.infer<typeof Verdict> => ({
  ...{ a, b: a === b ? undefined : b, decision: decision as Decision },
  ...{ note: JSON.parse(note), decidedBy: decided_by, at },
});

const tags = ['Verdicts'];

export function addVerdicts(app: App, { db }: Services): void {
  app.openapi(
    createRoute({
      ...{ method: 'get', path: '/v1/assignments/{id}/verdicts', tags },
      summary: 'Its verdicts. One stands until a text that it is about is replaced or deleted',
      request: { params: ById, query: Paged },
      responses: answers(200, 'A page', page(Verdict)),
    }),
    async (c) => {
      const { id } = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      return c.json(
        await pageOf(verdictsIn(db.read, id).orderBy('a').orderBy('b'), c.req.valid('query'), verdictOf),
        200,
      );
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'put', path: '/v1/assignments/{id}/verdicts', tags },
      summary: 'Record a verdict on a document or a pair, in place of any earlier one',
      request: { params: ById, body: json(Decided, { a: 'id-of-a-submission', decision: 'confirmed' }) },
      responses: answers(200, 'The verdict', Verdict),
    }),
    async (c) => {
      const [{ actor }, given] = [c.var, c.req.valid('json')];
      const [a, b] = [given.a, given.b ?? given.a].sort();
      const verdict = await db.write(actor.department_id, async (inside) => {
        const { id } = await assignmentFor(inside, actor, c.req.valid('param').id);
        if (
          (await countOf(documentsIn(inside, id).where('submission_id', 'in', [a, b]))) < new Set([a, b]).size
        )
          throw new Problem(404, 'The report has no such submission. It may have been replaced or deleted.');
        const decided = {
          decision: given.decision,
          note: JSON.stringify(given.note),
          decided_by: actor.email,
          at: now(),
        };
        const row = { assignment_id: id, a, b, ...decided };
        await inside
          .insertInto('verdicts')
          .values(row)
          .onConflict((conflict) => conflict.columns(['assignment_id', 'a', 'b']).doUpdateSet(decided))
          .execute();
        return row;
      });
      return c.json(verdictOf(verdict), 200);
    },
  );
}

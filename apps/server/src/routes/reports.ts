import type { Coded } from '@dittograph/core';
import { EXPORT_NAMES, EXPORTS, type ExportName } from '@dittograph/core/review';
import { reportSchema } from '@dittograph/core/schema';
import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import type { Actor } from '../accounts/people.ts';
import { assignmentFor } from '../assignments/assignments.ts';
import { record, type Subject } from '../audit/record.ts';
import type { AssignmentRow, Sql } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { Problem } from '../problem.ts';
import { documentsIn, loadWhole, requireReport } from '../reports/load.ts';
import { documentsPage, leadsPage, pairInFull, pairsPage } from '../reports/pages.ts';
import type { Rescored } from '../reports/rescored.ts';
import { setAsideIn } from '../verdicts/set-aside.ts';
import { Standing } from './assignments.ts';
import {
  answers,
  answersAs,
  answersNothing,
  ById,
  described,
  Id,
  json,
  line,
  Paged,
  page,
  Time,
} from './shapes.ts';
import { FileLabels } from './submissions.ts';

export const WholeReport = described(reportSchema).openapi('Report');
const [document, pair] = [
  reportSchema.shape.documents.def.element.shape,
  reportSchema.shape.pairs.def.element.shape,
];

const Named = z.object({
  submissionId: Id,
  identity: z.string().describe('No two documents of a report share one'),
  assignment: z.string().describe('The title of the assignment that it was handed in for'),
  ...FileLabels.shape,
  ask: z
    .object({ name: z.string(), email: z.string() })
    .optional()
    .describe('The colleague whose course it is from'),
  submittedAt: z.string().optional(),
  receivedAt: Time,
  version: described(document.version).describe('Set where its file has several versions'),
});

const Ranked = Named.extend({
  language: described(document.language),
  flags: described(document.flags),
  score: z.number(),
  sharedScore: z.number(),
  matchedWords: z.int(),
  countableWords: z.int(),
  wordsByMeaning: z.int().optional().describe('The matched words that match by meaning alone'),
  uncountedWords: z
    .record(z.string(), z.int())
    .optional()
    .describe('Matched words that a mask keeps out of the score'),
}).openapi('RankedDocument');

const Side = Named.extend({ role: described(document.role) }).openapi('Side');

const Pair = z
  .object({
    a: Side,
    b: Side,
    first: z
      .object({ side: z.enum(['a', 'b']), by: z.enum(['submitted', 'received']) })
      .nullable()
      .describe('Which came first. It does not say who copied from whom'),
    hasSameAuthorName: z
      .literal(true)
      .optional()
      .describe('b is earlier work under the same name. No lasting id shows one person, so the match counts'),
    matchedWords: described(pair.matchedWords),
    wordsByMeaning: described(pair.matchedWords).optional(),
    measures: described(pair.measures),
    passages: described(pair.passages),
  })
  .openapi('Pair');

const Lead = Pair.pick({ a: true, b: true, passages: true }).openapi('Lead');

const subjectOf = ({ id, title }: AssignmentRow, detail?: Subject['detail'], essays?: string[]): Subject => ({
  type: 'report',
  id,
  label: title,
  detail,
  essays,
});
const tags = ['Reports'];

export function addReports(app: App, { db, heavy, viewed }: Services): void {
  /** Reads from one report, even while a check replaces it. */
  const reading = <T>(actor: Actor, id: string, read: (inside: Sql) => Promise<T>) =>
    db.snapshot(async (inside) => {
      const assignment = await assignmentFor(inside, actor, id);
      return { assignment, report: await requireReport(inside, assignment), result: await read(inside) };
    });

  async function viewing<T>(
    actor: Actor,
    id: string,
    read: (inside: Sql) => Promise<T>,
    detail?: Coded,
    essays?: string[],
  ) {
    const { assignment, report, result } = await reading(actor, id, read);
    await viewed(actor, subjectOf(assignment, detail, essays));
    return { report, ...result };
  }

  const written = (reader: Actor, id: string, file: ExportName | 'rescored') =>
    heavy.run(async () => ({
      file,
      reader,
      whole: (await reading(reader, id, (inside) => loadWhole(inside, id))).result,
    }));

  /** The same for scores, which follow what is set aside. */
  async function viewingScores<T>(
    actor: Actor,
    id: string,
    read: (inside: Sql, rescored?: Rescored) => Promise<T>,
    ...about: [detail?: Coded, essays?: string[]]
  ) {
    const before = await reading(actor, id, (inside) =>
      setAsideIn(inside, id).where('reason', 'is not', null).limit(1).executeTakeFirst(),
    );
    const rescored: Rescored | undefined =
      before.result && JSON.parse(new TextDecoder().decode(await written(actor, id, 'rescored')));
    const answer = await viewing(actor, id, (inside) => read(inside, rescored), ...about);
    if (rescored && answer.report.jobId !== before.report.jobId)
      throw new Problem(503, coded('report-replaced'), 1);
    return answer;
  }

  const exported = (
    actor: Actor,
    assignment: AssignmentRow,
    what: Coded | string,
    essays?: string[],
  ): Promise<void> =>
    db.write(actor.department_id, (inside) =>
      record(inside, actor, 'exported', subjectOf(assignment, what, essays)),
    );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/report/documents',
      tags,
      summary: 'The submissions with their scores, in the order to read them',
      request: { params: ById, query: Paged },
      responses: answers(200, 'A page', page(Ranked).extend({ report: Standing })),
    }),
    async (c) => {
      const [{ actor }, { id }] = [c.var, c.req.valid('param')];
      return c.json(
        await viewingScores(actor, id, (inside, rescored) =>
          documentsPage(inside, actor, id, c.req.valid('query'), rescored),
        ),
        200,
      );
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/report/pairs',
      tags,
      summary: "The pairs with their passages' offsets, the strongest first",
      request: {
        params: ById,
        query: Paged.extend({ submission: Id.optional().describe('Only its pairs') }),
      },
      responses: answers(200, 'A page', page(Pair).extend({ report: Standing })),
    }),
    async (c) => {
      const [{ actor }, { id }] = [c.var, c.req.valid('param')];
      return c.json(
        await viewingScores(actor, id, (inside, rescored) =>
          pairsPage(inside, actor, id, c.req.valid('query'), rescored),
        ),
        200,
      );
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/report/leads',
      tags,
      summary: 'Documents that are unusually alike in meaning, but not enough to count, strongest first',
      request: { params: ById, query: Paged },
      responses: answers(200, 'A page', page(Lead).extend({ report: Standing })),
    }),
    async (c) => {
      const [{ actor }, { id }] = [c.var, c.req.valid('param')];
      return c.json(
        await viewing(actor, id, (inside) => leadsPage(inside, actor, id, c.req.valid('query'))),
        200,
      );
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/report/pairs/{a}/{b}',
      tags,
      summary: 'The pair of two submissions, with the text of each passage',
      request: { params: ById.extend({ a: Id, b: Id }) },
      responses: answers(
        200,
        'The pair',
        Pair.extend({ texts: z.array(z.object({ a: z.string(), b: z.string() })), report: Standing }),
      ),
    }),
    async (c) => {
      const [{ actor }, { id, a, b }] = [c.var, c.req.valid('param')];
      return c.json(
        await viewingScores(
          actor,
          id,
          (inside, rescored) => pairInFull(inside, actor, id, [a, b], rescored),
          coded('one-pair'),
          [a, b],
        ),
        200,
      );
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/report',
      tags,
      summary: 'The whole report, with texts and verdicts. Each document also has its submissionId',
      request: { params: ById },
      responses: answersAs('The report', { 'application/json': WholeReport }),
    }),
    async (c) => {
      const { actor } = c.var;
      const assignment = await assignmentFor(db.read, actor, c.req.valid('param').id);
      const bytes = await written(actor, assignment.id, 'report.json');
      await viewed(actor, subjectOf(assignment, coded('whole-report')));
      return c.body(bytes, 200, { 'Content-Type': 'application/json' });
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/exports/{file}',
      tags,
      summary: 'Download the report: as JSON, as the review in one offline page, or as tables',
      request: { params: ById.extend({ file: z.enum(EXPORT_NAMES) }) },
      responses: answersAs('The file', {
        'application/json': WholeReport,
        'text/html': undefined,
        'text/csv': undefined,
      }),
    }),
    async (c) => {
      const [{ actor }, { id, file }] = [c.var, c.req.valid('param')];
      const assignment = await assignmentFor(db.read, actor, id);
      const bytes = await written(actor, id, file);
      await exported(actor, assignment, file);
      c.header('Content-Disposition', `attachment; filename="${file}"`);
      return c.body(bytes, 200, { 'Content-Type': `${EXPORTS[file].type}; charset=utf-8` });
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/assignments/{id}/exports',
      tags,
      summary: 'Record in the audit log that a client saved or printed something from the report',
      request: {
        params: ById,
        body: json(
          z.strictObject({
            what: line(200).describe('Ids of submissions in it become the essays of the entry'),
          }),
          { what: 'print' },
        ),
      },
      responses: answersNothing('It is recorded'),
    }),
    async (c) => {
      const { actor } = c.var;
      const assignment = await assignmentFor(db.read, actor, c.req.valid('param').id);
      const words = c.req.valid('json').what.split(' ');
      const named = documentsIn(db.read, assignment.id).where('submission_id', 'in', words);
      const essays = (await named.execute()).map(({ submission_id }) => submission_id);
      const what = words.filter((word) => !essays.includes(word)).join(' ');
      // This is how the hosted app names a printout. Any other client's words are kept as they are.
      const [, view] = /^print of (\w+)$/.exec(what) ?? [];
      await exported(actor, assignment, view ? coded('printed', { view }) : what, essays);
      return c.body(null, 204);
    },
  );
}

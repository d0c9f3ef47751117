import { DECISIONS } from '@dittograph/core/review';
import { reportSchema } from '@dittograph/core/schema';
import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import { assignmentFor, assignmentsOf, assignmentWithId } from '../assignments/assignments.ts';
import { essaySubject, record } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import { FILE_ROLES, type Sql } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { packed } from '../packed.ts';
import { Problem } from '../problem.ts';
import { historyOf } from '../submissions/history.ts';
import {
  aboutOf,
  documentOf,
  LISTED,
  type Listed,
  labelsOf,
  referenceOf,
  submissionFor,
  submissionsIn,
} from '../submissions/submissions.ts';
import {
  answers,
  answersNothing,
  ById,
  Code,
  Dated,
  described,
  Id,
  json,
  Paged,
  page,
  Time,
} from './shapes.ts';

/** Whose file it is and what it is. */
export const FileLabels = z.object({
  name: z.string(),
  otherNames: z
    .array(z.string())
    .optional()
    .describe("Its copies in the same upload, such as a team's one for each member"),
  author: z.string().optional(),
  authorId: z.string().optional(),
  authorIdScope: described(reportSchema.shape.documents.def.element.shape.authorIdScope)
    .optional()
    .describe("How long the id names this author. Only a lasting one makes earlier work one's own"),
  sha256: z.string().optional().describe('Of the file, or of a typed text in UTF-8'),
});

export const Submission = z
  .object({
    id: Id,
    reference: z.string().describe('What a colleague, who sees no name, calls it'),
    studentId: Id.optional(),
    fileId: Id.describe('All versions of a file share it'),
    replacedAt: Time.optional().describe('Set once it is no longer the present version'),
    identity: z
      .string()
      .optional()
      .describe('From its author, its path and its text. A skipped file has none'),
    role: z.enum(FILE_ROLES),
    ...FileLabels.shape,
    submittedAt: z.string().optional(),
    receivedAt: Time,
    skipped: z
      .object({ reason: z.string(), message: z.string(), coded: Code.optional() })
      .optional()
      .describe('Why it could not be checked'),
  })
  .openapi('Submission');

export function submissionOf(row: Listed): z.infer<typeof Submission> {
  const { submittedAt, reason, message = '', coded: cause } = aboutOf(row);
  return {
    id: row.id,
    reference: referenceOf(row.id),
    studentId: row.student_id ?? undefined,
    fileId: row.file_id,
    replacedAt: row.replaced_at ?? undefined,
    identity: row.identity ?? undefined,
    role: row.role,
    ...labelsOf(row),
    submittedAt,
    receivedAt: row.received_at,
    skipped: reason && { reason, message, coded: cause },
  };
}

const Home = z.object({ id: Id, title: z.string() });
const FoundSubmission = Submission.extend({ assignment: Home }).openapi('FoundSubmission');

const SubmissionInFull = FoundSubmission.extend({
  text: z.string().nullable(),
  versions: z.array(Submission).describe('Of its file, with this one, newest first'),
  verdicts: z
    .array(
      z.object({
        submissionId: Id.describe('The version that it judged'),
        match: z.string().optional().describe('For a verdict on a pair: the other side'),
        coded: Code.optional(),
        decision: z.enum(DECISIONS),
        note: z.string(),
        by: z.string(),
        at: Time,
      }),
    )
    .describe("On all those versions, in this assignment's review"),
}).openapi('SubmissionInFull');

const Dating = json(z.strictObject({ submittedAt: Dated }), { submittedAt: '2024-06-30' });

/** Reports read a date from here, so it needs no new check. */
async function setDate(db: Sql, row: Pick<Listed, 'id' | 'about'>, submittedAt: string): Promise<void> {
  const about = JSON.stringify({ ...aboutOf(row), submittedAt });
  await db.updateTable('submissions').set({ about }).where('id', '=', row.id).execute();
}

const tags = ['Submissions'];

export function addSubmissions(app: App, { db, viewed }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/submissions',
      tags,
      summary:
        'The present versions of its files: templates, then those that could not be read, then the rest from the newest',
      request: { params: ById, query: Paged.extend({ role: z.enum(FILE_ROLES).optional() }) },
      responses: answers(200, 'A page', page(Submission)),
    }),
    async (c) => {
      const { id } = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      const { role } = c.req.valid('query');
      const query = submissionsIn(db.read, id)
        .select(LISTED)
        .where('replaced_at', 'is', null)
        .where('role', 'in', role ? [role] : FILE_ROLES)
        .orderBy('role', 'desc')
        .orderBy((eb) => eb('content', 'is', null), 'desc')
        .orderBy('received_at', 'desc')
        .orderBy('about')
        .orderBy('id');
      return c.json(await pageOf(query, c.req.valid('query'), submissionOf), 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/submissions/{id}',
      tags,
      summary: 'A submission with its text, into which passages give UTF-16 offsets',
      request: { params: ById },
      responses: answers(200, 'The submission', SubmissionInFull),
    }),
    async (c) => {
      const row = await submissionFor(db.read, c.var.actor, c.req.valid('param').id);
      const { id, title } = await assignmentWithId(db.read, row.assignment_id);
      const { versions, verdicts } = await db.snapshot((inside) => historyOf(inside, row));
      await viewed(c.var.actor, essaySubject(row.id, { id, title }));
      const text = row.content && documentOf(row).text;
      return c.json(
        {
          ...submissionOf(row),
          assignment: { id, title },
          text,
          versions: versions.map(submissionOf),
          verdicts,
        },
        200,
      );
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/submissions',
      tags,
      summary: 'Find the essay that a colleague asks about, in the assignments that you may open',
      request: {
        query: Paged.extend({
          reference: z
            .string()
            .regex(/^[\da-f]{4,8}$/, packed(coded('give-reference')))
            .openapi({ example: 'a59d03f1' }),
        }),
      },
      responses: answers(200, 'A page', page(FoundSubmission)),
    }),
    async (c) => {
      const { reference, ...paging } = c.req.valid('query');
      const query = assignmentsOf(db.read, c.var.actor)
        .innerJoin('submissions', 'assignment_id', 'assignments.id')
        .select([...LISTED, 'title'])
        .where('submissions.id', 'like', `${reference}%`)
        .orderBy('submissions.id');
      const foundOf = (row: Listed & { title: string }) => ({
        ...submissionOf(row),
        assignment: { id: row.assignment_id, title: row.title },
      });
      return c.json(await pageOf(query, paging, foundOf), 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'patch',
      path: '/v1/submissions/{id}',
      tags,
      summary: 'Say when it was handed in',
      request: { params: ById, body: Dating },
      responses: answersNothing('It is dated'),
    }),
    async (c) => {
      const [{ actor }, { submittedAt }] = [c.var, c.req.valid('json')];
      await db.write(actor.department_id, async (inside) => {
        const row = await submissionFor(inside, actor, c.req.valid('param').id);
        await setDate(inside, row, submittedAt);
        const detail = coded('dated-anew', {
          date: submittedAt,
          before: aboutOf(row).submittedAt ?? coded('undated'),
        });
        await record(
          inside,
          actor,
          'changed',
          essaySubject(row.id, await assignmentWithId(inside, row.assignment_id), detail),
        );
      });
      return c.body(null, 204);
    },
  );

  app.openapi(
    createRoute({
      method: 'patch',
      path: '/v1/assignments/{id}/submissions',
      tags,
      summary: 'Date all the past work in a collection that has no date yet',
      request: { params: ById, body: Dating },
      responses: answersNothing('It is dated'),
    }),
    async (c) => {
      const [{ actor }, { submittedAt }] = [c.var, c.req.valid('json')];
      await db.write(actor.department_id, async (inside) => {
        const { id, title, kind } = await assignmentFor(inside, actor, c.req.valid('param').id);
        if (kind !== 'past-work') throw new Problem(409, coded('date-one-by-one'));
        const rows = await submissionsIn(inside, id).select(['id', 'about']).execute();
        const undated = rows.filter((row) => !aboutOf(row).submittedAt);
        for (const row of undated) await setDate(inside, row, submittedAt);
        const essays = undated.map((row) => row.id);
        await record(inside, actor, 'changed', {
          type: 'assignment',
          id,
          label: title,
          detail: coded('dated', { date: submittedAt }),
          essays,
        });
      });
      return c.body(null, 204);
    },
  );
}

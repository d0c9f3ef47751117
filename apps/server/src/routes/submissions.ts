import { reportSchema } from '@dittograph/core/schema';
import { createRoute, z } from '@hono/zod-openapi';
import type { Actor } from '../accounts/people.ts';
import { assignmentFor, assignmentsOf, changed } from '../assignments/assignments.ts';
import { record } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import { FILE_ROLES, type Sql, type SubmissionRow } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { found } from '../problem.ts';
import {
  aboutOf,
  deleteSubmissions,
  documentOf,
  labelsOf,
  requestPurge,
  subjectOf,
  submissionsIn,
} from '../submissions/submissions.ts';
import { Job, jobOf } from './jobs.ts';
import { answers, ById, described, Id, Paged, page, Time } from './shapes.ts';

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
    identity: z
      .string()
      .optional()
      .describe('From its author, its path and its text. A skipped file has none'),
    role: z.enum(FILE_ROLES),
    ...FileLabels.shape,
    submittedAt: z.string().optional(),
    receivedAt: Time,
    skipped: z
      .object({ reason: z.string(), message: z.string() })
      .optional()
      .describe('Why it could not be checked'),
  })
  .openapi('Submission');

export const LISTED = ['submissions.id', 'identity', 'role', 'about', 'sha256', 'received_at'] as const;

export function submissionOf(
  row: Pick<SubmissionRow, 'id' | 'identity' | 'role' | 'about' | 'sha256' | 'received_at'>,
): z.infer<typeof Submission> {
  const { submittedAt, reason, message = '' } = aboutOf(row);
  return {
    id: row.id,
    identity: row.identity ?? undefined,
    role: row.role,
    ...labelsOf(row),
    submittedAt,
    receivedAt: row.received_at,
    skipped: reason && { reason, message },
  };
}

async function submissionFor(db: Sql, actor: Actor, id: string): Promise<SubmissionRow> {
  const row = await assignmentsOf(db, actor)
    .innerJoin('submissions', 'assignment_id', 'assignments.id')
    .selectAll('submissions')
    .where('submissions.id', '=', id)
    .executeTakeFirst();
  return found('submission', row);
}

const tags = ['Submissions'];

export function addSubmissions(app: App, { db, queue, viewed }: Services): void {
  app.openapi(
    createRoute({
      ...{ method: 'get', path: '/v1/assignments/{id}/submissions', tags },
      summary: 'Its files: templates, then those that could not be read, then the rest from the newest',
      request: { params: ById, query: Paged },
      responses: answers(200, 'A page', page(Submission)),
    }),
    async (c) => {
      const { id } = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      const query = submissionsIn(db.read, id)
        .select(LISTED)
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
      ...{ method: 'get', path: '/v1/submissions/{id}', tags },
      summary: 'A submission with its text, into which passages give UTF-16 offsets',
      request: { params: ById },
      responses: answers(200, 'The submission', Submission.extend({ text: z.string().nullable() })),
    }),
    async (c) => {
      const row = await submissionFor(db.read, c.var.actor, c.req.valid('param').id);
      await viewed(c.var.actor, subjectOf(row));
      return c.json({ ...submissionOf(row), text: row.content && documentOf(row).text }, 200);
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'delete', path: '/v1/submissions/{id}', tags },
      summary: 'Delete it. Assignments that it was part of, or matched, are checked again',
      request: { params: ById },
      responses: answers(202, 'It is gone from every report. This job clears the index', Job),
    }),
    async (c) => {
      const { actor } = c.var;
      const purge = await db.write(actor.department_id, async (inside) => {
        const row = await submissionFor(inside, actor, c.req.valid('param').id);
        const job = await requestPurge(inside, queue, actor.department_id);
        await deleteSubmissions(inside, queue, row.assignment_id, [row]);
        await changed(inside, queue, row.assignment_id);
        await record(inside, actor, 'deleted', subjectOf(row));
        return job;
      });
      return c.json(jobOf(purge), 202);
    },
  );
}

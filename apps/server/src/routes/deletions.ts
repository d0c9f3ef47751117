// Each way to erase work, with a route that says beforehand what it would erase.
import { createRoute, z } from '@hono/zod-openapi';
import type { Actor } from '../accounts/people.ts';
import { assignmentFor, assignmentWithId, changed, managedAssignment } from '../assignments/assignments.ts';
import type { Sql } from '../database/tables.ts';
import { type Erasure, erase, lossOf } from '../erasure/erase.ts';
import { olderThan, retentionDaysOf } from '../erasure/retention.ts';
import { administrator } from '../http/guards.ts';
import type { App, Services } from '../http/services.ts';
import { LIMITS } from '../limits.ts';
import { studentFor } from '../students/students.ts';
import { submissionFor, submissionsIn } from '../submissions/submissions.ts';
import { withReplacedVersions } from '../submissions/versions.ts';
import { uploadFor } from '../uploads/receive.ts';
import { broughtBy, undoUpload } from '../uploads/undo.ts';
import { Job, jobOf } from './jobs.ts';
import { answers, answersNothing, ById, bySignIn } from './shapes.ts';

const Loss = z
  .object({
    students: z.int().describe('Those who would lose some work'),
    files: z.int(),
    versions: z.int().describe('Of those files'),
    verdicts: z.int().describe('Those that would be erased'),
    confirmed: z.int().describe('Of those verdicts'),
    keptVerdicts: z.int().describe('Verdicts in other assignments that would stay, on their own students'),
  })
  .openapi('Loss');

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

type Finder = (db: Sql, actor: Actor, id: string) => Promise<Omit<Erasure, 'doer'>>;

const DELETIONS: Record<string, { summary: string; find: Finder }> = {
  submissions: {
    summary: 'Delete it. A present version takes those that it has replaced along',
    async find(db, actor, id) {
      const row = await submissionFor(db, actor, id);
      const assignment = await assignmentWithId(db, row.assignment_id);
      return { assignment, ids: await withReplacedVersions(db, row), subject: { type: row.role, id } };
    },
  },
  students: {
    summary: 'Delete all their files in this assignment, in every version',
    async find(db, actor, id) {
      const assignment = await assignmentWithId(db, (await studentFor(db, actor, id)).assignment_id);
      const rows = await submissionsIn(db, assignment.id).select('id').where('student_id', '=', id).execute();
      return { assignment, ids: idsOf(rows), subject: { type: 'student', id } };
    },
  },
  assignments: {
    summary: 'Delete it, with all its work, its report and its verdicts',
    async find(db, actor, id) {
      const assignment = await managedAssignment(db, actor, id);
      const ids = idsOf(await submissionsIn(db, id).select('id').execute());
      return { assignment, ids, subject: { type: 'assignment', id, label: assignment.title } };
    },
  },
};

async function dropAssignment(db: Sql, id: string): Promise<void> {
  const uploads = db.selectFrom('uploads').select('id').where('assignment_id', '=', id);
  await db.deleteFrom('upload_chunks').where('upload_id', 'in', uploads).execute();
  await db.deleteFrom('assignments').where('id', '=', id).execute();
}

const tags = ['Deleting'];
const LOSS = answers(200, 'What would be erased', Loss);

export function addDeletions(app: App, { db, queue }: Services): void {
  const addPreview = (
    path: string,
    summary: string,
    idsFor: (db: Sql, actor: Actor, id: string) => Promise<string[]>,
  ) =>
    app.openapi(
      createRoute({ method: 'get', path, tags, summary, request: { params: ById }, responses: LOSS }),
      async (c) =>
        c.json(
          await db.snapshot(async (inside) =>
            lossOf(inside, await idsFor(inside, c.var.actor, c.req.valid('param').id)),
          ),
          200,
        ),
    );

  for (const [things, { summary, find }] of Object.entries(DELETIONS)) {
    addPreview(
      `/v1/${things}/{id}/loss`,
      'What deleting it would erase',
      async (...given) => (await find(...given)).ids,
    );
    app.openapi(
      createRoute({
        method: 'delete',
        path: `/v1/${things}/{id}`,
        tags,
        summary,
        request: { params: ById },
        responses: answers(
          202,
          'It is gone from every report, and those are checked again. This job clears the index',
          Job,
        ),
      }),
      async (c) => {
        const { actor } = c.var;
        const purge = await db.write(actor.department_id, async (inside) => {
          const erasure = await find(inside, actor, c.req.valid('param').id);
          const [job, { id }] = [await erase(inside, queue, { ...erasure, doer: actor }), erasure.assignment];
          await (erasure.subject.type === 'assignment'
            ? dropAssignment(inside, id)
            : changed(inside, queue, id));
          return job;
        });
        return c.json(jobOf(purge), 202);
      },
    );
  }

  addPreview('/v1/uploads/{id}/loss', 'What undoing it would erase', async (inside, actor, id) =>
    broughtBy(inside, await uploadFor(inside, actor, id)),
  );
  app.openapi(
    createRoute({
      method: 'delete',
      path: '/v1/uploads/{id}',
      tags,
      summary:
        'Undo an upload, or discard one that was not read. What it replaced is the present version again',
      request: { params: ById },
      responses: answersNothing('It is as if it had never come'),
    }),
    async (c) => {
      const { actor } = c.var;
      await db.write(actor.department_id, async (inside) => {
        const upload = await uploadFor(inside, actor, c.req.valid('param').id);
        await undoUpload(inside, queue, actor, await assignmentWithId(inside, upload.assignment_id), upload);
      });
      return c.body(null, 204);
    },
  );

  addPreview(
    '/v1/assignments/{id}/expiring',
    `What the retention period will erase within ${LIMITS.warningDays} days`,
    async (inside, actor, id) => {
      const { department_id } = await assignmentFor(inside, actor, id);
      const days = await retentionDaysOf(inside, department_id);
      if (days === null) return [];
      return idsOf(
        await olderThan(inside, department_id, days - LIMITS.warningDays)
          .where('assignment_id', '=', id)
          .execute(),
      );
    },
  );
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/department/loss',
      tags,
      ...bySignIn,
      summary: 'What a retention period would erase at once. For administrators',
      request: {
        query: z.object({ retentionDays: z.coerce.number().int().min(1).max(36_500).default(365) }),
      },
      responses: LOSS,
    }),
    async (c) => {
      const [{ department_id }, { retentionDays }] = [administrator(c), c.req.valid('query')];
      return c.json(
        await lossOf(db.read, idsOf(await olderThan(db.read, department_id, retentionDays).execute())),
        200,
      );
    },
  );
}

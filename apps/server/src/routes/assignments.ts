import { randomUUID } from 'node:crypto';
import { createRoute, z } from '@hono/zod-openapi';
import type { Actor } from '../accounts/people.ts';
import {
  assignmentFor,
  assignmentsOf,
  changed,
  DEFAULT_SETTINGS,
  managedAssignment,
  settingsOf,
} from '../assignments/assignments.ts';
import { record } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import { type AssignmentRow, now, type Sql } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { found } from '../problem.ts';
import { latestCheckOf } from '../queue/jobs.ts';
import { standingOf } from '../reports/load.ts';
import { deleteSubmissions, requestPurge, submissionsIn } from '../submissions/submissions.ts';
import { Job, jobOf } from './jobs.ts';
import { answers, ById, Id, json, line, Paged, page, Time } from './shapes.ts';

const Settings = z.strictObject({
  compareWithArchive: z.boolean().describe("Compare with the department's other work too"),
  addToArchive: z.boolean().describe("Let the department's other assignments be compared with this one"),
  map: z.boolean().describe('Put a map of the class in the report'),
  meaning: z
    .boolean()
    .describe('Look for rewrites and translations too, if the server has the sentence model'),
  ngramSize: z.int().min(1).max(10).describe('Words in an n-gram, for the measures and the map'),
});

const Kind = z
  .enum(['assignment', 'past-work'])
  .describe('Past work only goes into the archive, and gets no report');

const Assignment = z
  .object({
    id: Id,
    title: z.string(),
    kind: Kind,
    owner: z.object({ id: Id, name: z.string() }),
    settings: Settings,
    submissions: z.int(),
    createdAt: Time,
  })
  .openapi('Assignment');

export const Standing = z
  .object({
    jobId: Id,
    checkedAt: Time,
    isCurrent: z.boolean().describe('False if anything has changed since'),
    model: z.string().nullable().describe('The sentence model that compared meaning. Null if none did'),
    withoutVectors: z
      .int()
      .describe('Archived documents that still awaited the model, and were compared by wording alone'),
  })
  .openapi('Standing');

const AssignmentInFull = Assignment.extend({
  report: Standing.nullable(),
  job: Job.nullable().describe('The running check, or else the latest'),
}).openapi('AssignmentInFull');

const listed = (db: Sql, actor: Actor) =>
  assignmentsOf(db, actor)
    .innerJoin('user', 'user.id', 'owner_id')
    .selectAll('assignments')
    .select((eb) => [
      'user.name as owner',
      eb
        .selectFrom('submissions')
        .select(eb.fn.countAll().as('count'))
        .whereRef('assignment_id', '=', 'assignments.id')
        .where('role', '=', 'submission')
        .as('submissions'),
    ]);

const assignmentOf = (
  row: AssignmentRow & { owner: string; submissions: unknown },
): z.infer<typeof Assignment> => ({
  ...{ id: row.id, title: row.title, kind: row.kind, owner: { id: row.owner_id, name: row.owner } },
  ...{ settings: settingsOf(row), submissions: Number(row.submissions), createdAt: row.created_at },
});

async function inFull(db: Sql, actor: Actor, id: string): Promise<z.infer<typeof AssignmentInFull>> {
  const row = found(
    'assignment',
    await listed(db, actor).where('assignments.id', '=', id).executeTakeFirst(),
  );
  const job = await latestCheckOf(db, id);
  return { ...assignmentOf(row), report: (await standingOf(db, row)) ?? null, job: job ? jobOf(job) : null };
}

const tags = ['Assignments'];

export function addAssignments(app: App, { db, queue }: Services): void {
  app.openapi(
    createRoute({
      ...{ method: 'get', path: '/v1/assignments', tags },
      summary: "Your assignments, newest first. An administrator sees the whole department's",
      request: { query: Paged.extend({ kind: Kind.default('assignment') }) },
      responses: answers(200, 'A page', page(Assignment)),
    }),
    async (c) => {
      const { kind, ...paging } = c.req.valid('query');
      const query = listed(db.read, c.var.actor)
        .where('kind', '=', kind)
        .orderBy('created_at', 'desc')
        .orderBy('assignments.id');
      return c.json(await pageOf(query, paging, assignmentOf), 200);
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'post', path: '/v1/assignments', tags },
      summary: 'Create an assignment, or a collection of past work',
      request: {
        body: json(
          z.strictObject({
            title: line(200),
            kind: Kind.default('assignment'),
            settings: Settings.partial().optional(),
          }),
          { title: 'History 101, first essay' },
        ),
      },
      responses: answers(201, 'The assignment', AssignmentInFull),
    }),
    async (c) => {
      const { actor } = c.var;
      const { title, kind, settings } = c.req.valid('json');
      const row: AssignmentRow = {
        ...{ id: randomUUID(), department_id: actor.department_id, owner_id: actor.id, title, kind },
        ...{ settings: JSON.stringify({ ...DEFAULT_SETTINGS, ...settings }), revision: 0, created_at: now() },
      };
      await db.write(actor.department_id, (inside) => inside.insertInto('assignments').values(row).execute());
      return c.json(await inFull(db.read, actor, row.id), 201);
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'get', path: '/v1/assignments/{id}', tags },
      summary: 'An assignment, with the state of its check and its report',
      request: { params: ById },
      responses: answers(200, 'The assignment', AssignmentInFull),
    }),
    async (c) =>
      c.json(await db.snapshot((inside) => inFull(inside, c.var.actor, c.req.valid('param').id)), 200),
  );

  app.openapi(
    createRoute({
      ...{ method: 'patch', path: '/v1/assignments/{id}', tags },
      summary: 'Rename it, or change its settings, which checks it again',
      request: {
        params: ById,
        body: json(z.strictObject({ title: line(200), settings: Settings.partial() }).partial(), {
          title: 'History 101, second essay',
        }),
      },
      responses: answers(200, 'The assignment', AssignmentInFull),
    }),
    async (c) => {
      const { actor } = c.var;
      const { id } = c.req.valid('param');
      const change = c.req.valid('json');
      await db.write(actor.department_id, async (inside) => {
        const before = await assignmentFor(inside, actor, id);
        const settings = JSON.stringify({ ...settingsOf(before), ...change.settings });
        await inside
          .updateTable('assignments')
          .set({ title: change.title, settings })
          .where('id', '=', id)
          .execute();
        if (settings !== JSON.stringify(settingsOf(before))) await changed(inside, queue, id);
      });
      return c.json(await inFull(db.read, actor, id), 200);
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'delete', path: '/v1/assignments/{id}', tags },
      summary: 'Delete it, with all its work, its report and its verdicts',
      request: { params: ById },
      responses: answers(202, 'It is gone from every report. This job clears the index', Job),
    }),
    async (c) => {
      const { actor } = c.var;
      const purge = await db.write(actor.department_id, async (inside) => {
        const { id, title } = await managedAssignment(inside, actor, c.req.valid('param').id);
        const submissions = await submissionsIn(inside, id).select('id').execute();
        await deleteSubmissions(inside, queue, id, submissions);
        const uploads = inside.selectFrom('uploads').select('id').where('assignment_id', '=', id);
        await inside.deleteFrom('upload_chunks').where('upload_id', 'in', uploads).execute();
        await inside.deleteFrom('assignments').where('id', '=', id).execute();
        await record(inside, actor, 'deleted', { type: 'assignment', id, label: title });
        return requestPurge(inside, queue, actor.department_id);
      });
      return c.json(jobOf(purge), 202);
    },
  );
}

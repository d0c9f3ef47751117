import { randomUUID } from 'node:crypto';
import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import type { Actor } from '../accounts/people.ts';
import { takeOutOfArchive } from '../archiving/affected.ts';
import {
  assignmentFor,
  assignmentsOf,
  changed,
  DEFAULT_SETTINGS,
  settingsOf,
} from '../assignments/assignments.ts';
import { allOf, record } from '../audit/record.ts';
import { countOf, pageOf } from '../database/paging.ts';
import { type AssignmentRow, now, type Sql } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { requireVersion, versionOf } from '../http/versions.ts';
import { found } from '../problem.ts';
import { latestCheckOf } from '../queue/jobs.ts';
import { standingOf } from '../reports/load.ts';
import { STALLED } from '../uploads/receive.ts';
import { Job, jobOf } from './jobs.ts';
import { answers, ById, Id, json, line, Paged, page, Time, Version } from './shapes.ts';

const Settings = z.strictObject({
  compareWithArchive: z.boolean().describe("Compare with the department's other work too"),
  addToArchive: z.boolean().describe("Let the department's other assignments be compared with this one"),
  map: z.boolean().describe('Put a map of the class in the report'),
  meaning: z
    .boolean()
    .describe('Look for rewrites and translations too, if the server has the sentence model'),
  ngramSize: z.int().min(1).max(10).describe('Words in an n-gram, for the measures and the map'),
});

const versionIn = (row: AssignmentRow): string => versionOf([row.title, settingsOf(row)]);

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
    version: Version,
    submissions: z.int().describe("The present versions of its students' files"),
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
  students: z.int(),
  questions: z.int().describe('Files of which it is unclear whose they are'),
  stalledUploads: z.int().describe('Uploads that failed or were cancelled, and are in no report'),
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
        .where('replaced_at', 'is', null)
        .as('submissions'),
    ]);

const assignmentOf = (
  row: AssignmentRow & { owner: string; submissions: unknown },
): z.infer<typeof Assignment> => ({
  id: row.id,
  title: row.title,
  kind: row.kind,
  owner: { id: row.owner_id, name: row.owner },
  version: versionIn(row),
  settings: settingsOf(row),
  submissions: Number(row.submissions),
  createdAt: row.created_at,
});

async function inFull(db: Sql, actor: Actor, id: string): Promise<z.infer<typeof AssignmentInFull>> {
  const row = found(
    'assignment',
    await listed(db, actor).where('assignments.id', '=', id).executeTakeFirst(),
  );
  const job = await latestCheckOf(db, id);
  return {
    ...assignmentOf(row),
    report: (await standingOf(db, row)) ?? null,
    job: job ? jobOf(job) : null,
    students: await countOf(db.selectFrom('students').where('assignment_id', '=', id)),
    questions: await countOf(db.selectFrom('questions').where('assignment_id', '=', id)),
    stalledUploads: await countOf(
      db.selectFrom('uploads').where('assignment_id', '=', id).where('state', 'in', STALLED),
    ),
  };
}

const tags = ['Assignments'];

export function addAssignments(app: App, { db, queue }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments',
      tags,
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
      method: 'post',
      path: '/v1/assignments',
      tags,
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
        id: randomUUID(),
        department_id: actor.department_id,
        owner_id: actor.id,
        title,
        kind,
        settings: JSON.stringify({ ...DEFAULT_SETTINGS, ...settings }),
        revision: 0,
        created_at: now(),
      };
      await db.write(actor.department_id, async (inside) => {
        await inside.insertInto('assignments').values(row).execute();
        await record(inside, actor, 'created', { type: 'assignment', id: row.id, label: title });
      });
      return c.json(await inFull(db.read, actor, row.id), 201);
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}',
      tags,
      summary: 'An assignment, with the state of its check and its report',
      request: { params: ById },
      responses: answers(200, 'The assignment', AssignmentInFull),
    }),
    async (c) =>
      c.json(await db.snapshot((inside) => inFull(inside, c.var.actor, c.req.valid('param').id)), 200),
  );

  app.openapi(
    createRoute({
      method: 'patch',
      path: '/v1/assignments/{id}',
      tags,
      summary: 'Rename it, or change its settings, which checks it again',
      request: {
        params: ById,
        body: json(
          z.strictObject({ title: line(200), settings: Settings.partial(), version: Version }).partial(),
          {
            title: 'History 101, second essay',
          },
        ),
      },
      responses: answers(200, 'The assignment', AssignmentInFull),
    }),
    async (c) => {
      const { actor } = c.var;
      const { id } = c.req.valid('param');
      const change = c.req.valid('json');
      await db.write(actor.department_id, async (inside) => {
        const before = await assignmentFor(inside, actor, id);
        requireVersion(change.version, versionIn(before));
        const { title = before.title } = change;
        const [old, settings] = [settingsOf(before), { ...settingsOf(before), ...change.settings }];
        await inside
          .updateTable('assignments')
          .set({ title, settings: JSON.stringify(settings) })
          .where('id', '=', id)
          .execute();
        const keys = Settings.keyof().options.filter((key) => settings[key] !== old[key]);
        const details = [
          ...(title === before.title ? [] : [coded('renamed', { name: before.title })]),
          ...keys.map((key) => coded('setting-set', { setting: key, value: settings[key] })),
        ];
        if (details.length > 0)
          await record(inside, actor, 'changed', {
            type: 'assignment',
            id,
            label: title,
            detail: allOf(details, 'and-then'),
          });
        if (keys.length > 0) await changed(inside, queue, id);
        if (old.addToArchive && !settings.addToArchive) await takeOutOfArchive(inside, queue, before);
      });
      return c.json(await inFull(db.read, actor, id), 200);
    },
  );
}

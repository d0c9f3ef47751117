import type { Coded } from '@dittograph/core';
import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import { hasOwnPassword } from '../accounts/passwords.ts';
import { maySee, settingsOf } from '../assignments/assignments.ts';
import { record } from '../audit/record.ts';
import type { Sql } from '../database/tables.ts';
import { applyRetention } from '../erasure/retention.ts';
import { administrator } from '../http/guards.ts';
import type { App, Services } from '../http/services.ts';
import { requireVersion, versionOf } from '../http/versions.ts';
import { PersonShape, personOf } from './people.ts';
import { answers, bySignIn, Id, json, line, Time, Version } from './shapes.ts';

const Policy = z.strictObject({
  name: line(200),
  retentionDays: z
    .int()
    .min(1)
    .max(36_500)
    .nullable()
    .describe('Submissions are deleted so long after they arrived'),
});
const Department = Policy.extend({ id: Id, version: Version }).openapi('Department');

const Me = PersonShape.extend({
  department: Department,
  uploadBytes: z.int(),
  hasPassword: z.boolean().describe('One that this server takes'),
}).openapi('Me');

const ArchiveContents = z
  .object({
    documents: z.int().describe("The whole department's"),
    collections: z
      .array(z.object({ id: Id, title: z.string(), kind: z.string(), documents: z.int(), createdAt: Time }))
      .describe('The assignments and the past work in it that you may open, newest first'),
  })
  .openapi('ArchiveContents');

async function departmentWithId(db: Sql, id: string): Promise<z.infer<typeof Department>> {
  const row = await db
    .selectFrom('departments')
    .select(['id', 'name', 'retention_days as retentionDays'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return { ...row, version: versionOf(row) };
}

const periodOf = (days: number | null): Coded => coded('period', { days: days ?? 0 });

const tags = ['Department'];

export function addOwnDepartment(app: App, { db, queue, settings }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/me',
      tags,
      summary: 'Who you are, your department, and the largest upload',
      responses: answers(200, 'You', Me),
    }),
    async (c) => {
      const department = await departmentWithId(db.read, c.var.actor.department_id);
      const hasPassword = settings.hasPasswords && (await hasOwnPassword(db.read, c.var.actor.id));
      return c.json(
        { ...personOf(c.var.actor), department, hasPassword, uploadBytes: settings.uploadBytes },
        200,
      );
    },
  );

  app.openapi(
    createRoute({
      method: 'patch',
      path: '/v1/department',
      tags,
      ...bySignIn,
      summary: 'Rename it or set its retention period, which deletes older work at once. For administrators',
      request: { body: json(Policy.extend({ version: Version }).partial(), { name: 'History' }) },
      responses: answers(200, 'The department', Department),
    }),
    async (c) => {
      const actor = administrator(c);
      const department = await db.write(actor.department_id, async (inside) => {
        const before = await departmentWithId(inside, actor.department_id);
        const { version, ...change } = c.req.valid('json');
        requireVersion(version, before.version);
        const { id, name, retentionDays } = { ...before, ...change };
        await inside
          .updateTable('departments')
          .set({ name, retention_days: retentionDays })
          .where('id', '=', id)
          .execute();
        const note = (detail: Coded) =>
          record(inside, actor, 'changed', { type: 'department', id, label: name, detail });
        if (name !== before.name) await note(coded('renamed', { name: before.name }));
        if (retentionDays !== before.retentionDays)
          await note(
            coded('retention-set', { now: periodOf(retentionDays), before: periodOf(before.retentionDays) }),
          );
        if (change.retentionDays) await applyRetention(inside, queue, id);
        return departmentWithId(inside, id);
      });
      return c.json(department, 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/archive',
      tags,
      summary: 'What new work is compared with. To add to it, upload to an assignment of the kind past-work',
      responses: answers(200, 'The archive', ArchiveContents),
    }),
    async (c) => {
      const { actor } = c.var;
      const rows = await db.read
        .selectFrom('assignments')
        .leftJoin('submissions', (join) =>
          join
            .onRef('assignment_id', '=', 'assignments.id')
            .on('role', '=', 'submission')
            .on('identity', 'is not', null),
        )
        .selectAll('assignments')
        .select(({ fn }) => fn.count('submissions.id').as('documents'))
        .where('department_id', '=', actor.department_id)
        .groupBy('assignments.id')
        .orderBy('created_at', 'desc')
        .execute();
      const archived = rows.map((row) => ({
        ...row,
        documents: settingsOf(row).addToArchive ? Number(row.documents) : 0,
      }));
      const collections = archived
        .filter(
          (row) => maySee(actor, row.owner_id, row.id) && (row.documents > 0 || row.kind === 'past-work'),
        )
        .map(({ id, title, kind, documents, created_at }) => ({
          id,
          title,
          kind,
          documents,
          createdAt: created_at,
        }));
      return c.json({ documents: archived.reduce((sum, row) => sum + row.documents, 0), collections }, 200);
    },
  );
}

import { Readable } from 'node:stream';
import { createRoute, z } from '@hono/zod-openapi';
import { auditCsv, entriesOf, entriesWith } from '../audit/read.ts';
import { ACTIONS, record } from '../audit/record.ts';
import { pageOf } from '../database/paging.ts';
import { administrator } from '../http/guards.ts';
import type { App, Services } from '../http/services.ts';
import { answers, answersAs, bySignIn, Code, Id, line, Paged, page, Time } from './shapes.ts';

const Essay = z.object({
  submissionId: Id,
  reference: z.string(),
  author: z.string().optional(),
  name: z.string().optional().describe("Absent once a deleted student's name has lapsed"),
  isDeleted: z.boolean(),
});

/** An entry may concern a whole class. The export has them all. */
const ESSAYS_SHOWN = 20;

const AuditEntry = z
  .object({
    at: Time,
    action: z.enum(ACTIONS),
    who: z.string(),
    key: z.string().optional(),
    subject: z.object({
      type: z.string(),
      id: Id,
      label: z.string(),
      detail: z.string().optional(),
      coded: Code.optional(),
    }),
    assignment: z.object({ id: Id, title: z.string() }).optional(),
    essays: z
      .array(Essay)
      .describe(`Up to ${ESSAYS_SHOWN} of those that it concerns, and first those that were searched for`),
    essayCount: z.int(),
  })
  .openapi('AuditEntry');

const Moment = z.iso.datetime({ offset: true });
const Filter = z
  .object({
    action: z.enum(ACTIONS),
    who: line(254).describe('Part of their email address'),
    essay: line(200).describe("Part of a student's name or id, of a file's name, or of an essay's reference"),
    assignment: Id,
    from: Moment,
    to: Moment.describe('Exclusive'),
  })
  .partial();

const tags = ['Audit log'];

export function addAudit(app: App, { db }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/audit',
      tags,
      ...bySignIn,
      summary: 'Who did what to whose essay, newest first. For administrators',
      request: { query: Paged.extend(Filter.shape) },
      responses: answers(200, 'A page', page(AuditEntry)),
    }),
    async (c) => {
      const [{ department_id }, given] = [administrator(c), c.req.valid('query')];
      const { query, isWanted } = await entriesWith(db.read, department_id, given);
      const { total, items } = await pageOf(query, given, (row) => row);
      const entries = (await entriesOf(db.read, department_id, items)).map(({ essays, ...entry }) => ({
        ...entry,
        essays: essays.sort((x, y) => Number(isWanted(y)) - Number(isWanted(x))).slice(0, ESSAYS_SHOWN),
        essayCount: essays.length,
      }));
      return c.json({ total, items: entries }, 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/audit.csv',
      tags,
      ...bySignIn,
      summary: 'The same as a table, with a row for each essay of each entry. For administrators',
      request: { query: Filter },
      responses: answersAs('The file', { 'text/csv': undefined }),
    }),
    async (c) => {
      const actor = administrator(c);
      const { department_id: id } = actor;
      const entries = await entriesWith(db.read, id, c.req.valid('query'));
      await db.write(id, (inside) => record(inside, actor, 'exported', { type: 'audit log', id, label: '' }));
      c.header('Content-Disposition', 'attachment; filename="audit.csv"');
      // A failure half way breaks the connection, so that a part of the log never passes for all of it.
      const body = Readable.toWeb(Readable.from(auditCsv(db.read, id, entries), { objectMode: false }));
      return c.body(body as ReadableStream, 200, { 'Content-Type': 'text/csv; charset=utf-8' });
    },
  );
}

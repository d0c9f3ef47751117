import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import { assignmentFor, changed } from '../assignments/assignments.ts';
import { pageOf } from '../database/paging.ts';
import { FILE_ROLES, FILE_STATUSES, type Sql, UPLOAD_STATES, type UploadRow } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { codeIn, sentenceIn } from '../packed.ts';
import { Problem } from '../problem.ts';
import { LISTED } from '../submissions/submissions.ts';
import { hasBytes, receive, STALLED, tooLarge, uploadFor } from '../uploads/receive.ts';
import { answers, ById, Code, Dated, Id, json, line, Paged, page, Time } from './shapes.ts';
import { Submission, submissionOf } from './submissions.ts';

const Received = z.object({
  id: Id,
  name: z.string(),
  bytes: z.int(),
  state: z.enum(UPLOAD_STATES),
  error: z.string().nullable(),
  coded: Code.optional(),
  canRetry: z.boolean().describe('It was not read, and its bytes are still here'),
  jobId: Id.describe('The check that is to read it'),
  sentBy: z.string().optional(),
  createdAt: Time,
});

const Upload = Received.extend({
  files: z
    .array(Submission.extend({ status: z.enum(FILE_STATUSES) }))
    .describe('Once it is read: each file in it, but for those deleted since'),
}).openapi('Upload');

const ListedUpload = Received.extend({
  counts: z.partialRecord(z.enum(FILE_STATUSES), z.int()).describe('Its files, by their status'),
}).openapi('ListedUpload');

const isStalled = ({ state }: UploadRow): boolean => STALLED.some((each) => each === state);

const receivedOf = async (db: Sql, row: UploadRow): Promise<z.infer<typeof Received>> => ({
  id: row.id,
  name: JSON.parse(row.options).name,
  bytes: row.bytes,
  state: row.state,
  error: sentenceIn(row.error),
  coded: codeIn(row.error),
  canRetry: isStalled(row) && (await hasBytes(db, row)),
  jobId: row.job_id,
  sentBy: JSON.parse(row.sent_by ?? '{}').email,
  createdAt: row.created_at,
});

async function uploadOf(db: Sql, row: UploadRow): Promise<z.infer<typeof Upload>> {
  const filesIn = db
    .selectFrom('upload_files')
    .innerJoin('submissions', 'submissions.id', 'submission_id')
    .select([...LISTED, 'status'])
    .where('upload_id', '=', row.id)
    .orderBy('position');
  const files = row.state === 'read' ? await filesIn.execute() : [];
  return {
    ...(await receivedOf(db, row)),
    files: files.map((file) => ({ ...submissionOf(file), status: file.status })),
  };
}

async function listedOf(db: Sql, row: UploadRow): Promise<z.infer<typeof ListedUpload>> {
  const counts = await db
    .selectFrom('upload_files')
    .select(({ fn }) => ['status', fn.countAll().as('count')])
    .where('upload_id', '=', row.id)
    .groupBy('status')
    .execute();
  return {
    ...(await receivedOf(db, row)),
    counts: Object.fromEntries(counts.map(({ status, count }) => [status, Number(count)])),
  };
}

const Labels = z.strictObject({
  name: line(1000).describe("The file's name, such as essay.docx").openapi({ example: 'essay.docx' }),
  role: z
    .enum(FILE_ROLES)
    .default('submission')
    .describe('A template counts neither way. A source is only compared with. A roster lists the class'),
  author: line(200)
    .optional()
    .describe("Who wrote all of it. It is a new version of this author's file of the same name"),
  authorId: line(200)
    .optional()
    .describe(
      "A lasting id, such as a student number. It tells namesakes apart, and makes earlier work one's own",
    ),
  submittedAt: Dated.optional().describe('With an author, the default is now'),
});

const REPLACE =
  'Also where no author is known, take it for a new version of an earlier file of the same name';
const Switch = z
  .enum(['true', 'false'])
  .transform((value) => value === 'true')
  .optional();

const Headers = z.object({
  'idempotency-key': line(200).optional().describe('The same upload with the same key is stored once'),
});

const SAMPLE = {
  name: 'essay.txt',
  author: 'Mai Trần',
  authorId: '20261001',
  text: 'The river decided where the town would stand. Its first mill was built beside the ford, and the market grew up around the mill, because farmers who brought grain wanted to buy salt and cloth before they went home again.',
};

const ACCEPTED = 'It is stored, and will be read and checked';
const tags = ['Uploads'];

export function addUploads(app: App, { db, queue, settings }: Services): void {
  const mostBytes = settings.uploadBytes;

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/assignments/{id}/files',
      tags,
      summary: "Upload a file, or a zip such as a course system's export, as the whole body",
      request: {
        params: ById,
        headers: Headers,
        query: Labels.extend({
          replace: Switch.describe(REPLACE),
          authorPerFolder: Switch.describe("Each folder in the zip is one author's"),
          namePattern: line(200)
            .optional()
            .describe('Where file names hold the author, such as `{author} - *`'),
          authorColumn: line(200)
            .optional()
            .describe("In a table: the authors' column, by heading or letter"),
          answerColumn: z
            .union([line(200), z.array(line(200)).max(200)])
            .optional()
            .describe('In a table: a column of answers. It may be repeated'),
        }),
        body: { content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } } },
      },
      responses: answers(202, ACCEPTED, Upload),
    }),
    async (c) => {
      const assignment = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      if (/^multipart\//i.test(c.req.header('Content-Type') ?? '') || c.req.header('Content-Encoding'))
        throw new Problem(415, coded('send-file-itself'));
      if (Number(c.req.header('Content-Length')) > mostBytes) throw tooLarge(mostBytes);
      const upload = await receive(db, queue, {
        assignment,
        mostBytes,
        sender: c.var.actor,
        options: c.req.valid('query'),
        idempotencyKey: c.req.valid('header')['idempotency-key'],
        // The connection must outlive a refusal, to carry the answer.
        body: c.env.incoming.iterator({ destroyOnReturn: false }),
      });
      return c.json(await uploadOf(db.read, upload), 202);
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/assignments/{id}/texts',
      tags,
      summary: 'Upload a text',
      request: {
        params: ById,
        headers: Headers,
        body: json(
          Labels.extend({ replace: z.boolean().optional().describe(REPLACE), text: z.string() }),
          SAMPLE,
        ),
      },
      responses: answers(202, ACCEPTED, Upload),
    }),
    async (c) => {
      const assignment = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      const { text, ...labels } = c.req.valid('json');
      const upload = await receive(db, queue, {
        assignment,
        mostBytes,
        sender: c.var.actor,
        options: { ...labels, isText: true },
        body: [Buffer.from(text)],
        idempotencyKey: c.req.valid('header')['idempotency-key'],
      });
      return c.json(await uploadOf(db.read, upload), 202);
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/uploads/{id}',
      tags,
      summary: 'An upload, with a status for each file',
      request: { params: ById },
      responses: answers(200, 'The upload', Upload),
    }),
    async (c) =>
      c.json(await uploadOf(db.read, await uploadFor(db.read, c.var.actor, c.req.valid('param').id)), 200),
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/assignments/{id}/uploads',
      tags,
      summary: 'Its uploads: those that failed or were cancelled, then the rest from the newest',
      request: { params: ById, query: Paged },
      responses: answers(200, 'A page', page(ListedUpload)),
    }),
    async (c) => {
      const { id } = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      const query = db.read
        .selectFrom('uploads')
        .selectAll()
        .where('assignment_id', '=', id)
        .orderBy((eb) => eb('state', 'in', STALLED), 'desc')
        .orderBy('created_at', 'desc')
        .orderBy('id');
      const { total, items } = await pageOf(query, c.req.valid('query'), (row) => listedOf(db.read, row));
      return c.json({ total, items: await Promise.all(items) }, 200);
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/uploads/{id}/retry',
      tags,
      summary: 'Have an upload read after all, whose check was cancelled or failed',
      request: { params: ById },
      responses: answers(202, ACCEPTED, Upload),
    }),
    async (c) => {
      const { actor } = c.var;
      const upload = await db.write(actor.department_id, async (inside) => {
        const row = await uploadFor(inside, actor, c.req.valid('param').id);
        if (!isStalled(row)) return row;
        if (!(await hasBytes(inside, row))) throw new Problem(409, coded('bytes-gone'));
        const { id: job_id } = await changed(inside, queue, row.assignment_id);
        const change = { state: 'waiting', error: null, crashes: 0, job_id } as const;
        await inside.updateTable('uploads').set(change).where('id', '=', row.id).execute();
        return { ...row, ...change };
      });
      return c.json(await uploadOf(db.read, upload), 202);
    },
  );
}

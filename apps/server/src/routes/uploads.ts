import { createRoute, z } from '@hono/zod-openapi';
import { assignmentFor, assignmentsOf } from '../assignments/assignments.ts';
import { FILE_ROLES, FILE_STATUSES, type Sql, type UploadRow } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { found, Problem } from '../problem.ts';
import { receive, tooLarge } from '../uploads/receive.ts';
import { answers, ById, Id, json, line, Time } from './shapes.ts';
import { LISTED, Submission, submissionOf } from './submissions.ts';

const Upload = z
  .object({
    id: Id,
    name: z.string(),
    bytes: z.int(),
    state: z.enum(['waiting', 'read', 'failed']),
    error: z.string().nullable(),
    jobId: Id.describe('The check that is to read it'),
    createdAt: Time,
    files: z
      .array(Submission.extend({ status: z.enum(FILE_STATUSES) }))
      .describe('Once it is read: each file in it, but for those deleted or replaced since'),
  })
  .openapi('Upload');

async function uploadOf(db: Sql, row: UploadRow): Promise<z.infer<typeof Upload>> {
  const filesIn = db
    .selectFrom('upload_files')
    .innerJoin('submissions', 'submissions.id', 'submission_id')
    .select([...LISTED, 'status'])
    .where('upload_id', '=', row.id)
    .orderBy('position');
  const files = row.state === 'read' ? await filesIn.execute() : [];
  return {
    ...{
      id: row.id,
      name: JSON.parse(row.options).name,
      bytes: row.bytes,
      state: row.state,
      error: row.error,
    },
    ...{ jobId: row.job_id, createdAt: row.created_at },
    files: files.map((file) => ({ ...submissionOf(file), status: file.status })),
  };
}

const Labels = z.strictObject({
  name: line(1000).describe("The file's name, such as essay.docx").openapi({ example: 'essay.docx' }),
  role: z
    .enum(FILE_ROLES)
    .default('submission')
    .describe('A template counts neither way. A source is only compared with'),
  author: line(200)
    .optional()
    .describe("Who wrote all of it. It replaces this author's earlier file of the same name"),
  authorId: line(200)
    .optional()
    .describe(
      "A lasting id, such as a student number. It tells namesakes apart, and makes earlier work one's own",
    ),
  submittedAt: z.iso.datetime({ offset: true }).optional().describe('With an author, the default is now'),
});

const REPLACE = 'Also where no author is known, replace an earlier file of the same name';
const Switch = z
  .enum(['true', 'false'])
  .transform((value) => value === 'true')
  .optional();

const Headers = z.object({
  'idempotency-key': line(200).optional().describe('The same upload with the same key is stored once'),
});

const SAMPLE = {
  ...{ name: 'essay.txt', author: 'Mai Trần', authorId: '20261001' },
  text: 'The river decided where the town would stand. Its first mill was built beside the ford, and the market grew up around the mill, because farmers who brought grain wanted to buy salt and cloth before they went home again.',
};

const ACCEPTED = 'It is stored, and will be read and checked';
const tags = ['Uploads'];

export function addUploads(app: App, { db, queue, settings }: Services): void {
  const mostBytes = settings.uploadBytes;

  app.openapi(
    createRoute({
      ...{ method: 'post', path: '/v1/assignments/{id}/files', tags },
      summary: "Upload a file, or a zip such as a course system's export, as the whole body",
      request: {
        params: ById,
        headers: Headers,
        query: Labels.extend({
          replace: Switch.describe(REPLACE),
          authorPerFolder: Switch.describe("Each folder in the zip is one author's"),
        }),
        body: { content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } } },
      },
      responses: answers(202, ACCEPTED, Upload),
    }),
    async (c) => {
      const assignment = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      if (/^multipart\//i.test(c.req.header('Content-Type') ?? '') || c.req.header('Content-Encoding'))
        throw new Problem(415, 'Send the file itself as the body, as with curl --data-binary.');
      if (Number(c.req.header('Content-Length')) > mostBytes) throw tooLarge(mostBytes);
      const upload = await receive(db, queue, {
        ...{ assignment, mostBytes, options: c.req.valid('query') },
        idempotencyKey: c.req.valid('header')['idempotency-key'],
        // The connection must outlive a refusal, to carry the answer.
        body: c.env.incoming.iterator({ destroyOnReturn: false }),
      });
      return c.json(await uploadOf(db.read, upload), 202);
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'post', path: '/v1/assignments/{id}/texts', tags },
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
        ...{ assignment, mostBytes, options: { ...labels, isText: true }, body: [Buffer.from(text)] },
        idempotencyKey: c.req.valid('header')['idempotency-key'],
      });
      return c.json(await uploadOf(db.read, upload), 202);
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'get', path: '/v1/uploads/{id}', tags },
      summary: 'An upload, with a status for each file',
      request: { params: ById },
      responses: answers(200, 'The upload', Upload),
    }),
    async (c) => {
      const row = await assignmentsOf(db.read, c.var.actor)
        .innerJoin('uploads', 'assignment_id', 'assignments.id')
        .selectAll('uploads')
        .where('uploads.id', '=', c.req.valid('param').id)
        .executeTakeFirst();
      return c.json(await uploadOf(db.read, found('upload', row)), 200);
    },
  );
}

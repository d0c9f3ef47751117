import { createHash, randomUUID } from 'node:crypto';
import { coded } from '@dittograph/core/server-codes';
import type { Actor } from '../accounts/people.ts';
import { assignmentsOf, changed } from '../assignments/assignments.ts';
import type { Doer } from '../audit/record.ts';
import type { Database } from '../database/database.ts';
import { type AssignmentRow, now, type Sql, type SubmissionRow, type UploadRow } from '../database/tables.ts';
import { MB } from '../limits.ts';
import { found, Problem } from '../problem.ts';
import type { Queue } from '../queue/jobs.ts';
import { chargeForUpload } from './quota.ts';

export interface UploadOptions {
  name: string;
  role: SubmissionRow['role'];
  author?: string;
  authorId?: string;
  submittedAt?: string;
  authorPerFolder?: boolean;
  namePattern?: string;
  authorColumn?: string;
  answerColumn?: string | string[];
  replace?: boolean;
  /** The bytes are the text itself in UTF-8, whatever they look like. */
  isText?: true;
}

export interface Incoming {
  assignment: AssignmentRow;
  sender: Doer;
  options: UploadOptions;
  idempotencyKey?: string;
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  mostBytes: number;
}

export const tooLarge = (mostBytes: number): Problem =>
  new Problem(413, coded('large-upload', { most: mostBytes / MB }));

/** The most of one upload that is held in memory. */
const CHUNK_BYTES = MB;

export const dropChunks = (db: Sql, uploadId: string): Promise<unknown> =>
  db.deleteFrom('upload_chunks').where('upload_id', '=', uploadId).execute();

/** Stores the bytes as they come. The upload and its job exist only once the last of them is safe. */
export async function receive(
  db: Database,
  queue: Queue,
  { assignment, sender, options, idempotencyKey, body, mostBytes }: Incoming,
): Promise<UploadRow> {
  const id = randomUUID();
  const hash = createHash('sha256').update(JSON.stringify(options));
  const held: Uint8Array[] = [];
  let [bytes, stored] = [0, 0];
  const flush = async (inside: Sql): Promise<void> => {
    const chunk = { upload_id: id, position: stored, created_at: now(), data: Buffer.concat(held.splice(0)) };
    await inside.insertInto('upload_chunks').values(chunk).execute();
    stored = bytes;
  };

  async function accept(inside: Sql): Promise<UploadRow> {
    const digest = hash.digest('base64url');
    const earlier = idempotencyKey && (await uploadWithKey(inside, assignment.id, idempotencyKey));
    if (earlier) {
      if (earlier.digest !== digest) throw new Problem(409, coded('key-reused'));
      await dropChunks(inside, id);
      return earlier;
    }
    if (bytes > stored) await flush(inside);
    const upload: UploadRow = {
      id,
      assignment_id: assignment.id,
      options: JSON.stringify(options),
      digest,
      bytes,
      idempotency_key: idempotencyKey ?? null,
      state: 'waiting',
      crashes: 0,
      error: null,
      job_id: (await changed(inside, queue, assignment.id)).id,
      sent_by: JSON.stringify({ email: sender.email, key: sender.key && { name: sender.key.name } }),
      created_at: now(),
    };
    await inside.insertInto('uploads').values(upload).execute();
    await chargeForUpload(inside, assignment.department_id, bytes);
    return upload;
  }

  try {
    for await (const piece of body) {
      bytes += piece.length;
      if (bytes > mostBytes) throw tooLarge(mostBytes);
      hash.update(piece);
      held.push(piece);
      if (bytes - stored >= CHUNK_BYTES) await db.write(id, flush);
    }
    return await db.write(assignment.department_id, accept);
  } catch (error) {
    // Not if the commit went through and only its answer was lost. What this misses, housekeeping finds.
    if (stored > 0)
      await db
        .write(assignment.department_id, (inside) =>
          orphanedChunks(inside).where('upload_id', '=', id).execute(),
        )
        .catch(() => {});
    throw error;
  }
}

export const orphanedChunks = (db: Sql) =>
  db
    .deleteFrom('upload_chunks')
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('uploads').select('id').whereRef('uploads.id', '=', 'upload_chunks.upload_id'))),
    );

const uploadWithKey = (db: Sql, assignmentId: string, key: string): Promise<UploadRow | undefined> =>
  db
    .selectFrom('uploads')
    .selectAll()
    .where('assignment_id', '=', assignmentId)
    .where('idempotency_key', '=', key)
    .executeTakeFirst();

export async function uploadFor(db: Sql, actor: Actor, id: string): Promise<UploadRow> {
  const uploads = assignmentsOf(db, actor).innerJoin('uploads', 'assignment_id', 'assignments.id');
  return found('upload', await uploads.selectAll('uploads').where('uploads.id', '=', id).executeTakeFirst());
}

/** The bytes are kept until they have been read, whatever came of that. */
export const hasBytes = async (db: Sql, { id }: UploadRow): Promise<boolean> =>
  !!(await db
    .selectFrom('upload_chunks')
    .select('position')
    .where('upload_id', '=', id)
    .limit(1)
    .executeTakeFirst());

export const STALLED = ['failed', 'cancelled'] as const;

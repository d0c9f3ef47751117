import { bufferOf } from '@dittograph/archive/tables';
import { type Document, InputError, type Skipped } from '@dittograph/core';
import { asCoded, coded } from '@dittograph/core/server-codes';
import {
  authorsFromFolders,
  authorsFromPattern,
  type MemoryReader,
  memoryReader,
  type Roster,
  readRoster,
} from '@dittograph/ingest';
import { countOf } from '../database/paging.ts';
import type { AssignmentRow, Sql, UploadRow } from '../database/tables.ts';
import { LIMITS } from '../limits.ts';
import { codedOf, packed } from '../packed.ts';
import { type Attempt, FinalFailure } from '../queue/attempt.ts';
import { attributeEarlierWork, rosterOf } from '../students/roster.ts';
import { submissionsIn, type UploadedFile } from '../submissions/submissions.ts';
import { placeFiles } from './place-files.ts';
import { chargeForTexts, OverQuota } from './quota.ts';
import { dropChunks, type UploadOptions } from './receive.ts';
import { submissionFiles } from './submission-files.ts';
import { typedText } from './typed-text.ts';

/** One upload that ends every attempt must not keep the rest of its class from being checked. */
const MOST_CRASHES = 2;

/** Turns the waiting uploads into submissions, in the order they came. Each is stored whole or not at all. */
export async function readUploads(attempt: Attempt, assignment: AssignmentRow): Promise<void> {
  const { job, db, machine, write, onProgress } = attempt;
  const uploads = await db.read
    .selectFrom('uploads')
    .selectAll()
    .where('assignment_id', '=', assignment.id)
    .where('state', '=', 'waiting')
    .orderBy('created_at')
    .execute();
  const countFiles = (from: Sql) =>
    countOf(submissionsIn(from, assignment.id).where('replaced_at', 'is', null));
  // It is made exact only where it reaches the limit.
  let mostFiles = await countFiles(db.read);
  const reader = memoryReader({
    threads: machine.threads,
    onProgress: (done, total) => (total > 1 || done < 1) && onProgress({ stage: 'reading', done, total }),
  });
  let roster = await rosterOf(db.read, assignment.id);
  try {
    for (const [done, upload] of uploads.entries()) {
      onProgress({ stage: 'reading', done, total: uploads.length });
      const update = (inside: Sql, change: Partial<UploadRow>) =>
        inside.updateTable('uploads').set(change).where('id', '=', upload.id).execute();
      try {
        if (upload.crashes >= MOST_CRASHES) throw new FinalFailure(coded('upload-crashed'));
        const bytes = await bytesOf(db.read, upload);
        if (!bytes) continue;
        // Counted beforehand, as a crash leaves no time for it.
        if (job.attempt > 1) await write((inside) => update(inside, { crashes: upload.crashes + 1 }));
        const files = await filesOf(upload, bytes, reader, assignment, roster);
        const newRoster = JSON.parse(upload.options).role === 'roster' ? await rosterIn(files) : undefined;
        await write(async (inside) => {
          // A teacher may have undone it while it was being read.
          if (!(await isWaiting(inside, upload))) return;
          await placeFiles(inside, assignment, upload, files);
          mostFiles += files.length;
          if (mostFiles > LIMITS.filesAnAssignment) mostFiles = await countFiles(inside);
          if (mostFiles > LIMITS.filesAnAssignment)
            throw new FinalFailure(coded('full-assignment', { most: LIMITS.filesAnAssignment }));
          if (newRoster) await attributeEarlierWork(inside, assignment.id, newRoster);
          await update(inside, { state: 'read' });
          await dropChunks(inside, upload.id);
          await chargeForTexts(inside, assignment.department_id, upload.id);
        });
        roster = newRoster ?? roster;
      } catch (error) {
        if (!(error instanceof FinalFailure || error instanceof OverQuota || error instanceof InputError))
          throw error;
        await write(async (inside) => {
          await update(inside, { state: 'failed', error: packed(codedOf(error)) });
          await dropChunks(inside, upload.id);
        });
      }
    }
  } finally {
    await reader.close();
  }
}

const isWaiting = async (db: Sql, { id }: UploadRow): Promise<boolean> =>
  (await db.selectFrom('uploads').select('state').where('id', '=', id).executeTakeFirst())?.state ===
  'waiting';

/** Undefined if the upload has been undone. */
async function bytesOf(db: Sql, upload: UploadRow): Promise<Buffer | undefined> {
  const bytes = Buffer.alloc(upload.bytes);
  for (let position = 0; position < bytes.length; ) {
    const chunk = await db
      .selectFrom('upload_chunks')
      .select('data')
      .where('upload_id', '=', upload.id)
      .where('position', '=', position)
      .executeTakeFirst();
    if (!chunk) return undefined;
    position += bufferOf(chunk.data).copy(bytes, position);
  }
  return bytes;
}

async function filesOf(
  upload: UploadRow,
  bytes: Buffer,
  reader: MemoryReader,
  { kind }: AssignmentRow,
  roster?: Roster,
): Promise<UploadedFile[]> {
  const options: UploadOptions = JSON.parse(upload.options);
  const { name, role, namePattern, authorColumn, answerColumn = [] } = options;
  const tablesAsText = role === 'template' || role === 'roster' || !!(options.author ?? options.authorId);
  const asTable = { authorColumn, answerColumns: [answerColumn].flat(), tablesAsText };
  let files: (Document | Skipped)[] = [];
  let characters = 0;
  for await (const file of options.isText
    ? [typedText(name, bytes.toString())]
    : reader.read(name, bytes, asTable)) {
    if ('text' in file) characters += file.text.length;
    if (files.push(file) > LIMITS.filesAnUpload || characters > LIMITS.charactersAnUpload) {
      const most = { files: LIMITS.filesAnUpload, characters: LIMITS.charactersAnUpload };
      throw new FinalFailure(coded('full-upload', most));
    }
  }
  if (files.length === 0) throw new FinalFailure(coded('nobodys-work'));
  if (options.authorPerFolder) files = files.map(authorsFromFolders(files, [name]));
  if (namePattern !== undefined && role === 'submission')
    files = files.map(authorsFromPattern(namePattern, files));
  if (roster && role === 'submission') files = files.map(roster.attributing(files));
  return submissionFiles(files, options, kind === 'past-work' ? undefined : upload.created_at);
}

function rosterIn([file, ...others]: UploadedFile[]): Promise<Roster> {
  if (others.length > 0) throw new FinalFailure(coded('one-roster'));
  if (!('text' in file)) throw new FinalFailure(file.coded ?? asCoded(file.message));
  return readRoster(file);
}

import { bufferOf } from '@dittograph/archive';
import { type Document, InputError, type Skipped } from '@dittograph/core';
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
import { type Attempt, FinalFailure } from '../jobs/attempt.ts';
import { LIMITS } from '../limits.ts';
import { placeFiles } from '../work/place-files.ts';
import { attributeEarlierWork, rosterOf } from '../work/roster.ts';
import { submissionFiles } from '../work/submission-files.ts';
import { submissionsIn, type UploadedFile } from '../work/submissions.ts';
import { typedText } from '../work/typed-text.ts';
import { dropChunks, type UploadOptions } from '../work/uploads.ts';

/** One upload that ends every attempt must not keep the rest of its class from being checked. */
const MOST_CRASHES = 2;

const written = (count: number): string => count.toLocaleString('en');

/** Turns the waiting uploads into submissions, in the order they came. Each is stored whole or not at all. */
export async function readUploads(attempt: Attempt, assignment: AssignmentRow): Promise<void> {
  const { job, db, queue, machine, write, onProgress } = attempt;
  const uploads = await db.read
    .selectFrom('uploads')
    .selectAll()
    .where('assignment_id', '=', assignment.id)
    .where('state', '=', 'waiting')
    .orderBy('created_at')
    .execute();
  let room = LIMITS.filesAnAssignment - (await countOf(submissionsIn(db.read, assignment.id)));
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
        if (upload.crashes >= MOST_CRASHES)
          throw new FinalFailure('Reading it stopped the check twice. Send it again, or in smaller parts.');
        const bytes = await bytesOf(db.read, upload);
        // Counted beforehand, as a crash leaves no time for it.
        if (job.attempt > 1) await write((inside) => update(inside, { crashes: upload.crashes + 1 }));
        const files = await filesOf(upload, bytes, reader, roster);
        const newRoster = JSON.parse(upload.options).role === 'roster' ? await rosterIn(files) : undefined;
        room -= await write(async (inside) => {
          const growth = await placeFiles(inside, queue, assignment, upload, files);
          if (growth > room)
            throw new FinalFailure(
              `An assignment holds at most ${written(LIMITS.filesAnAssignment)} files. Start another.`,
            );
          if (newRoster) await attributeEarlierWork(inside, assignment.id, newRoster);
          await update(inside, { state: 'read' });
          await dropChunks(inside, upload.id);
          return growth;
        });
        roster = newRoster ?? roster;
      } catch (error) {
        if (!(error instanceof FinalFailure || error instanceof InputError)) throw error;
        await write(async (inside) => {
          await update(inside, { state: 'failed', error: error.message });
          await dropChunks(inside, upload.id);
        });
      }
    }
  } finally {
    await reader.close();
  }
}

async function bytesOf(db: Sql, upload: UploadRow): Promise<Buffer> {
  const bytes = Buffer.alloc(upload.bytes);
  for (let position = 0; position < bytes.length; ) {
    const { data } = await db
      .selectFrom('upload_chunks')
      .select('data')
      .where('upload_id', '=', upload.id)
      .where('position', '=', position)
      .executeTakeFirstOrThrow();
    position += bufferOf(data).copy(bytes, position);
  }
  return bytes;
}

async function filesOf(
  upload: UploadRow,
  bytes: Buffer,
  reader: MemoryReader,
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
      const most = `${written(LIMITS.filesAnUpload)} files and ${written(LIMITS.charactersAnUpload)} characters`;
      throw new FinalFailure(`An upload may hold at most ${most}. Send it in several parts.`);
    }
  }
  if (files.length === 0) throw new FinalFailure("It holds nobody's work. Check that it is the right file.");
  if (options.authorPerFolder) files = files.map(authorsFromFolders(files, [name]));
  if (namePattern !== undefined && role === 'submission')
    files = files.map(authorsFromPattern(namePattern, files));
  if (roster && role === 'submission') files = files.map(roster.attributing(files));
  return submissionFiles(files, options, upload.created_at);
}

function rosterIn([file, ...others]: UploadedFile[]): Promise<Roster> {
  if (others.length > 0) throw new FinalFailure('A roster is one file.');
  if (!('text' in file)) throw new FinalFailure(file.message);
  return readRoster(file);
}

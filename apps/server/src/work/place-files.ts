import { randomUUID } from 'node:crypto';
import type { Document, Skipped } from '@dittograph/core';
import { digestOf } from '../accounts/tokens.ts';
import type { AssignmentRow, Sql, Tables, UploadRow } from '../database/tables.ts';
import type { Queue } from '../jobs/jobs.ts';
import { record } from './audit.ts';
import { columnsOf, deleteSubmissions, requestPurge, subjectOf, submissionsIn } from './submissions.ts';
import type { UploadOptions } from './uploads.ts';

/**
 * Makes submissions of an upload's files. A file takes the place of an earlier one with its author and file name.
 * With no author it does so only on request, since two students' files may both be called essay.docx. A file that
 * cannot be read never displaces one that could. Gives how many more files the assignment now holds.
 */
export async function placeFiles(
  db: Sql,
  queue: Queue,
  { id: assignment_id, department_id }: AssignmentRow,
  upload: UploadRow,
  files: (Document | Skipped)[],
): Promise<number> {
  const { role, replace }: UploadOptions = JSON.parse(upload.options);
  const uses = new Map<string, number>();
  /** Files of one upload never displace one another. */
  const slotOf = (state: 'read' | 'skipped', author: string | undefined, name: string): string => {
    const key = JSON.stringify([role, state, author, author ? name.replace(/^.*\//s, '') : name]);
    uses.set(key, (uses.get(key) ?? 0) + 1);
    return digestOf(`${key} ${uses.get(key)}`);
  };

  let growth = 0;
  for (const [position, file] of files.entries()) {
    const slots = [slotOf('skipped', file.author, file.name)];
    const author = ('text' in file && file.authorId) || file.author;
    if ('text' in file) slots.unshift(slotOf('read', author, file.name));
    const earlier =
      author || replace
        ? await submissionsIn(db, assignment_id).selectAll().where('slot', 'in', slots).execute()
        : [];
    const columns = columnsOf(file);
    const same = earlier.find(({ content }) => content !== null && content === columns.content);
    const id = same?.id ?? randomUUID();
    const displaced = earlier.filter((row) => row !== same);
    growth += 1 - earlier.length;

    if (displaced.length > 0) {
      await deleteSubmissions(db, queue, assignment_id, displaced);
      await requestPurge(db, queue, department_id);
      for (const row of displaced)
        await record(db, { department_id, email: 'a later upload' }, 'replaced', subjectOf(row));
    }
    if (!same) {
      const row = { id, assignment_id, role, slot: slots[0], received_at: upload.created_at, ...columns };
      await db.insertInto('submissions').values(row).execute();
    }
    let status: Tables['upload_files']['status'] = displaced.length > 0 ? 'replaced' : 'added';
    if (same) status = 'unchanged';
    if ('reason' in file) status = 'skipped';
    await db
      .insertInto('upload_files')
      .values({ upload_id: upload.id, position, submission_id: id, status })
      .execute();
  }
  return growth;
}

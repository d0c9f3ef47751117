import { randomUUID } from 'node:crypto';
import { record } from '../audit/record.ts';
import type { About, AssignmentRow, Sql, SubmissionRow, Tables, UploadRow } from '../database/tables.ts';
import type { Queue } from '../queue/jobs.ts';
import {
  aboutOf,
  deleteSubmissions,
  requestPurge,
  subjectOf,
  type UploadedFile,
} from '../submissions/submissions.ts';
import { type Placement, placementFinder } from './earlier-files.ts';
import type { UploadOptions } from './receive.ts';

/** Makes submissions of an upload's files. Gives how many more files the assignment now holds. */
export async function placeFiles(
  db: Sql,
  queue: Queue,
  { id: assignment_id, department_id }: AssignmentRow,
  upload: UploadRow,
  files: UploadedFile[],
): Promise<number> {
  const options: UploadOptions = JSON.parse(upload.options);
  const placementOf = await placementFinder(db, assignment_id, options);
  const placed = new Set<string>();
  let [growth, position] = [0, 0];
  for (const file of files) {
    const { columns, same, displaced: earlier } = await placementOf(file);
    // Files of one upload never displace one another.
    const displaced = earlier.filter(({ id }) => !placed.has(id));
    if (displaced.length > 0) {
      await deleteSubmissions(db, queue, assignment_id, displaced);
      await requestPurge(db, queue, department_id);
      for (const row of displaced)
        await record(db, { department_id, email: 'a later upload' }, 'replaced', subjectOf(row));
      growth -= displaced.length;
    }

    let status: Tables['upload_files']['status'] = displaced.length > 0 ? 'replaced' : 'added';
    if (same.length > 0) status = 'unchanged';
    if ('reason' in file) status = 'skipped';
    const ids = same.map(({ id }) => id);
    if (same.length === 0) {
      const row = {
        id: randomUUID(),
        assignment_id,
        role: options.role,
        received_at: upload.created_at,
        ...columns,
      };
      await db.insertInto('submissions').values(row).execute();
      ids.push(row.id);
      growth++;
    }
    for (const row of same) if (row.sha256 === null) await learnLabels(db, row, columns);
    for (const id of ids) {
      placed.add(id);
      const row = { upload_id: upload.id, position: position++, submission_id: id, status };
      await db.insertInto('upload_files').values(row).execute();
    }
  }
  return growth;
}

/** A file that was read before format 2 gains its hash when it comes again, and its author as they are known today. */
async function learnLabels(db: Sql, row: SubmissionRow, columns: Placement['columns']): Promise<void> {
  const { author, authorId, authorIdScope, pathInWork } = aboutOf(columns);
  const about: About = { ...aboutOf(row), author, authorId, authorIdScope, pathInWork };
  const learnt = { ...columns, about: JSON.stringify(about) };
  await db.updateTable('submissions').set(learnt).where('id', '=', row.id).execute();
}

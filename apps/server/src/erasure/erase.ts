// The only way that a text or a verdict goes: a deletion, an undone upload, or the retention period.

import { setImmediate } from 'node:timers/promises';
import { inChunks } from '@dittograph/archive/tables';
import { coded } from '@dittograph/core/server-codes';
import { recheck } from '../assignments/assignments.ts';
import { type Doer, record, type Subject } from '../audit/record.ts';
import { type AssignmentRow, type JobRow, now, type Sql } from '../database/tables.ts';
import { type Queue, requestJob } from '../queue/jobs.ts';
import { clearRollCall } from '../reports/store.ts';
import { dropEmptyStudents } from '../students/students.ts';
import { aboutOf } from '../submissions/submissions.ts';
import { settleVersions } from '../submissions/versions.ts';
import { countSetAside } from '../verdicts/set-aside.ts';
import { fateOfVerdicts, keepVerdicts } from '../verdicts/verdicts.ts';

/** What would go with these submissions. What is set aside counts among the verdicts. */
export async function lossOf(db: Sql, ids: readonly string[]) {
  const { lost, kept } = await fateOfVerdicts(db, ids);
  const [students, files] = [new Set<string | null>(), new Set<string>()];
  for (const some of inChunks(ids))
    for (const row of await db
      .selectFrom('submissions')
      .select(['student_id', 'file_id'])
      .where('id', 'in', some)
      .execute()) {
      students.add(row.student_id);
      files.add(row.file_id);
    }
  students.delete(null);
  return {
    students: students.size,
    files: files.size,
    versions: ids.length,
    verdicts: lost.length + (await countSetAside(db, ids)),
    confirmed: lost.filter(({ decision }) => decision === 'confirmed').length,
    keptVerdicts: kept.length,
  };
}

/** Asks for deleted work to be cleared from the archive. */
export const requestPurge = (db: Sql, queue: Queue, department: string): Promise<JobRow> =>
  requestJob(db, queue, 'purge', department, null);

export interface Erasure {
  doer: Doer;
  assignment: AssignmentRow;
  ids: string[];
  /** What the audit log is to call it. */
  subject: Pick<Subject, 'type' | 'id'> & Partial<Subject>;
}

/**
 * Erases submissions of one assignment, with their rows in every report. Other assignments that matched them are
 * checked again; what becomes of their own is up to the caller. Gives the job that clears the archive.
 */
export async function erase(
  db: Sql,
  queue: Queue,
  { doer, assignment, ids, subject }: Erasure,
): Promise<JobRow> {
  const { id: assignmentId, department_id, title } = assignment;
  const purge = await requestPurge(db, queue, department_id);
  const { lost, kept } = await fateOfVerdicts(db, ids);
  await keepVerdicts(db, kept, title);
  const rulings = lost.length + (await countSetAside(db, ids));
  const detail = rulings > 0 ? coded('with-verdicts', { count: rulings }) : undefined;
  await record(db, doer, 'deleted', { label: '', detail, assignment, essays: ids, ...subject });

  const [others, files, uploads] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const some of inChunks(ids)) {
    // SQLite works on this thread, so other requests get a turn between chunks.
    await setImmediate();
    const uses = db.selectFrom('report_documents').select('assignment_id').where('submission_id', 'in', some);
    for (const { assignment_id } of await uses.distinct().execute()) others.add(assignment_id);
    const brought = db.selectFrom('upload_files').select('upload_id').where('submission_id', 'in', some);
    for (const { upload_id } of await brought.distinct().execute()) uploads.add(upload_id);
    const rows = await db
      .deleteFrom('submissions')
      .where('id', 'in', some)
      .returning(['id', 'about', 'file_id', 'role'])
      .execute();
    for (const { file_id } of rows) files.add(file_id);
    if (rows.some(({ role }) => role === 'roster')) await clearRollCall(db, assignmentId);
    const names = rows.map((row) => {
      const { name, author, authorId } = aboutOf(row);
      return {
        submission_id: row.id,
        department_id,
        about: JSON.stringify({ name, author, authorId }),
        erased_at: now(),
      };
    });
    if (names.length > 0) await db.insertInto('erased_names').values(names).execute();
  }
  await settleVersions(db, [...files]);
  await dropEmptyStudents(db, assignmentId);
  await forgetEmptyUploads(db, [...uploads]);
  // A map's cells are labelled with the essays' words.
  await db.deleteFrom('maps').where('assignment_id', '=', assignmentId).execute();
  others.delete(assignmentId);
  for (const other of others) await recheck(db, queue, other);
  return purge;
}

/** An upload's name and author may be a student's. Its key stays, so that a replay does not bring the file back. */
async function forgetEmptyUploads(db: Sql, ids: string[]): Promise<void> {
  for (const some of inChunks(ids))
    await db
      .updateTable('uploads')
      .set({ options: JSON.stringify({ name: 'Deleted work' }) })
      .where('id', 'in', some)
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('upload_files').select('position').whereRef('upload_id', '=', 'uploads.id'))),
      )
      .execute();
}

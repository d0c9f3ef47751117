// A teacher's word on whose files are. No text and no verdict changes, so another word undoes it.
import { randomUUID } from 'node:crypto';
import { AUTHOR_ID_SCOPES, authorOf, identityOf } from '@dittograph/core';
import type { Sql, StudentRow, SubmissionRow } from '../database/tables.ts';
import { aboutOf, documentOf } from '../submissions/submissions.ts';
import { byFile, settleVersions } from '../submissions/versions.ts';
import { authorshipOf } from '../uploads/sent-as.ts';
import { dropEmptyStudents, fileAt } from './students.ts';

const filesOf = (db: Sql, { id }: StudentRow): Promise<SubmissionRow[]> =>
  db.selectFrom('submissions').selectAll().where('student_id', '=', id).execute();

export const settleStudent = (db: Sql, id: string): Promise<unknown> =>
  db.updateTable('students').set({ is_settled: 1 }).where('id', '=', id).execute();

async function relabel(db: Sql, row: SubmissionRow, student: StudentRow, file_id: string): Promise<void> {
  const about = JSON.stringify({ ...aboutOf(row), ...authorshipOf(aboutOf(student)) });
  const identity = row.identity && identityOf(documentOf({ ...row, about }));
  await db
    .updateTable('submissions')
    .set({ student_id: student.id, file_id, about, identity, archiving: null })
    .where('id', '=', row.id)
    .execute();
  await db.deleteFrom('questions').where('submission_id', '=', row.id).execute();
}

/** Each becomes a version of the student's file at its path, if they have one, or of the file that `versionOf` names. */
export async function giveFiles(
  db: Sql,
  rows: SubmissionRow[],
  student: StudentRow,
  versionOf = new Map<string, string>(),
): Promise<void> {
  const touched = rows.map(({ file_id }) => file_id);
  for (const versions of byFile(rows.filter(({ student_id }) => student_id !== student.id))) {
    const [{ file_id, path }] = versions;
    const to = versionOf.get(file_id) ?? (await fileAt(db, student.id, path)) ?? randomUUID();
    for (const row of versions) await relabel(db, row, student, to);
    touched.push(to);
  }
  await settleVersions(db, touched);
  await dropEmptyStudents(db, student.assignment_id);
}

/** Lower for a better name: an id that lasts is the best, and no name the worst. */
function obscurityOf(student: StudentRow): number {
  const author = authorOf(aboutOf(student));
  return author ? AUTHOR_ID_SCOPES.indexOf(author.scope) : AUTHOR_ID_SCOPES.length;
}

/** The two become one, under the better name or else that of `into`. Gives that one, and the files that moved. */
export async function joinStudents(
  db: Sql,
  student: StudentRow,
  into: StudentRow,
  versionOf?: [string, string],
): Promise<{ student: StudentRow; moved: SubmissionRow[] }> {
  const isReversed = obscurityOf(student) < obscurityOf(into);
  const [from, to] = isReversed ? [into, student] : [student, into];
  const moved = await filesOf(db, from);
  const link = versionOf && ((isReversed ? versionOf.toReversed() : versionOf) as [string, string]);
  await giveFiles(db, moved, to, new Map(link && [link]));
  return { student: to, moved };
}

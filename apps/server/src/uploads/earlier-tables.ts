// A table is sent again when more students have answered, or with the option that its first reading asked for.
import { groupBy } from '@dittograph/core';
import { now, type Sql, type SubmissionRow } from '../database/tables.ts';
import { giveFiles } from '../students/give-files.ts';
import { dropEmptyStudents, studentWithId } from '../students/students.ts';
import { aboutOf, submissionsIn, type UploadedFile } from '../submissions/submissions.ts';

/** Puts right what earlier readings of an upload's tables left. `placed` are the upload's own submissions. */
export async function correctEarlierReadings(
  db: Sql,
  assignmentId: string,
  role: SubmissionRow['role'],
  files: UploadedFile[],
  placed: Set<string>,
): Promise<void> {
  const answers = files.filter((file) => 'question' in file);
  if (answers.length === 0) return;
  // The table, sheet and row that each lies in.
  const places = new Set(
    answers.flatMap(({ name }) => [...name.matchAll(/#/g)].map(({ index }) => name.slice(0, index))),
  );
  const tables = new Set(answers.map(({ sha256 }) => sha256));
  const rows = await submissionsIn(db, assignmentId)
    .where('role', '=', role)
    .selectAll()
    .orderBy(({ selectFrom }) =>
      selectFrom('upload_files')
        .select(({ fn }) => fn.min('position').as('first'))
        .whereRef('submission_id', '=', 'submissions.id'),
    )
    .execute();
  // Equal answers in one column are told apart by their order.
  const answerOf = ({ sha256, path, content }: SubmissionRow): string => `${sha256} ${path} ${content}`;
  const today = groupBy(
    rows.filter(({ id }) => placed.has(id)),
    answerOf,
  );
  for (const row of rows.filter(({ id }) => !placed.has(id))) {
    if (row.replaced_at) continue;
    const { name, reason } = aboutOf(row);
    const isSameTable = row.sha256 !== null && tables.has(row.sha256);
    const again = today.get(answerOf(row))?.shift();
    const student = isSameTable && again?.student_id && (await studentWithId(db, again.student_id));
    // An answer that was read under another author keeps its verdicts. What could not be read has none, and no text.
    if (!reason && student) await giveFiles(db, [row], student, new Map([[row.file_id, again.file_id]]));
    else if (!reason && again && role === 'source')
      await db.updateTable('submissions').set({ replaced_at: now() }).where('id', '=', row.id).execute();
    else if (reason && (isSameTable || places.has(name)))
      await db.deleteFrom('submissions').where('id', '=', row.id).execute();
  }
  await dropEmptyStudents(db, assignmentId);
}

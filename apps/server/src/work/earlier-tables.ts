// A table is sent again when more students have answered, or with the option that its first reading asked for.
import type { Sql, SubmissionRow } from '../database/tables.ts';
import { aboutOf, submissionsIn, type UploadedFile } from './submissions.ts';

type Earlier = Pick<SubmissionRow, 'id' | 'about'>;

/** What earlier readings of an upload's tables left, and its answers make untrue. `placed` are the upload's own. */
export async function outdatedBy(
  db: Sql,
  assignmentId: string,
  role: SubmissionRow['role'],
  files: UploadedFile[],
  placed: Set<string>,
): Promise<Earlier[]> {
  const answers = files.filter((file) => 'question' in file);
  if (answers.length === 0) return [];
  // The table, sheet and row that each lies in.
  const places = new Set(
    answers.flatMap(({ name }) => [...name.matchAll(/#/g)].map(({ index }) => name.slice(0, index))),
  );
  const tables = new Set(answers.map(({ sha256 }) => sha256));
  const columns = new Set(answers.map(({ sha256, pathInWork }) => `${sha256} ${pathInWork}`));
  const rows = await submissionsIn(db, assignmentId)
    .where('role', '=', role)
    .select(['id', 'about', 'sha256'])
    .execute();
  return rows.filter((row) => {
    if (placed.has(row.id)) return false;
    const { name, reason, pathInWork } = aboutOf(row);
    const isSameTable = row.sha256 !== null && tables.has(row.sha256);
    return reason
      ? isSameTable || places.has(name)
      : isSameTable && columns.has(`${row.sha256} ${pathInWork}`);
  });
}

import { authorOf, finderOf } from '@dittograph/core';
import type { Page, Paging } from '../database/paging.ts';
import type { Sql } from '../database/tables.ts';
import { aboutOf, LISTED, type Listed, referenceOf, submissionsIn } from '../submissions/submissions.ts';

export interface StudentFiles {
  id: string;
  /** Their file's, if they have none. */
  name: string;
  isNamed: boolean;
  /** Every version, newest first. */
  files: Listed[];
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** By name. Neither database finds "nguyen" in Nguyễn, so the search is made here. */
export async function studentsPage(
  db: Sql,
  assignmentId: string,
  { search = '', offset, limit }: Paging & { search?: string },
): Promise<Page<StudentFiles>> {
  const rows = await submissionsIn(db, assignmentId)
    .select(LISTED)
    .where('role', '=', 'submission')
    .orderBy('received_at', 'desc')
    .orderBy('id')
    .execute();
  const students = new Map<string, StudentFiles>();
  for (const row of rows) {
    const id = row.student_id as string;
    if (students.get(id)?.files.push(row)) continue;
    const about = aboutOf(row);
    const name = authorOf(about)?.name;
    students.set(id, { id, name: name ?? about.name, isNamed: name !== undefined, files: [row] });
  }
  const finds = finderOf(search);
  const found = [...students.values()]
    .filter(({ files }) => finds(() => files.flatMap(namesOf)))
    .sort((x, y) => byName(x.name, y.name) || byName(x.id, y.id));
  return { total: found.length, items: found.slice(offset, offset + limit) };
}

/** All that a submission can be searched by. */
export function namesOf(row: Pick<Listed, 'id' | 'about'>): (string | undefined)[] {
  const { author, authorId, name } = aboutOf(row);
  return [author, authorId, name, referenceOf(row.id)];
}

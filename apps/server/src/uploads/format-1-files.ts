// Format 1 kept no hash, gave some authors other ids, and stored a team's file once for each member.
import { groupBy } from '@dittograph/core';
import type { Sql, SubmissionRow } from '../database/tables.ts';
import { aboutOf, submissionsIn, type UploadedFile } from '../submissions/submissions.ts';
import type { UploadOptions } from './receive.ts';

/** Finds the submissions from before format 2 that had a file's full name, or that of one of its copies. */
export async function format1Finder(
  db: Sql,
  assignmentId: string,
  { role, author, authorId }: UploadOptions,
): Promise<(file: UploadedFile) => Promise<SubmissionRow[]>> {
  const old = submissionsIn(db, assignmentId).where('role', '=', role).where('sha256', 'is', null);
  // A sender's author is as it always was. Only one that comes from a file's name may have another id today.
  const rows = author || authorId ? [] : await old.select(['id', 'about']).execute();
  const byName = groupBy(rows, (row) => aboutOf(row).name);
  return async ({ author, name, otherNames = [] }) => {
    const named = author ? [name, ...otherNames].flatMap((each) => byName.get(each) ?? []) : [];
    const ids = named.map(({ id }) => id);
    return ids.length > 0 ? old.selectAll().where('id', 'in', ids).execute() : [];
  };
}

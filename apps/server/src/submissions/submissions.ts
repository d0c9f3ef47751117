import { inChunks } from '@dittograph/archive/tables';
import { authorOf, type Document, identityOf, type Skipped } from '@dittograph/core';
import type { Actor } from '../accounts/people.ts';
import { assignmentsOf } from '../assignments/assignments.ts';
import type { About, Sql, SubmissionRow } from '../database/tables.ts';
import { found } from '../problem.ts';

export const aboutOf = ({ about }: Pick<SubmissionRow, 'about'>): About => JSON.parse(about);

/** A file of an upload, as it is stored. */
export type UploadedFile = (Document | Skipped) & About;

export function columnsOf(
  file: UploadedFile,
): Pick<SubmissionRow, 'about' | 'content' | 'identity' | 'sha256'> {
  const {
    name,
    otherNames,
    author,
    authorId,
    authorIdScope,
    pathInWork,
    submittedAt,
    sha256 = null,
    ...rest
  } = file;
  const about: About = { name, otherNames, author, authorId, authorIdScope, pathInWork, submittedAt };
  return 'text' in file
    ? { about: JSON.stringify(about), content: JSON.stringify(rest), identity: identityOf(file), sha256 }
    : { about: JSON.stringify({ ...about, ...rest }), content: null, identity: null, sha256 };
}

/** Reports, maps and the archive give the submission's id back as `externalId`. */
export const documentOf = (row: SubmissionRow): Document => ({
  ...aboutOf(row),
  ...JSON.parse(row.content as string),
  externalId: row.id,
  sha256: row.sha256 ?? undefined,
});

/** Whose file it is and what it is, for those who may see it. */
export function labelsOf(row: Pick<SubmissionRow, 'about' | 'sha256'>) {
  const about = aboutOf(row);
  // A skipped file of an export in format 1 came with a name alone, which is not its author's id.
  const known = about.reason && !about.authorId ? undefined : authorOf(about);
  const { name, otherNames, author } = about;
  return {
    name,
    otherNames,
    author,
    authorId: known?.id,
    authorIdScope: known?.scope,
    sha256: row.sha256 ?? undefined,
  };
}

/** What a teacher who may not know whose an essay is calls it, and what its own teacher finds it by. */
export const referenceOf = (id: string): string => id.slice(0, 8);

/** The columns that a list needs. */
export const LISTED = [
  'submissions.id',
  'submissions.assignment_id',
  'student_id',
  'file_id',
  'identity',
  'role',
  'submissions.about',
  'sha256',
  'received_at',
  'replaced_at',
] as const;
export type Listed = Omit<SubmissionRow, 'content' | 'slot' | 'path' | 'author_key' | 'archiving'>;

export const submissionsIn = (db: Sql, assignmentId: string) =>
  db.selectFrom('submissions').where('submissions.assignment_id', '=', assignmentId);

/** Those of these submissions that have not been deleted. */
export async function stillThere(db: Sql, ids: string[]): Promise<Set<string>> {
  const live = new Set<string>();
  for (const some of inChunks(ids))
    for (const { id } of await db.selectFrom('submissions').select('id').where('id', 'in', some).execute())
      live.add(id);
  return live;
}

export async function submissionFor(db: Sql, actor: Actor, id: string): Promise<SubmissionRow> {
  const row = await assignmentsOf(db, actor)
    .innerJoin('submissions', 'assignment_id', 'assignments.id')
    .selectAll('submissions')
    .where('submissions.id', '=', id)
    .executeTakeFirst();
  return found('submission', row);
}

import { setImmediate } from 'node:timers/promises';
import { inChunks } from '@dittograph/archive';
import { authorOf, type Document, identityOf, type Skipped } from '@dittograph/core';
import { changed } from '../assignments/assignments.ts';
import type { Subject } from '../audit/record.ts';
import type { About, JobRow, Sql, SubmissionRow } from '../database/tables.ts';
import { type Queue, requestJob } from '../queue/jobs.ts';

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
  // A skipped file of an export comes with a name alone, which is not its author's id.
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

export const subjectOf = (row: Pick<SubmissionRow, 'id' | 'about'>): Subject => ({
  type: 'submission',
  id: row.id,
  label: aboutOf(row).name,
});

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

/**
 * Deletes submissions of one assignment. Their rows in every report, and their verdicts, go with them. Other
 * assignments that matched them are checked again; what becomes of their own is up to the caller.
 */
export async function deleteSubmissions(
  db: Sql,
  queue: Queue,
  assignmentId: string,
  rows: Pick<SubmissionRow, 'id'>[],
): Promise<void> {
  const others = new Set<string>();
  for (const some of inChunks(rows.map(({ id }) => id))) {
    // SQLite works on this thread, so other requests get a turn between chunks.
    await setImmediate();
    const uses = db.selectFrom('report_documents').select('assignment_id').where('submission_id', 'in', some);
    for (const { assignment_id } of await uses.distinct().execute()) others.add(assignment_id);
    await db.deleteFrom('submissions').where('id', 'in', some).execute();
  }
  // A map's cells are labelled with the essays' words.
  await db.deleteFrom('maps').where('assignment_id', '=', assignmentId).execute();
  others.delete(assignmentId);
  for (const other of others) await changed(db, queue, other);
}

/** Asks for deleted work to be cleared from the archive. */
export const requestPurge = (db: Sql, queue: Queue, department: string): Promise<JobRow> =>
  requestJob(db, queue, 'purge', department, null);

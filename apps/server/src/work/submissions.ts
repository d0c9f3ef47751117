import { setImmediate } from 'node:timers/promises';
import { inChunks } from '@dittograph/archive';
import type { Document, Skipped } from '@dittograph/core';
import type { About, JobRow, Sql, SubmissionRow } from '../database/tables.ts';
import { type Queue, requestJob } from '../jobs/jobs.ts';
import { changed } from './assignments.ts';
import type { Subject } from './audit.ts';

export const aboutOf = ({ about }: Pick<SubmissionRow, 'about'>): About => JSON.parse(about);

export function columnsOf(read: Document | Skipped): Pick<SubmissionRow, 'about' | 'content'> {
  if ('reason' in read) return { about: JSON.stringify(read), content: null };
  const { name, author, authorId, submittedAt, ...content } = read;
  return { about: JSON.stringify({ name, author, authorId, submittedAt }), content: JSON.stringify(content) };
}

const ID_LENGTH = 36;

/** The engine and the archive know a document by its name, so there the name ends in the submission's id. */
export const idIn = ({ name }: { name: string }): string => name.slice(-ID_LENGTH);
export const withoutId = (name: string): string => name.slice(0, -ID_LENGTH - 1);

export function documentOf(row: SubmissionRow): Document {
  const about = aboutOf(row);
  return { ...about, ...JSON.parse(row.content as string), name: `${about.name} ${row.id}`, origin: row.id };
}

export const subjectOf = (row: Pick<SubmissionRow, 'id' | 'about'>): Subject => ({
  type: 'submission',
  id: row.id,
  label: aboutOf(row).name,
});

export const submissionsIn = (db: Sql, assignmentId: string) =>
  db.selectFrom('submissions').where('submissions.assignment_id', '=', assignmentId);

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

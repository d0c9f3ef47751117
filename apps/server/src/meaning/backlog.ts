// What a department stored or checked while there was no model, or another one.
import { sql } from 'kysely';
import { markOutdated, settingsOf } from '../assignments/assignments.ts';
import type { AssignmentRow, JobRow, Sql } from '../database/tables.ts';
import { type Queue, requestJob } from '../queue/jobs.ts';
import { submissionsIn } from '../submissions/submissions.ts';
import { vectorsFrom } from './kept-vectors.ts';

export const requestEmbedding = (db: Sql, queue: Queue, department: string): Promise<JobRow> =>
  requestJob(db, queue, 'embed', department, null);

/** The assignments whose files some check compares by meaning, newest first. */
export async function wantingVectors(db: Sql, department: string): Promise<AssignmentRow[]> {
  const all = db.selectFrom('assignments').selectAll().where('department_id', '=', department);
  return (await all.orderBy('created_at', 'desc').execute()).filter((row) => {
    const { meaning, addToArchive } = settingsOf(row);
    return addToArchive || (meaning && row.kind === 'assignment');
  });
}

export const withoutVectors = (db: Sql, assignmentId: string, model: string) =>
  submissionsIn(db, assignmentId)
    .where('identity', 'is not', null)
    .where('role', '!=', 'roster')
    .where((eb) => eb('role', '=', 'submission').or('replaced_at', 'is', null))
    .where(({ not, exists }) =>
      not(
        exists(
          vectorsFrom(db, model).select('model').whereRef('submission_id', '=', sql.ref('submissions.id')),
        ),
      ),
    );

/** The assignments whose report lacks this model's findings, in the class or in a part of the archive. */
export async function checkedWithout(db: Sql, department: string, model: string): Promise<AssignmentRow[]> {
  const rows = await db
    .selectFrom('assignments')
    .innerJoin('reports', 'assignment_id', 'id')
    .selectAll('assignments')
    .where('department_id', '=', department)
    .where((eb) => eb('model', 'is', null).or('model', '!=', model).or('without_vectors', '>', 0))
    .execute();
  return rows.filter((row) => settingsOf(row).meaning);
}

export async function hasBacklog(db: Sql, department: string, model: string): Promise<boolean> {
  if ((await checkedWithout(db, department, model)).length > 0) return true;
  for (const { id } of await wantingVectors(db, department))
    if (await withoutVectors(db, id, model).select('id').limit(1).executeTakeFirst()) return true;
  return false;
}

/** Reports that were made without the model stop being current at once, though their checks wait for the vectors. */
export async function startOnBacklog(
  db: Sql,
  queue: Queue,
  department: string,
  model: string,
): Promise<void> {
  for (const { id } of await checkedWithout(db, department, model)) await markOutdated(db, id);
  await requestEmbedding(db, queue, department);
}

import { changed } from '../assignments/assignments.ts';
import { DAY_MS, now, type Sql } from '../database/tables.ts';
import type { Queue } from '../queue/jobs.ts';
import { erase } from './erase.ts';

/** A department's work that arrived more than so many days ago. A roster goes too, as it names students. */
export const olderThan = (db: Sql, department: string, days: number) =>
  db
    .selectFrom('submissions')
    .innerJoin('assignments', 'assignments.id', 'assignment_id')
    .select(['submissions.id', 'assignment_id'])
    .where('department_id', '=', department)
    .where('role', 'in', ['submission', 'roster'])
    .where('received_at', '<', now(-days * DAY_MS));

export async function retentionDaysOf(db: Sql, department: string): Promise<number | null> {
  const query = db.selectFrom('departments').select('retention_days').where('id', '=', department);
  return (await query.executeTakeFirstOrThrow()).retention_days;
}

/** Deletes students' work that a department has kept for as long as it wants to. Call under its lock. */
export async function applyRetention(db: Sql, queue: Queue, department_id: string): Promise<void> {
  const days = await retentionDaysOf(db, department_id);
  if (days === null) return;
  const assignments = db.selectFrom('assignments').where('department_id', '=', department_id);
  const expired = await olderThan(db, department_id, days).execute();
  const doer = { department_id, email: 'the retention period' };
  for (const assignment of await assignments.selectAll().execute()) {
    const ids = expired.filter(({ assignment_id }) => assignment_id === assignment.id).map(({ id }) => id);
    if (ids.length === 0) continue;
    await erase(db, queue, { doer, assignment, ids, subject: { type: 'submission', id: ids[0] } });
    await changed(db, queue, assignment.id);
  }
  await db
    .deleteFrom('uploads')
    .where('assignment_id', 'in', assignments.select('id'))
    .where('created_at', '<', now(-days * DAY_MS))
    .execute();
}

import { changed } from '../assignments/assignments.ts';
import { record } from '../audit/record.ts';
import { type Database, WHOLE_SERVER } from '../database/database.ts';
import { DAY_MS, now, type Sql } from '../database/tables.ts';
import type { Queue } from '../queue/jobs.ts';
import { deleteSubmissions, requestPurge, subjectOf, submissionsIn } from '../submissions/submissions.ts';
import { orphanedChunks } from '../uploads/receive.ts';

const KEEP_JOBS_MS = 30 * DAY_MS;

/** Deletes students' work that a department has kept for as long as it wants to. Call under its lock. */
export async function applyRetention(db: Sql, queue: Queue, department_id: string): Promise<void> {
  const { retention_days } = await db
    .selectFrom('departments')
    .select('retention_days')
    .where('id', '=', department_id)
    .executeTakeFirstOrThrow();
  if (retention_days === null) return;
  const oldest = now(-retention_days * DAY_MS);
  const assignments = db.selectFrom('assignments').select('id').where('department_id', '=', department_id);
  await db
    .deleteFrom('uploads')
    .where('assignment_id', 'in', assignments)
    .where('created_at', '<', oldest)
    .execute();

  for (const { id } of await assignments.execute()) {
    const expired = await submissionsIn(db, id)
      .select(['id', 'about'])
      .where('role', '=', 'submission')
      .where('received_at', '<', oldest)
      .execute();
    if (expired.length === 0) continue;
    await deleteSubmissions(db, queue, id, expired);
    for (const row of expired)
      await record(db, { department_id, email: 'the retention period' }, 'deleted', subjectOf(row));
    await changed(db, queue, id);
    await requestPurge(db, queue, department_id);
  }
}

/** Safe to run on several servers at once. */
export async function keepHouse(db: Database, queue: Queue): Promise<void> {
  for (const { id } of await db.read.selectFrom('departments').select('id').execute()) {
    await db.write(id, async (inside) => {
      await applyRetention(inside, queue, id);
      const jobs = inside.deleteFrom('jobs').where('department_id', '=', id);
      await jobs.where('finished_at', '<', now(-KEEP_JOBS_MS)).execute();
      // Deleted work must not stay in the archive because a purge once failed.
      const failed = await jobs
        .where('kind', '=', 'purge')
        .where('state', '=', 'failed')
        .returning('id')
        .execute();
      if (failed.length > 0) await requestPurge(inside, queue, id);
    });
  }
  await db.write(WHOLE_SERVER, async (inside) => {
    await orphanedChunks(inside).where('created_at', '<', now(-DAY_MS)).execute();
    for (const table of ['links', 'sessions'] as const)
      await inside.deleteFrom(table).where('expires_at', '<', now()).execute();
    await inside.deleteFrom('deliveries').where('created_at', '<', now(-KEEP_JOBS_MS)).execute();
  });
}

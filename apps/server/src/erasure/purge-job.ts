import type { Archive, Entry } from '@dittograph/archive';
import { settingsOf } from '../assignments/assignments.ts';
import type { Database } from '../database/database.ts';
import type { JobHandler } from '../queue/attempt.ts';

/** The archive's entries for work that has been deleted, replaced, or taken out of the archive. */
export async function staleEntries(db: Database, archive: Archive, department: string): Promise<Entry[]> {
  // In this order, so that an entry which is added meanwhile is never taken for stale.
  const entries = await archive.list();
  const assignments = db.read.selectFrom('assignments').where('assignments.department_id', '=', department);
  const archiving = new Set(
    (await assignments.selectAll().execute())
      .filter((row) => settingsOf(row).addToArchive)
      .map(({ id }) => id),
  );
  const submissions = await assignments
    .innerJoin('submissions', 'submissions.assignment_id', 'assignments.id')
    .select('submissions.id')
    .execute();
  const live = new Set(submissions.map(({ id }) => id));
  return entries.filter(
    ({ externalId = '', collection = '' }) => !live.has(externalId) || !archiving.has(collection),
  );
}

/** On SQLite it also writes the file anew, so that no trace of what was deleted is left there. */
export const runPurge: JobHandler = async ({ db, job }) => {
  const archive = await db.archiveOf(job.department_id);
  await archive.remove({ ids: (await staleEntries(db, archive, job.department_id)).map(({ id }) => id) });
  return undefined;
};

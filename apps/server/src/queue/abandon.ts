import { coded } from '@dittograph/core/server-codes';
import { announceArchived, hasBegunArchiving } from '../archiving/affected.ts';
import { assignmentWithId } from '../assignments/assignments.ts';
import type { JobRow, Sql } from '../database/tables.ts';
import { packed, unpacked } from '../packed.ts';
import { finishJob, type Queue } from './jobs.ts';

/** Ends a job before its work is done. Uploads that it has not read wait for a teacher, and not for the next check. */
export async function abandonJob(
  db: Sql,
  queue: Queue,
  job: JobRow,
  state: 'failed' | 'cancelled',
  error: string | null = null,
): Promise<void> {
  await finishJob(db, queue, job, state, error);
  if (job.kind !== 'check') return;
  const id = job.assignment_id as string;
  const unread = db.updateTable('uploads').where('assignment_id', '=', id).where('state', '=', 'waiting');
  await unread
    .set({ state, error: error && packed(coded('check-failed', { cause: unpacked(error) })) })
    .where('job_id', '=', job.id)
    .execute();
  if (await hasBegunArchiving(db, id)) await announceArchived(db, queue, await assignmentWithId(db, id));
}

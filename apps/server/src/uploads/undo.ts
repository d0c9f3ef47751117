import { changed } from '../assignments/assignments.ts';
import { type Doer, record } from '../audit/record.ts';
import type { AssignmentRow, Sql, UploadRow } from '../database/tables.ts';
import { erase } from '../erasure/erase.ts';
import type { Queue } from '../queue/jobs.ts';
import { settleVersions } from '../submissions/versions.ts';
import { dropChunks } from './receive.ts';

/** The submissions that an upload holds, each with when another upload first brought it too. */
const heldBy = (db: Sql, upload: UploadRow) =>
  db
    .selectFrom('upload_files as own')
    .innerJoin('submissions', 'submissions.id', 'own.submission_id')
    .select(['submissions.id', 'file_id', 'received_at'])
    .select(({ selectFrom }) =>
      selectFrom('upload_files')
        .innerJoin('uploads', 'uploads.id', 'upload_files.upload_id')
        .select(({ fn }) => fn.min<string | null>('uploads.created_at').as('first'))
        .whereRef('upload_files.submission_id', '=', 'submissions.id')
        .where('uploads.id', '!=', upload.id)
        .as('alsoAt'),
    )
    .where('own.upload_id', '=', upload.id)
    .distinct()
    .execute();

/** The submissions that would not be here without it. */
export const broughtBy = async (db: Sql, upload: UploadRow): Promise<string[]> =>
  (await heldBy(db, upload))
    .filter(({ received_at, alsoAt }) => received_at === upload.created_at && !alsoAt)
    .map(({ id }) => id);

/** Leaves the assignment as if the upload had never come. What it replaced is the present version again. */
export async function undoUpload(
  db: Sql,
  queue: Queue,
  doer: Doer,
  assignment: AssignmentRow,
  upload: UploadRow,
): Promise<void> {
  const [held, ids] = [await heldBy(db, upload), await broughtBy(db, upload)];
  const subject = { type: 'upload', id: upload.id, label: '', assignment } as const;
  if (ids.length > 0) await erase(db, queue, { doer, assignment, ids, subject });
  else await record(db, doer, 'deleted', subject);
  await dropChunks(db, upload.id);
  await db.deleteFrom('uploads').where('id', '=', upload.id).execute();
  for (const { id, received_at, alsoAt } of held)
    if (alsoAt && received_at === upload.created_at)
      await db.updateTable('submissions').set({ received_at: alsoAt }).where('id', '=', id).execute();
  await settleVersions(
    db,
    held.map(({ file_id }) => file_id),
  );
  if (held.length > 0) await changed(db, queue, assignment.id);
}

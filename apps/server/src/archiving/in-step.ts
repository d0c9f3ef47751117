// A department's archive holds each readable submission of its archiving assignments, in every version, and nothing
// else. The archive has transactions of its own, so a submission's `archiving` says how far it has got.
import type { Archive } from '@dittograph/archive';
import { inChunks } from '@dittograph/archive/tables';
import { authorOf, type Document, type Host } from '@dittograph/core';
import { recheck, settingsOf } from '../assignments/assignments.ts';
import { countOf } from '../database/paging.ts';
import type { Sql } from '../database/tables.ts';
import type { Attempt } from '../queue/attempt.ts';

const workOf = (db: Sql, department: string) =>
  db
    .selectFrom('submissions')
    .where(
      'assignment_id',
      'in',
      db.selectFrom('assignments').select('id').where('department_id', '=', department),
    );

/** The assignment's work that is not yet on its way into the archive, or whose labels there are out of date. */
export const unarchivedIn = (db: Sql, assignmentId: string) =>
  db
    .selectFrom('submissions')
    .select('id')
    .where('assignment_id', '=', assignmentId)
    .where('archiving', 'is', null)
    .where('role', '=', 'submission')
    .where('identity', 'is not', null);

/** Call before reading the files. One that changes afterwards loses the mark, and the next check takes it up. */
export async function beginArchiving(db: Sql, assignmentId: string): Promise<void> {
  const assignment = db.selectFrom('assignments').select('settings').where('id', '=', assignmentId);
  if (!settingsOf(await assignment.executeTakeFirstOrThrow()).addToArchive) return;
  await db
    .updateTable('submissions')
    .set({ archiving: 'begun' })
    .where('id', 'in', unarchivedIn(db, assignmentId))
    .execute();
}

/** Stores the documents that have begun. It lists the archive only if its size shows that something is amiss. */
export async function updateArchive(
  attempt: Attempt,
  archive: Archive,
  documents: Document[],
  analyses?: Host['analyses'],
): Promise<void> {
  const { db, job, onProgress } = attempt;
  const collection = job.assignment_id as string;
  const relabelled = new Map<number, Document>();
  let done = 0;
  for await (const receipts of archive.addInBatches(
    documents.map((document) => ({ ...document, collection })),
    { analyses },
  )) {
    for (const { entry, isNew } of receipts) {
      const document = documents[done++];
      if (!isNew && entry.authorId !== authorOf(document)?.id) relabelled.set(entry.id, document);
    }
    onProgress({ stage: 'storing', done, total: documents.length });
  }
  if (relabelled.size > 0) await archive.relabel(relabelled);

  // A purge may not have run yet, or may have run just before the lines above put deleted work back.
  const expected = await countOf(workOf(db.read, job.department_id).where('archiving', 'is not', null));
  if (expected === (await archive.size())) return;
  const ids = await bringInStep(attempt, archive);
  if (ids.length > 0) await archive.remove({ ids });
}

/** Has what the archive lacks added again. Gives its ids for work that is deleted, or taken out of the archive. */
export async function bringInStep({ db, job, queue, write }: Attempt, archive: Archive): Promise<number[]> {
  const work = workOf(db.read, job.department_id).select(['id', 'assignment_id']);
  // In this order, so that what is added meanwhile is taken neither for missing nor for stale.
  const stored = await work.where('archiving', '=', 'done').execute();
  const entries = await archive.list();
  const live = new Set((await work.execute()).map(({ id }) => id));
  const assignments = db.read
    .selectFrom('assignments')
    .selectAll()
    .where('department_id', '=', job.department_id);
  const archiving = new Set(
    (await assignments.execute()).filter((row) => settingsOf(row).addToArchive).map(({ id }) => id),
  );

  const held = new Set(entries.map(({ externalId }) => externalId));
  for (const some of inChunks(stored.filter(({ id }) => !held.has(id)).map(({ id }) => id)))
    await write(async (inside) => {
      const missing = inside.updateTable('submissions').set({ archiving: null }).where('id', 'in', some);
      const rows = await missing.returning('assignment_id').execute();
      for (const id of new Set(rows.map(({ assignment_id }) => assignment_id)))
        await recheck(inside, queue, id);
    });
  return entries
    .filter(({ externalId = '', collection = '' }) => !live.has(externalId) || !archiving.has(collection))
    .map(({ id }) => id);
}

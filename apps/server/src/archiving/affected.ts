// What enters or leaves the archive changes other assignments' reports. Those are found here, and checked again.
import { inChunks } from '@dittograph/archive/tables';
import { MANY_AUTHORS, type Report } from '@dittograph/core';
import { recheck, settingsOf } from '../assignments/assignments.ts';
import type { AssignmentRow, Sql } from '../database/tables.ts';
import { requestPurge } from '../erasure/erase.ts';
import type { Queue } from '../queue/jobs.ts';
import { submissionsIn } from '../submissions/submissions.ts';

/** The department's other assignments that are compared with its archive, and have a report or a check under way. */
export async function readersOfArchive(
  db: Sql,
  { id, department_id }: AssignmentRow,
): Promise<AssignmentRow[]> {
  const others = await db
    .selectFrom('assignments')
    .selectAll()
    .where('department_id', '=', department_id)
    .where('kind', '=', 'assignment')
    .where('id', '!=', id)
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('submissions').select('role').whereRef('assignment_id', '=', 'assignments.id')),
    )
    .execute();
  return others.filter((row) => settingsOf(row).compareWithArchive);
}

/** The archived submissions that match one of these, or hold wording that these may have made many authors'. */
export function archivedMatchesOf({ documents, pairs, sharedPassages }: Report, ids: Set<string>): string[] {
  const isNew = (id: number): boolean => ids.has(documents[id].externalId as string);
  const holders = sharedPassages.flatMap(({ places }) => {
    const all = [...new Set(places.map(({ document }) => document))];
    const before = all.filter((id) => !isNew(id));
    return before.length < all.length && before.length < MANY_AUTHORS ? before : [];
  });
  const matched = new Set([...pairs.filter(({ a }) => isNew(a)).map(({ b }) => b), ...holders]);
  return [...matched].filter((id) => documents[id].archived).map((id) => documents[id].externalId as string);
}

/** Ends what `beginArchiving` began. With no `matches`, nobody has looked, and every reader may be affected. */
export async function announceArchived(
  db: Sql,
  queue: Queue,
  assignment: AssignmentRow,
  matches?: string[],
): Promise<void> {
  const homes = new Set<string>();
  for (const some of inChunks(matches ?? [])) {
    const rows = db.selectFrom('submissions').select('assignment_id').where('id', 'in', some).distinct();
    for (const { assignment_id } of await rows.execute()) homes.add(assignment_id);
  }
  // No search of the archive finds work that is kept out of it.
  for (const reader of await readersOfArchive(db, assignment))
    if (!matches || homes.has(reader.id) || !settingsOf(reader).addToArchive)
      await recheck(db, queue, reader.id);
  if (!matches) return;
  const begun = db
    .updateTable('submissions')
    .where('assignment_id', '=', assignment.id)
    .where('archiving', '=', 'begun');
  await begun.set({ archiving: 'done' }).execute();
}

export const hasBegunArchiving = async (db: Sql, assignmentId: string): Promise<boolean> =>
  !!(await submissionsIn(db, assignmentId)
    .select('id')
    .where('archiving', '=', 'begun')
    .limit(1)
    .executeTakeFirst());

/** Checks again the other assignments whose reports hold some of this one's work. */
async function recheckMatching(db: Sql, queue: Queue, assignmentId: string): Promise<void> {
  const matching = await db
    .selectFrom('report_documents')
    .select('assignment_id')
    .where('submission_id', 'in', submissionsIn(db, assignmentId).select('id'))
    .where('assignment_id', '!=', assignmentId)
    .distinct()
    .execute();
  for (const { assignment_id } of matching) await recheck(db, queue, assignment_id);
}

export async function takeOutOfArchive(
  db: Sql,
  queue: Queue,
  { id, department_id }: AssignmentRow,
): Promise<void> {
  await db.updateTable('submissions').set({ archiving: null }).where('assignment_id', '=', id).execute();
  await requestPurge(db, queue, department_id);
  await recheckMatching(db, queue, id);
}

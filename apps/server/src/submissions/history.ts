// One file as its teacher reads it: its versions, and every verdict on any of them.
import type { Coded } from '@dittograph/core';
import { authorOf } from '@dittograph/core';
import { asCoded, coded, inEnglish } from '@dittograph/core/server-codes';
import type { Sql, SubmissionRow } from '../database/tables.ts';
import { decidedIn, deletedEssayOf, verdictsOn } from '../verdicts/verdicts.ts';
import { aboutOf, LISTED, referenceOf } from './submissions.ts';

/** Verdicts from other assignments' reviews are their teachers' own, and are left out. */
export async function historyOf(db: Sql, { file_id, assignment_id }: SubmissionRow) {
  const versions = await db
    .selectFrom('submissions')
    .select(LISTED)
    .where('file_id', '=', file_id)
    .orderBy('received_at', 'desc')
    .orderBy('id')
    .execute();
  const ids = versions.map(({ id }) => id);
  const verdicts = [];
  for (const row of await verdictsOn(db, ids)) {
    if (row.assignment_id !== assignment_id) continue;
    const [submissionId, other] = ids.includes(row.a) ? [row.a, row.b] : [row.b, row.a];
    const match = other === submissionId ? undefined : await nameFor(db, other, assignment_id);
    verdicts.push({ submissionId, ...(match && matchAs(match)), ...decidedIn(row) });
  }
  for (const row of await db
    .selectFrom('kept_verdicts')
    .selectAll()
    .where('submission_id', 'in', ids)
    .execute())
    verdicts.push({
      submissionId: row.submission_id,
      ...matchAs(deletedEssayOf(row.other_title)),
      ...decidedIn(row),
    });
  return { versions, verdicts: verdicts.sort((x, y) => y.at.localeCompare(x.at)) };
}

const matchAs = (other: Coded) => ({ match: inEnglish(other), coded: other });

/** Only a classmate is named. */
async function nameFor(db: Sql, id: string, assignmentId: string): Promise<Coded> {
  const row = await db
    .selectFrom('submissions')
    .innerJoin('assignments', 'assignments.id', 'assignment_id')
    .select(['about', 'assignment_id', 'title'])
    .where('submissions.id', '=', id)
    .executeTakeFirstOrThrow();
  if (row.assignment_id !== assignmentId)
    return coded('essay-elsewhere', { reference: referenceOf(id), title: row.title });
  return asCoded(authorOf(aboutOf(row))?.name ?? aboutOf(row).name);
}

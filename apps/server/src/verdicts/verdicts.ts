import { randomUUID } from 'node:crypto';
import { inChunks } from '@dittograph/archive/tables';
import type { Coded } from '@dittograph/core';
import type { Decision } from '@dittograph/core/review';
import { coded } from '@dittograph/core/server-codes';
import type { Sql, Tables } from '../database/tables.ts';

type Decided = Pick<Tables['verdicts'], 'decision' | 'note' | 'decided_by' | 'at'>;

export const verdictsIn = (db: Sql, assignmentId: string) =>
  db.selectFrom('verdicts').selectAll().where('assignment_id', '=', assignmentId);

export const decidedIn = ({ decision, note, decided_by, at }: Decided) => ({
  decision: decision as Decision,
  note: JSON.parse(note) as string,
  by: decided_by,
  at,
});

export const fromCaseIn = ({ from_case }: Tables['verdicts']) => (from_case ? { fromCase: from_case } : {});

/** One that was taken back keeps its row, so that other tabs hear of it. */
export const saysSomething = ({ decision, note }: Decided): boolean =>
  decision !== 'undecided' || note !== '""';

/** The verdicts on these submissions and their pairs, in any assignment's review, with where each side was handed in. */
export async function verdictsOn(db: Sql, ids: readonly string[]) {
  const found = [];
  for (const some of inChunks(ids))
    found.push(
      ...(await db
        .selectFrom('verdicts')
        .innerJoin('submissions as x', 'x.id', 'a')
        .innerJoin('submissions as y', 'y.id', 'b')
        .selectAll('verdicts')
        .select(['x.assignment_id as homeOfA', 'y.assignment_id as homeOfB'])
        .where((eb) => eb('a', 'in', some).or('b', 'in', some))
        .execute()),
    );
  const distinct = new Map(found.map((row) => [`${row.assignment_id} ${row.a} ${row.b}`, row]));
  return [...distinct.values()].filter(saysSomething);
}

/**
 * What erasing these submissions does to verdicts. One from another assignment's review, on a pair with a student of
 * that assignment, is a colleague's note on their own student, and stays with that student.
 */
export async function fateOfVerdicts(db: Sql, ids: readonly string[]) {
  const erased = new Set(ids);
  const lost: Decided[] = [];
  const kept: (Decided & { assignment_id: string; submission_id: string })[] = [];
  for (const { a, b, homeOfA, homeOfB, from_case: _, ...verdict } of await verdictsOn(db, ids)) {
    const [submission_id, home, otherHome] = erased.has(a) ? [b, homeOfB, homeOfA] : [a, homeOfA, homeOfB];
    if (!erased.has(submission_id) && home === verdict.assignment_id && otherHome !== home)
      kept.push({ ...verdict, submission_id });
    else lost.push(verdict);
  }
  for (const some of inChunks(ids))
    lost.push(
      ...(await db.selectFrom('kept_verdicts').selectAll().where('submission_id', 'in', some).execute()),
    );
  return { lost, kept };
}

export async function keepVerdicts(
  db: Sql,
  kept: Awaited<ReturnType<typeof fateOfVerdicts>>['kept'],
  other_title: string,
): Promise<void> {
  for (const verdict of kept)
    await db
      .insertInto('kept_verdicts')
      .values({ id: randomUUID(), other_title, ...verdict })
      .execute();
}

export const deletedEssayOf = (title: string): Coded => coded('deleted-essay', { title });

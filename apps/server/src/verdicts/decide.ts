import type { Decision } from '@dittograph/core/review';
import { coded } from '@dittograph/core/server-codes';
import type { Actor } from '../accounts/people.ts';
import { record } from '../audit/record.ts';
import { countOf } from '../database/paging.ts';
import type { AssignmentRow, Sql, Tables } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { documentsIn } from '../reports/load.ts';
import { verdictsIn } from './verdicts.ts';

export interface Decided {
  a: string;
  b?: string;
  decision: Decision;
  note: string;
  /** The `at` of the verdict that its writer saw, or null if they saw none. */
  replaces?: string | null;
}

/** A note is saved as it is typed, and that is one entry in the audit log. */
const SAME_SITTING_MS = 600_000;

/** Call under the department's lock. */
export async function decide(
  db: Sql,
  actor: Actor,
  assignment: AssignmentRow,
  given: Decided,
): Promise<Tables['verdicts']> {
  const [a, b] = [given.a, given.b ?? given.a].sort();
  const essays = [...new Set([a, b])];
  if ((await countOf(documentsIn(db, assignment.id).where('submission_id', 'in', essays))) < essays.length)
    throw new Problem(404, coded('not-in-report'));

  const all = verdictsIn(db, assignment.id);
  const before = await all.where('a', '=', a).where('b', '=', b).executeTakeFirst();
  const said = { decision: given.decision, note: JSON.stringify(given.note), decided_by: actor.email };
  const isOwn = before?.decided_by === said.decided_by;
  // A request whose answer was lost may come again.
  if (isOwn && before.decision === said.decision && before.note === said.note) return before;
  if (given.replaces !== undefined && given.replaces !== (before?.at ?? null))
    throw new Problem(
      409,
      before ? coded('verdict-changed-by', { name: before.decided_by }) : coded('verdict-changed'),
    );

  // Later than all before it, whatever this server's clock says, so that `since` misses none.
  const latest = await all.clearSelect().select('at').orderBy('at', 'desc').limit(1).executeTakeFirst();
  const time = Math.max(Date.now(), Date.parse(latest?.at ?? '') + 1 || 0);
  const change = { ...said, at: new Date(time).toISOString() };
  const row = { assignment_id: assignment.id, a, b, ...change };
  await db
    .insertInto('verdicts')
    .values(row)
    .onConflict((conflict) => conflict.columns(['assignment_id', 'a', 'b']).doUpdateSet(change))
    .execute();

  const isSameDecision = (before?.decision ?? 'undecided') === said.decision;
  if (!isSameDecision || !isOwn || time - Date.parse(before.at) > SAME_SITTING_MS) {
    const detail = isSameDecision ? coded('wrote-note') : coded('decided', { decision: given.decision });
    await record(db, actor, 'decided', {
      type: a === b ? 'submission' : 'pair',
      id: a,
      label: '',
      detail,
      assignment,
      essays,
    });
  }
  return row;
}

import type { Decision, VerdictChange } from '@dittograph/core/review';
import { coded } from '@dittograph/core/server-codes';
import type { Actor } from '../accounts/people.ts';
import { record } from '../audit/record.ts';
import type { AssignmentRow, Sql, Tables } from '../database/tables.ts';
import { nextTimeIn, requireInReport, requireUnchanged } from './rulings.ts';
import { verdictsIn } from './verdicts.ts';

export interface Decided {
  a: string;
  b?: string;
  decision: Decision;
  note: string;
  fromCase?: VerdictChange['fromCase'];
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
  await requireInReport(db, assignment.id, essays);

  const all = verdictsIn(db, assignment.id);
  const before = await all.where('a', '=', a).where('b', '=', b).executeTakeFirst();
  const said = {
    decision: given.decision,
    note: JSON.stringify(given.note),
    decided_by: actor.email,
    from_case: given.fromCase ?? null,
  };
  const isOwn = before?.decided_by === said.decided_by;
  // A request whose answer was lost may come again.
  if (
    isOwn &&
    before.decision === said.decision &&
    before.note === said.note &&
    before.from_case === said.from_case
  )
    return before;
  requireUnchanged(given.replaces, before);

  const change = { ...said, at: await nextTimeIn(db, 'verdicts', assignment.id) };
  const row = { assignment_id: assignment.id, a, b, ...change };
  await db
    .insertInto('verdicts')
    .values(row)
    .onConflict((conflict) => conflict.columns(['assignment_id', 'a', 'b']).doUpdateSet(change))
    .execute();

  const isSameDecision = (before?.decision ?? 'undecided') === said.decision;
  if (!isSameDecision || !isOwn || Date.parse(change.at) - Date.parse(before.at) > SAME_SITTING_MS) {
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

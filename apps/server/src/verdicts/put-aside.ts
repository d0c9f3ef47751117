import type { Span } from '@dittograph/core';
import type { AsideReason } from '@dittograph/core/review';
import { coded } from '@dittograph/core/server-codes';
import type { Actor } from '../accounts/people.ts';
import { record } from '../audit/record.ts';
import type { AssignmentRow, Sql, Tables } from '../database/tables.ts';
import { nextTimeIn, requireInReport, requireUnchanged } from './rulings.ts';
import { setAsideIn } from './set-aside.ts';

export interface GivenAside {
  a: string;
  b?: string;
  spans?: Span[];
  reason: AsideReason | null;
  note: string;
  replaces?: string | null;
}

/** Call under the department's lock. */
export async function putAside(
  db: Sql,
  actor: Actor,
  assignment: AssignmentRow,
  given: GivenAside,
): Promise<Tables['set_aside']> {
  const [a, b] = [given.a, given.b ?? given.a].sort();
  const essays = [...new Set([a, b])];
  await requireInReport(db, assignment.id, essays);

  const spans = given.spans ? JSON.stringify(a === given.a ? given.spans : given.spans.toReversed()) : '';
  const same = setAsideIn(db, assignment.id).where('a', '=', a).where('b', '=', b).where('spans', '=', spans);
  const before = await same.executeTakeFirst();
  const said = { reason: given.reason, note: JSON.stringify(given.note), decided_by: actor.email };
  // A request whose answer was lost may come again.
  if (before?.decided_by === said.decided_by && before.reason === said.reason && before.note === said.note)
    return before;
  requireUnchanged(given.replaces, before);

  const change = { ...said, at: await nextTimeIn(db, 'set_aside', assignment.id) };
  const row = { assignment_id: assignment.id, a, b, spans, ...change };
  await db
    .insertInto('set_aside')
    .values(row)
    .onConflict((conflict) => conflict.columns(['assignment_id', 'a', 'b', 'spans']).doUpdateSet(change))
    .execute();
  const isPassage = Boolean(spans);
  const detail = given.reason
    ? coded('set-aside', { isPassage, reason: coded(given.reason) })
    : coded('counted-again', { isPassage });
  const type = a === b ? 'submission' : 'pair';
  await record(db, actor, 'decided', { type, id: a, label: '', detail, assignment, essays });
  return row;
}

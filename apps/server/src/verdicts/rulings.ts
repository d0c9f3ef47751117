// The rules that a verdict and a setting aside have in common.
import { coded } from '@dittograph/core/server-codes';
import { countOf } from '../database/paging.ts';
import type { Sql } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { documentsIn } from '../reports/load.ts';

export async function requireInReport(db: Sql, assignmentId: string, essays: string[]): Promise<void> {
  if ((await countOf(documentsIn(db, assignmentId).where('submission_id', 'in', essays))) < essays.length)
    throw new Problem(404, coded('not-in-report'));
}

/** `replaces` is the `at` of the row that its writer saw, or null if they saw none. */
export function requireUnchanged(
  replaces: string | null | undefined,
  before?: { at: string; decided_by: string },
): void {
  if (replaces !== undefined && replaces !== (before?.at ?? null))
    throw new Problem(
      409,
      before ? coded('verdict-changed-by', { name: before.decided_by }) : coded('verdict-changed'),
    );
}

/** Later than all before it, whatever this server's clock says, so that `since` misses none. */
export async function nextTimeIn(
  db: Sql,
  table: 'verdicts' | 'set_aside',
  assignmentId: string,
): Promise<string> {
  const rows = db.selectFrom(table).select('at').where('assignment_id', '=', assignmentId);
  const latest = await rows.orderBy('at', 'desc').limit(1).executeTakeFirst();
  return new Date(Math.max(Date.now(), Date.parse(latest?.at ?? '') + 1 || 0)).toISOString();
}

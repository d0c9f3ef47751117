import { inChunks } from '@dittograph/archive/tables';
import type { Span } from '@dittograph/core';
import type { AsideReason } from '@dittograph/core/review';
import type { Sql, Tables } from '../database/tables.ts';

export const setAsideIn = (db: Sql, assignmentId: string) =>
  db.selectFrom('set_aside').selectAll().where('assignment_id', '=', assignmentId);

export const asideOf = ({ spans, reason, note, decided_by, at }: Tables['set_aside']) => ({
  spans: spans ? (JSON.parse(spans) as Span[]) : undefined,
  reason: reason as AsideReason | null,
  note: JSON.parse(note) as string,
  by: decided_by,
  at,
});

/** How much is set aside of these submissions and their pairs, in any assignment's review. It is erased with them. */
export async function countSetAside(db: Sql, ids: readonly string[]): Promise<number> {
  const keys = new Set<string>();
  for (const some of inChunks(ids)) {
    const rows = db
      .selectFrom('set_aside')
      .select(['assignment_id', 'a', 'b', 'spans'])
      .where('reason', 'is not', null)
      .where((eb) => eb('a', 'in', some).or('b', 'in', some));
    for (const row of await rows.execute()) keys.add(JSON.stringify(row));
  }
  return keys.size;
}

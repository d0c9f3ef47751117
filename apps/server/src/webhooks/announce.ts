import { randomUUID } from 'node:crypto';
import { now, type Sql } from '../database/tables.ts';

/** An event holds ids alone. Whoever receives it asks the API for the rest, with a key. */
export async function addDelivery(db: Sql, webhook_id: string, type: string, data: object): Promise<void> {
  const at = now();
  await db
    .insertInto('deliveries')
    .values({
      id: randomUUID(),
      webhook_id,
      body: JSON.stringify({ type, timestamp: at, data }),
      state: 'waiting',
      attempts: 0,
      outcome: null,
      due_at: at,
      created_at: at,
    })
    .execute();
}

/** Tells the webhooks of all who may see the assignment. Call in the transaction that stores the report. */
export async function announceReport(db: Sql, assignmentId: string, jobId: string): Promise<void> {
  const webhooks = await db
    .selectFrom('assignments')
    .innerJoin('members', 'members.department_id', 'assignments.department_id')
    .innerJoin('webhooks', 'webhooks.user_id', 'members.id')
    .select('webhooks.id')
    .where('assignments.id', '=', assignmentId)
    .where((eb) =>
      eb.or([
        eb('members.role', '=', 'administrator'),
        eb('members.id', '=', eb.ref('owner_id')),
        eb(
          'members.id',
          'in',
          db.selectFrom('co_teachers').select('user_id').where('assignment_id', '=', assignmentId),
        ),
      ]),
    )
    .execute();
  for (const { id } of webhooks) await addDelivery(db, id, 'report.ready', { assignmentId, jobId });
}

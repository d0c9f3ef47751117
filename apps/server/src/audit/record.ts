import { randomUUID } from 'node:crypto';
import type { Actor } from '../accounts/people.ts';
import { now, type Sql } from '../database/tables.ts';

export const ACTIONS = [
  'viewed',
  'exported',
  'deleted',
  'replaced',
  'created',
  'changed',
  'reset-access',
] as const;

export interface Subject {
  type: 'assignment' | 'submission' | 'report' | 'map' | 'person' | 'key' | 'webhook' | 'department';
  id: string;
  /** A title or a file's name, which still says something once the subject is gone. */
  label: string;
  detail?: string;
}

/** A person, or with a phrase for `email` the server itself. */
export type Doer = Pick<Actor, 'department_id' | 'email' | 'key'>;

export async function record(
  db: Sql,
  { department_id, email, key }: Doer,
  action: (typeof ACTIONS)[number],
  subject: Subject,
): Promise<void> {
  const entry = JSON.stringify({ who: email, key: key?.name, subject });
  await db
    .insertInto('audit_log')
    .values({ id: randomUUID(), department_id, at: now(), action, entry })
    .execute();
}

// An entry names no student. It refers to their essays by id, and the names are looked up when it is read.

import { randomUUID } from 'node:crypto';
import { inChunks } from '@dittograph/archive/tables';
import type { Coded } from '@dittograph/core';
import { coded } from '@dittograph/core/server-codes';
import type { Actor } from '../accounts/people.ts';
import { type AssignmentRow, now, type Sql } from '../database/tables.ts';

export const ACTIONS = [
  'viewed',
  'exported',
  'uploaded',
  'replaced',
  'assigned',
  'decided',
  'deleted',
  'created',
  'changed',
  'reset-access',
] as const;

type Titled = Pick<AssignmentRow, 'id' | 'title'>;

export interface Subject {
  type:
    | 'assignment'
    | 'submission'
    | 'template'
    | 'source'
    | 'roster'
    | 'student'
    | 'upload'
    | 'pair'
    | 'report'
    | 'map'
    | 'audit log'
    | 'person'
    | 'key'
    | 'webhook'
    | 'department';
  id: string;
  /** A title or a teacher's address, which still says something once the subject is gone. Empty for students' work. */
  label: string;
  /** Text only where the caller wrote it, such as the name of an export. */
  detail?: Coded | string;
  assignment?: Titled;
  /** The ids of the submissions that it concerns. */
  essays?: string[];
}

export const essaySubject = (id: string, assignment: Titled, detail?: Coded): Subject => ({
  type: 'submission',
  id,
  label: '',
  detail,
  assignment,
  essays: [id],
});

/** Several changes as one detail. */
export const allOf = (details: Coded[], joint: 'and-then' | 'and-also'): Coded =>
  details.reduce((first, second) => coded(joint, { first, second }));

/** A person, or with a phrase for `email` the server itself. */
export interface Doer extends Pick<Actor, 'department_id' | 'email'> {
  key?: { name: string };
}

export async function record(
  db: Sql,
  { department_id, email: who, key }: Doer,
  action: (typeof ACTIONS)[number],
  { assignment: given, essays = [], detail, ...rest }: Subject,
): Promise<void> {
  const subject = typeof detail === 'object' ? { ...rest, coded: detail } : { ...rest, detail };
  const own = ['assignment', 'report'].includes(subject.type)
    ? { id: subject.id, title: subject.label }
    : undefined;
  const assignment = given ? { id: given.id, title: given.title } : own;
  const [id, entry] = [randomUUID(), JSON.stringify({ who, key: key?.name, subject, assignment })];
  await db
    .insertInto('audit_log')
    .values({ id, department_id, at: now(), action, entry, who, assignment_id: assignment?.id ?? null })
    .execute();
  for (const some of inChunks([...new Set(essays)]))
    await db
      .insertInto('audit_essays')
      .values(some.map((submission_id) => ({ entry_id: id, submission_id })))
      .execute();
}

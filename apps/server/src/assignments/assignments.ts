import { coded } from '@dittograph/core/server-codes';
import type { Actor } from '../accounts/people.ts';
import type { AssignmentRow, JobRow, Sql } from '../database/tables.ts';
import { found, Problem } from '../problem.ts';
import { latestCheckOf, type Queue, requestJob } from '../queue/jobs.ts';

export interface AssignmentSettings {
  compareWithArchive: boolean;
  addToArchive: boolean;
  map: boolean;
  meaning: boolean;
  ngramSize: number;
}

export const DEFAULT_SETTINGS: AssignmentSettings = {
  compareWithArchive: true,
  addToArchive: true,
  map: true,
  meaning: true,
  ngramSize: 3,
};

/** A setting that is newer than the assignment has its default. */
export const settingsOf = ({ settings }: Pick<AssignmentRow, 'settings'>): AssignmentSettings => ({
  ...DEFAULT_SETTINGS,
  ...JSON.parse(settings),
});

/** Its own teacher and the administrators may delete an assignment, and say who co-teaches it. */
const mayManage = (actor: Actor, ownerId: string): boolean =>
  actor.role === 'administrator' || actor.id === ownerId;

export const maySee = (actor: Actor, ownerId: string, assignmentId: string): boolean =>
  mayManage(actor, ownerId) || actor.coTaught.includes(assignmentId);

const coTaught = (db: Sql, userId: string) =>
  db.selectFrom('co_teachers').select('co_teachers.assignment_id').where('co_teachers.user_id', '=', userId);

export const coTaughtBy = async (db: Sql, userId: string): Promise<string[]> =>
  (await coTaught(db, userId).execute()).map(({ assignment_id }) => assignment_id);

/** Every route reaches work through this: a teacher's own and co-taught assignments, or all of an administrator's department. */
export const assignmentsOf = (db: Sql, actor: Actor) =>
  db
    .selectFrom('assignments')
    .where('assignments.department_id', '=', actor.department_id)
    .$if(actor.role !== 'administrator', (query) =>
      query.where((eb) => eb('owner_id', '=', actor.id).or('assignments.id', 'in', coTaught(db, actor.id))),
    );

export const assignmentFor = async (db: Sql, actor: Actor, id: string): Promise<AssignmentRow> =>
  found('assignment', await assignmentsOf(db, actor).selectAll().where('id', '=', id).executeTakeFirst());

/** The same, for what a co-teacher may not do. */
export async function managedAssignment(db: Sql, actor: Actor, id: string): Promise<AssignmentRow> {
  const assignment = await assignmentFor(db, actor, id);
  if (mayManage(actor, assignment.owner_id)) return assignment;
  throw new Problem(403, coded('owner-only'));
}

/** Its report is no longer current. Gives its department. */
export async function markOutdated(db: Sql, assignmentId: string): Promise<string> {
  const assignment = await db
    .updateTable('assignments')
    .set((eb) => ({ revision: eb('revision', '+', 1) }))
    .where('id', '=', assignmentId)
    .returning('department_id')
    .executeTakeFirst();
  return found('assignment', assignment).department_id;
}

/** Marks its report as out of date, and asks for the check that makes a new one. */
export const changed = async (db: Sql, queue: Queue, assignmentId: string): Promise<JobRow> =>
  requestJob(db, queue, 'check', await markOutdated(db, assignmentId), assignmentId);

/** The same, for a change elsewhere. A check that failed or was cancelled is its teacher's to start again. */
export async function recheck(db: Sql, queue: Queue, assignmentId: string): Promise<void> {
  const state = (await latestCheckOf(db, assignmentId))?.state;
  await (state === 'failed' || state === 'cancelled'
    ? markOutdated(db, assignmentId)
    : changed(db, queue, assignmentId));
}

export const assignmentWithId = (db: Sql, id: string): Promise<AssignmentRow> =>
  db.selectFrom('assignments').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

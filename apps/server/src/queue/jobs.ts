// The jobs table is the truth on either database. A queue only says which job to try next, and may say so twice.
import { randomUUID } from 'node:crypto';
import { JOB_KINDS, type JobRow, now, type Sql } from '../database/tables.ts';

export const QUEUES = ['check', 'map', 'embed'] as const;
export type QueueName = (typeof QUEUES)[number];

export const queueOf = (kind: JobRow['kind']): QueueName => (kind === 'purge' ? 'check' : kind);

export const kindsIn = (name: QueueName): JobRow['kind'][] =>
  JOB_KINDS.filter((kind) => queueOf(kind) === name);

export interface Queue {
  /** Inside the transaction that makes the job, so that neither is ever there without the other. */
  send(db: Sql, job: JobRow): Promise<void>;
  /**
   * Hands out jobs by their turn: up to `atOnce` side by side, but only one of each department, so that a long job
   * holds up no other department. If `run` rejects, or this process dies, the job is handed out again.
   */
  work(name: QueueName, atOnce: number, run: (jobId: string) => Promise<void>): Promise<void>;
  /** Hands out no more, and waits for the jobs in hand. */
  stop(): Promise<void>;
}

export const UNFINISHED = ['queued', 'running'] as const;

export const isFinished = ({ state }: Pick<JobRow, 'state'>): boolean =>
  state !== 'queued' && state !== 'running';

const unfinishedIn = (db: Sql, lane: string): Promise<JobRow[]> =>
  db
    .selectFrom('jobs')
    .selectAll()
    .where('state', 'in', UNFINISHED)
    .where('lane', '=', lane)
    .orderBy('is_sent', 'desc')
    .execute();

/**
 * A department's jobs get one turn after another, starting from the first turn that is waiting. So a department with
 * nothing in the queue waits for at most one job of each other department, however many those have.
 */
async function sendJob(db: Sql, queue: Queue, job: JobRow): Promise<void> {
  const { first, ownLast } = await db
    .selectFrom('jobs')
    .select(({ fn }) => [
      fn.min<number | null>('turn').filterWhere('state', '=', 'queued').as('first'),
      fn.max<number | null>('turn').filterWhere('department_id', '=', job.department_id).as('ownLast'),
    ])
    .where('state', 'in', UNFINISHED)
    .where('is_sent', '=', 1)
    .where('kind', 'in', kindsIn(queueOf(job.kind)))
    .executeTakeFirstOrThrow();
  const sent = { is_sent: 1, turn: Math.max(first ?? 0, (ownLast ?? -1) + 1) };
  await db.updateTable('jobs').set(sent).where('id', '=', job.id).execute();
  await queue.send(db, { ...job, ...sent });
}

/** Any job but a map does all that is due when it starts, so one that has not started serves every request. */
export async function requestJob(
  db: Sql,
  queue: Queue,
  kind: JobRow['kind'],
  department_id: string,
  assignment_id: string | null,
  options: object = {},
): Promise<JobRow> {
  const id = randomUUID();
  const lanes = {
    check: assignment_id as string,
    map: id,
    purge: department_id,
    embed: `embed ${department_id}`,
  };
  const lane = lanes[kind];
  const ahead = await unfinishedIn(db, lane);
  const waiting = ahead.find(({ state }) => state === 'queued');
  if (waiting) return waiting;
  const job: JobRow = {
    id,
    department_id,
    assignment_id,
    kind,
    lane,
    options: JSON.stringify(options),
    is_sent: 0,
    turn: 0,
    state: 'queued',
    attempt: 0,
    created_at: now(),
    worker: null,
    progress: null,
    error: null,
    seen_at: null,
    finished_at: null,
  };
  await db.insertInto('jobs').values(job).execute();
  if (ahead.length === 0) await sendJob(db, queue, job);
  return job;
}

/** Ends a job, and lets the next in its lane go. */
export async function finishJob(
  db: Sql,
  queue: Queue,
  { id, lane }: JobRow,
  state: 'done' | 'failed' | 'cancelled',
  error: string | null = null,
): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ state, error, progress: null, finished_at: now() })
    .where('id', '=', id)
    .execute();
  const [next] = await unfinishedIn(db, lane);
  if (next && !next.is_sent) await sendJob(db, queue, next);
}

/** Says that this attempt is alive. False if it has lost the job: to a later attempt, a cancel or a deletion. */
export async function holdJob(
  db: Sql,
  { id, attempt }: JobRow,
  change: Partial<JobRow> = {},
): Promise<boolean> {
  const held = await db
    .updateTable('jobs')
    .set({ ...change, seen_at: now() })
    .where('id', '=', id)
    .where('attempt', '=', attempt)
    .where('state', '=', 'running')
    .returning('id')
    .executeTakeFirst();
  return held !== undefined;
}

export const jobWithId = (db: Sql, id: string): Promise<JobRow | undefined> =>
  db.selectFrom('jobs').selectAll().where('id', '=', id).executeTakeFirst();

/** The running check, or else the latest. */
export const latestCheckOf = (db: Sql, assignmentId: string): Promise<JobRow | undefined> =>
  db
    .selectFrom('jobs')
    .selectAll()
    .where('assignment_id', '=', assignmentId)
    .where('kind', '=', 'check')
    .orderBy((eb) => eb('state', '=', 'running'), 'desc')
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst();

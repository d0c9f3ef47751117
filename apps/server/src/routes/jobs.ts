import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import { streamSSE } from 'hono/streaming';
import type { Actor } from '../accounts/people.ts';
import { assignmentFor, assignmentsOf } from '../assignments/assignments.ts';
import { JOB_KINDS, JOB_STATES, type JobRow, type Sql } from '../database/tables.ts';
import type { App, Services } from '../http/services.ts';
import { codeIn, sentenceIn } from '../packed.ts';
import { found, Problem } from '../problem.ts';
import { abandonJob } from '../queue/abandon.ts';
import { isFinished, jobWithId, requestJob } from '../queue/jobs.ts';
import { answers, answersAs, ById, Code, Id, Time } from './shapes.ts';

export const Job = z
  .object({
    id: Id,
    kind: z.enum(JOB_KINDS),
    assignmentId: Id.nullable(),
    state: z.enum(JOB_STATES),
    progress: z.object({ stage: z.string(), done: z.number(), total: z.number() }).nullable(),
    error: z.string().nullable(),
    coded: Code.optional(),
    attempts: z.int(),
    worker: z.string().nullable(),
    createdAt: Time,
    finishedAt: Time.nullable(),
  })
  .openapi('Job');

export const jobOf = (row: JobRow): z.infer<typeof Job> => ({
  id: row.id,
  kind: row.kind,
  assignmentId: row.assignment_id,
  state: row.state,
  progress: JSON.parse(row.progress ?? 'null'),
  error: sentenceIn(row.error),
  coded: codeIn(row.error),
  attempts: row.attempt,
  worker: row.worker,
  createdAt: row.created_at,
  finishedAt: row.finished_at,
});

/** A job that belongs to no assignment says nothing of any, so the whole department may follow it. */
export async function jobFor(db: Sql, actor: Actor, id: string): Promise<JobRow> {
  const job = await db
    .selectFrom('jobs')
    .selectAll()
    .where('id', '=', id)
    .where('department_id', '=', actor.department_id)
    .where((eb) =>
      eb('assignment_id', 'is', null).or('assignment_id', 'in', assignmentsOf(db, actor).select('id')),
    )
    .executeTakeFirst();
  return found('job', job);
}

const EVENT_MS = 300;
/** Proxies close a connection that has been silent for long. */
const REPEAT_MS = 15_000;
const tags = ['Jobs'];

export function addJobs(app: App, { db, queue, stopping }: Services): void {
  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/assignments/{id}/checks',
      tags,
      summary: 'Check again. Every upload, and every change that bears on the report, does so by itself',
      request: { params: ById },
      responses: answers(202, 'The job', Job),
    }),
    async (c) => {
      const { id, department_id } = await assignmentFor(db.read, c.var.actor, c.req.valid('param').id);
      return c.json(
        jobOf(
          await db.write(department_id, (inside) => requestJob(inside, queue, 'check', department_id, id)),
        ),
        202,
      );
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/jobs/{id}',
      tags,
      summary: "A job's state and progress",
      request: { params: ById },
      responses: answers(200, 'The job', Job),
    }),
    async (c) => c.json(jobOf(await jobFor(db.read, c.var.actor, c.req.valid('param').id)), 200),
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/jobs/{id}/events',
      tags,
      summary: 'Follow a job live',
      request: { params: ById },
      responses: answersAs('The job as JSON at every change, until it ends or the server stops', {
        'text/event-stream': undefined,
      }),
    }),
    async (c) => {
      let job: JobRow | undefined = await jobFor(db.read, c.var.actor, c.req.valid('param').id);
      c.header('X-Accel-Buffering', 'no');
      return streamSSE(c, async (stream) => {
        let [last, lastAt] = ['', 0];
        while (job && !stream.aborted && !stopping.aborted) {
          const data = JSON.stringify(jobOf(job));
          if (data !== last || Date.now() - lastAt > REPEAT_MS) {
            await stream.writeSSE({ data });
            [last, lastAt] = [data, Date.now()];
          }
          if (isFinished(job)) return;
          await stream.sleep(EVENT_MS);
          // The job outlasts an outage of the database, and so does its stream.
          job = await jobWithId(db.read, job.id).catch(() => job);
        }
      });
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/jobs/{id}/cancel',
      tags,
      summary: 'Cancel a job. Uploads that it has not read stay cancelled, until they are retried or deleted',
      request: { params: ById },
      responses: answers(200, 'The job', Job),
    }),
    async (c) => {
      const { actor } = c.var;
      const cancelled = await db.write(actor.department_id, async (inside) => {
        const job = await jobFor(inside, actor, c.req.valid('param').id);
        if (job.kind === 'purge') throw new Problem(409, coded('purge-goes-on'));
        if (job.kind === 'embed') throw new Problem(409, coded('departments-job'));
        if (isFinished(job) && job.state !== 'cancelled') throw new Problem(409, coded('job-ended'));
        if (job.state !== 'cancelled') await abandonJob(inside, queue, job, 'cancelled');
        return jobFor(inside, actor, job.id);
      });
      return c.json(jobOf(cancelled), 200);
    },
  );
}

import { InputError } from '@dittograph/core';
import { coded } from '@dittograph/core/server-codes';
import { checkMapOptions, GRIDS, MAP_KINDS, mapCsv, mapSvg } from '@dittograph/runner';
import { createRoute, z } from '@hono/zod-openapi';
import { assignmentFor } from '../assignments/assignments.ts';
import { countOf } from '../database/paging.ts';
import type { App, Services } from '../http/services.ts';
import { LIMITS } from '../limits.ts';
import { found, Problem } from '../problem.ts';
import { requestJob, UNFINISHED } from '../queue/jobs.ts';
import { Job, jobFor, jobOf } from './jobs.ts';
import { answers, answersAs, ById, Id, json } from './shapes.ts';

const Training = z
  .strictObject({
    by: z.enum(MAP_KINDS),
    width: z.int(),
    height: z.int(),
    grid: z.enum(GRIDS),
    epochs: z.int().max(200),
    seed: z.int(),
  })
  .partial();

const TrainedMap = z
  .looseObject({
    device: z.string(),
    width: z.int(),
    height: z.int(),
    quantizationError: z.number(),
    topographicError: z.number(),
    submissionIds: z.array(Id),
    cells: z.array(z.int().nullable()).describe("Each submission's cell, numbered row by row"),
  })
  .describe('What "dittograph map --json" gives')
  .openapi('Map');

const tags = ['Maps'];

export function addMaps(app: App, { db, queue, viewed }: Services): void {
  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/assignments/{id}/maps',
      tags,
      summary: 'Train a map of the submissions, on a worker that takes map jobs',
      request: { params: ById, body: json(Training, { width: 10, height: 10, epochs: 10 }) },
      responses: answers(202, 'The job', Job),
    }),
    async (c) => {
      const [{ actor }, options] = [c.var, c.req.valid('json')];
      await checkMapOptions(options).catch((error) => {
        throw error instanceof InputError ? new Problem(400, error.message) : error;
      });
      const job = await db.write(actor.department_id, async (inside) => {
        const { id } = await assignmentFor(inside, actor, c.req.valid('param').id);
        const maps = inside.selectFrom('jobs').where('assignment_id', '=', id).where('kind', '=', 'map');
        if ((await countOf(maps.where('state', 'in', UNFINISHED))) >= LIMITS.waitingMaps)
          throw new Problem(429, coded('too-many-maps', { most: LIMITS.waitingMaps }), 30);
        return requestJob(inside, queue, 'map', actor.department_id, id, options);
      });
      return c.json(jobOf(job), 202);
    },
  );

  app.openapi(
    createRoute({
      method: 'get',
      path: '/v1/jobs/{id}/map',
      tags,
      summary: 'The map that a job made. It is dropped when any file of its assignment is deleted',
      request: { params: ById, query: z.object({ format: z.enum(['json', 'svg', 'csv']).default('json') }) },
      responses: answersAs('The map', {
        'application/json': TrainedMap,
        'image/svg+xml': undefined,
        'text/csv': undefined,
      }),
    }),
    async (c) => {
      const { actor } = c.var;
      const { id } = await jobFor(db.read, actor, c.req.valid('param').id);
      const stored = db.read.selectFrom('maps').innerJoin('assignments', 'assignments.id', 'assignment_id');
      const { body, title, assignment_id } = found(
        'map',
        await stored.select(['body', 'title', 'assignment_id']).where('job_id', '=', id).executeTakeFirst(),
      );
      await viewed(actor, { type: 'map', id, label: title, assignment: { id: assignment_id, title } });
      const { format } = c.req.valid('query');
      if (format === 'json') return c.body(body, 200, { 'Content-Type': 'application/json' });
      const [write, type] =
        format === 'svg' ? [mapSvg, 'image/svg+xml'] : [mapCsv, 'text/csv; charset=utf-8'];
      return c.body([...write(JSON.parse(body))].join(''), 200, { 'Content-Type': type });
    },
  );
}

import { randomUUID } from 'node:crypto';
import { coded } from '@dittograph/core/server-codes';
import { routePath } from 'hono/route';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { digestOf } from '../accounts/tokens.ts';
import { readinessOf } from '../database/readiness.ts';
import { JOB_KINDS, JOB_STATES } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { actorOf, bearerOf } from './guards.ts';
import type { App, Services } from './services.ts';

/** Logs and times every request. It names the route and not the URL, whose query may hold a student's name. */
export function observeRequests(app: App, { log }: Services): Registry {
  const registry = new Registry();
  const durations = new Histogram({
    name: 'dittograph_request_seconds',
    help: 'Time until the answer begins',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  app.use(async (c, next) => {
    const request = randomUUID();
    c.set('requestId', request);
    c.header('X-Request-Id', request);
    const stop = durations.startTimer();
    await next();
    const labels = { method: c.req.method, route: routePath(c), status: c.res.status };
    log.info({ request, ...labels, ms: Math.round(1000 * stop(labels)), person: c.var.actor?.id }, 'request');
  });
  return registry;
}

export function addOperations(app: App, services: Services, registry: Registry): void {
  const { db, settings, stopping } = services;
  collectDefaultMetrics({ register: registry });
  const jobs = new Gauge({
    name: 'dittograph_jobs',
    help: 'Jobs of the last 30 days, on all servers',
    labelNames: ['kind', 'state'],
    registers: [registry],
  });

  const isReady = readinessOf(db);
  app.get('/healthz', (c) => c.json({ status: 'ok' }));
  app.get('/readyz', async (c) => {
    if (stopping.aborted) throw new Problem(503, coded('stopping'));
    if (!(await isReady())) throw new Problem(503, coded('not-ready'), 5);
    return c.json({ status: 'ready' });
  });
  // The figures span departments, so they are not for every teacher.
  app.get('/metrics', async (c) => {
    const hasToken = settings.metricsToken && digestOf(bearerOf(c) ?? '') === digestOf(settings.metricsToken);
    if (!hasToken && !(await actorOf(c, services)).is_operator)
      throw new Problem(403, coded('metrics-need-token'));
    const counts = await db.read
      .selectFrom('jobs')
      .select(({ fn }) => ['kind', 'state', fn.countAll().as('count')])
      .groupBy(['kind', 'state'])
      .execute();
    for (const kind of JOB_KINDS) for (const state of JOB_STATES) jobs.set({ kind, state }, 0);
    for (const { count, ...labels } of counts) jobs.set(labels, Number(count));
    return c.body(await registry.metrics(), 200, { 'Content-Type': registry.contentType });
  });
}

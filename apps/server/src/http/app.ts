import { coded } from '@dittograph/core/server-codes';
import { OpenAPIHono } from '@hono/zod-openapi';
import { except } from 'hono/combine';
import manifest from '../../../../package.json' with { type: 'json' };
import { LIMITS } from '../limits.ts';
import { Problem } from '../problem.ts';
import { addAssignments } from '../routes/assignments.ts';
import { addAudit } from '../routes/audit.ts';
import { addCoTeachers } from '../routes/co-teachers.ts';
import { addCompare } from '../routes/compare.ts';
import { addDeletions } from '../routes/deletions.ts';
import { addOwnDepartment } from '../routes/department.ts';
import { addDepartments } from '../routes/departments.ts';
import { addJobs } from '../routes/jobs.ts';
import { addKeys } from '../routes/keys.ts';
import { addMaps } from '../routes/maps.ts';
import { addPeople } from '../routes/people.ts';
import { addReports } from '../routes/reports.ts';
import { addSetAside } from '../routes/set-aside.ts';
import { addSignIn } from '../routes/sign-in.ts';
import { addSingleSignOn } from '../routes/single-sign-on.ts';
import { addStudents } from '../routes/students.ts';
import { addSubmissions } from '../routes/submissions.ts';
import { addUploads } from '../routes/uploads.ts';
import { addVerdicts } from '../routes/verdicts.ts';
import { addWebhooks } from '../routes/webhooks.ts';
import { atMost, credentials, sameOrigin, securityHeaders } from './guards.ts';
import { addOperations, observeRequests } from './operations.ts';
import { addPages } from './pages.ts';
import { speakPlainly, WrongFields } from './plain-words.ts';
import { answerProblem } from './problems.ts';
import { QUERY_HEADER } from './query-header.ts';
import type { App, Env, Services } from './services.ts';

const ROUTES = [
  addAssignments,
  addUploads,
  addSubmissions,
  addJobs,
  addReports,
  addVerdicts,
  addSetAside,
  addMaps,
  addCompare,
  addStudents,
  addDeletions,
  addAudit,
  addOwnDepartment,
  addDepartments,
  addPeople,
  addCoTeachers,
  addKeys,
  addWebhooks,
  addSignIn,
  addSingleSignOn,
];

export function createApp(services: Services): App {
  const { log, settings, stopping } = services;
  speakPlainly();
  const app = new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw new WrongFields(result.error, result.target);
    },
  });
  app.onError((error, c) => answerProblem(error, c, log));
  app.notFound((c) =>
    answerProblem(
      new Problem(404, c.req.path.startsWith('/v1/') ? coded('no-route') : coded('no-page')),
      c,
      log,
    ),
  );

  const metrics = observeRequests(app, services);
  app.use(securityHeaders(settings), sameOrigin(settings), async (c, next) => {
    await next();
    // Assets are named by their content. Nothing else may be left on a shared computer.
    const isAsset = c.res.ok && c.req.path.startsWith('/assets/');
    c.res.headers.set('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-store');
    if (stopping.aborted) c.res.headers.set('Connection', 'close');
  });
  app.use('/auth/*', atMost(LIMITS.signInBytes));
  // An upload has its own limit, and is never held whole.
  app.use('/v1/*', credentials(services), except('/v1/assignments/:id/files', atMost(LIMITS.jsonBytes)));

  for (const add of ROUTES) add(app, services);
  addOperations(app, services, metrics);
  addPages(app);

  app.openAPIRegistry.registerComponent('securitySchemes', 'key', { type: 'http', scheme: 'bearer' });
  app.openAPIRegistry.registerComponent('securitySchemes', 'cookie', {
    type: 'apiKey',
    in: 'cookie',
    name: 'dittograph.session_token',
    description: 'Leave this empty. Sign in to the web app, and the browser sends the cookie by itself.',
  });
  let description: object | undefined;
  app.get('/openapi.json', (c) => {
    description ??= app.getOpenAPI31Document({
      openapi: '3.1.0',
      info: {
        title: 'Dittograph',
        version: manifest.version,
        description:
          'Finds copied and reworded prose. Send an API key as a bearer token, or sign in for a cookie. ' +
          `A query can be sent in the header ${QUERY_HEADER} instead, which keeps students' names out of proxies' logs.`,
      },
      security: [{ key: [] }, { cookie: [] }],
    });
    return c.json(description);
  });
  return app;
}

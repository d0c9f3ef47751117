// What a key may do. A route that is not named here is closed to `upload`, and to `read` unless it is a GET.
import { coded } from '@dittograph/core/server-codes';
import { matchedRoutes } from 'hono/route';
import type { Tables } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import type { Call } from './services.ts';

type Scope = Tables['api_keys']['scope'];

/** None of these gives an essay, a score or a verdict. */
const UPLOADING = [
  'GET /v1/me',
  'GET /v1/assignments',
  'POST /v1/assignments',
  'GET /v1/assignments/:id',
  'POST /v1/assignments/:id/files',
  'POST /v1/assignments/:id/texts',
  'GET /v1/uploads/:id',
  'GET /v1/jobs/:id',
  'GET /v1/jobs/:id/events',
];

const ALLOWS: Record<Scope, (route: string) => boolean> = {
  upload: (route) => UPLOADING.includes(route),
  read: (route) => route.startsWith('GET ') || route === 'POST /v1/compare',
  full: () => true,
};

export function requireScope(c: Call, scope: Scope): void {
  // With no route, the answer is a 404.
  const route = matchedRoutes(c).find(({ method }) => method !== 'ALL');
  if (route && !ALLOWS[scope](`${route.method} ${route.path}`))
    throw new Problem(403, coded('outside-scope', { name: scope, scope }));
}

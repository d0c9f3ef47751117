import { type IncomingMessage, STATUS_CODES } from 'node:http';
import { finished } from 'node:stream/promises';
import { isAPIError } from 'better-auth/api';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { isOutage } from '../database/database.ts';
import { faultOf, type Log } from '../log.ts';
import { Problem } from '../problem.ts';
import type { Call } from './services.ts';

function problemOf(error: Error, c: Call, log: Log): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof HTTPException) return new Problem(error.status, `${error.message}.`);
  if (isAPIError(error) && error.statusCode < 500) return new Problem(error.statusCode, `${error.message}.`);
  if (c.env.incoming.errored) return new Problem(400, 'The request was cut off.');
  log.error({ request: c.var.requestId, fault: faultOf(error) }, 'request failed');
  // better-auth hides why its query failed.
  return isOutage(error) || isAPIError(error)
    ? new Problem(503, 'The database is out of reach or full. Try again shortly.', 5)
    : new Problem(500, `The server failed. Its log has more under the request ${c.var.requestId}.`);
}

const LINGER_MS = 3000;

/** Many clients read no answer until they have sent everything, so the rest of a body is dropped for a while. */
async function discardRest(incoming: IncomingMessage): Promise<void> {
  incoming.removeAllListeners('data').resume();
  await finished(incoming, { signal: AbortSignal.timeout(LINGER_MS) }).catch(() => {});
}

/** Every error as RFC 9457 has it. */
export async function answerProblem(error: Error, c: Call, log: Log): Promise<Response> {
  const { status, message, retryAfterSeconds } = problemOf(error, c, log);
  const { incoming } = c.env;
  if (!incoming.complete) await discardRest(incoming);
  if (!incoming.complete) c.header('Connection', 'close');
  if (retryAfterSeconds) c.header('Retry-After', String(retryAfterSeconds));
  if (status === 401) c.header('WWW-Authenticate', 'Bearer');
  const problem = { type: 'about:blank', title: STATUS_CODES[status], status, detail: message };
  return c.body(JSON.stringify(problem), status as ContentfulStatusCode, {
    'Content-Type': 'application/problem+json',
  });
}

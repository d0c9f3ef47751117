import { type IncomingMessage, STATUS_CODES } from 'node:http';
import { finished } from 'node:stream/promises';
import { localeAmong, translatorFor } from '@dittograph/core/messages';
import { coded, say } from '@dittograph/core/server-codes';
import { getCookie } from 'hono/cookie';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import { parseAccept } from 'hono/utils/accept';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { isOutage } from '../database/outage.ts';
import { faultOf, type Log } from '../log.ts';
import { Problem } from '../problem.ts';
import { WrongFields } from './plain-words.ts';
import type { Call } from './services.ts';

function problemOf(error: Error, c: Call, log: Log): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof HTTPException) return new Problem(error.status, `${error.message}.`);
  if (c.env.incoming.errored) return new Problem(400, coded('cut-off'));
  log.error({ request: c.var.requestId, fault: faultOf(error) }, 'request failed');
  return isOutage(error)
    ? new Problem(503, coded('outage'), 5)
    : new Problem(500, coded('server-failed', { request: c.var.requestId }));
}

const LINGER_MS = 3000;

/** Many clients read no answer until they have sent everything, so the rest of a body is dropped for a while. */
async function discardRest(incoming: IncomingMessage): Promise<void> {
  incoming.removeAllListeners('data').resume();
  await finished(incoming, { signal: AbortSignal.timeout(LINGER_MS) }).catch(() => {});
}

function pageFor(problem: Problem, c: Call) {
  const accepted = parseAccept(c.req.header('Accept-Language') ?? '').map(({ type }) => type);
  // The hosted app's switch leaves its choice in this cookie.
  const t = translatorFor(localeAmong([getCookie(c, 'dittograph.language') ?? '', ...accepted]));
  const title = say(t, coded(problem.status === 404 ? 'no-page-title' : 'failure-title'));
  return html`<!doctype html>
    <html lang="${t.locale}" dir="${t.direction}">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <link rel="icon" href="data:," />
      <title>${title} · Dittograph</title>
      <style>:root { color-scheme: light dark; font: 1rem/1.5 system-ui; max-width: 32rem; margin: 15vh auto; padding: 1rem }</style>
      <main>
        <h1>${title}</h1>
        <p>${say(t, problem.status === 401 ? coded('not-signed-in') : problem.coded)}</p>
        <p><a href="/">${say(t, coded('go-home'))}</a></p>
      </main>
    </html>`;
}

/** Every error as RFC 9457 has it or, where a person has opened the address in a browser, as a page. */
export async function answerProblem(error: Error, c: Call, log: Log): Promise<Response> {
  const problem = problemOf(error, c, log);
  const { status, message, retryAfterSeconds } = problem;
  const { incoming } = c.env;
  if (!incoming.complete) await discardRest(incoming);
  if (!incoming.complete) c.header('Connection', 'close');
  if (retryAfterSeconds) c.header('Retry-After', String(retryAfterSeconds));
  if (status === 401) c.header('WWW-Authenticate', 'Bearer');
  // Some programs accept text/html by default, but only browsers ask for this.
  if (c.req.header('Accept')?.includes('application/xhtml+xml'))
    return c.html(pageFor(problem, c), status as ContentfulStatusCode);
  const errors = problem instanceof WrongFields ? problem.errors : undefined;
  const details = {
    type: 'about:blank',
    title: STATUS_CODES[status],
    status,
    detail: message,
    coded: problem.coded,
    errors,
  };
  return c.body(JSON.stringify(details), status as ContentfulStatusCode, {
    'Content-Type': 'application/problem+json',
  });
}

import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import { type Checks, Provider } from '../accounts/provider.ts';
import { admit } from '../accounts/single-sign-on.ts';
import { cookieOf, giveSession } from '../http/cookies.ts';
import type { App, Call, Services } from '../http/services.ts';
import { faultOf } from '../log.ts';
import { Problem } from '../problem.ts';
import { answers, json } from './shapes.ts';
import { LinkToken, open } from './sign-in.ts';

const CALLBACK = '/auth/sso/callback';
/** The time to sign in at the provider. */
const AWAY_MS = 15 * 60_000;

const WaysIn = z
  .object({
    hasPasswords: z.boolean(),
    provider: z.string().nullable().describe('The name of the single sign-on, if there is one'),
  })
  .openapi('WaysIn');

export function addSingleSignOn(app: App, { db, log, settings }: Services): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/auth/ways',
      ...open,
      summary: 'How people sign in here',
      responses: answers(200, 'The ways in', WaysIn),
    }),
    (c) => c.json({ hasPasswords: settings.hasPasswords, provider: settings.provider?.name ?? null }, 200),
  );

  const provider = settings.provider && new Provider(settings.provider, settings.publicUrl + CALLBACK);

  async function askProvider<T>(c: Call, ask: (provider: Provider) => Promise<T>): Promise<T> {
    if (!provider) throw new Problem(404, coded('no-provider'));
    return ask(provider).catch((error) => {
      if (error.error === 'access_denied') throw new Problem(403, coded('provider-refused'));
      // These say what is wrong with the settings, and hold nothing of a student's.
      const code = error.error ?? error.cause?.[0]?.parameters?.error;
      const reason = [error.message, code, error.cause?.message].filter(Boolean).join(': ');
      log.error({ request: c.var.requestId, fault: faultOf(error), reason }, 'single sign-on failed');
      throw new Problem(502, coded('provider-failed', { request: c.var.requestId }));
    });
  }

  app.openapi(
    createRoute({
      method: 'post',
      path: '/auth/sso',
      ...open,
      summary: 'Begin a single sign-on, in a browser. With a one-time link, it is for the person invited',
      request: { body: json(z.strictObject({ token: LinkToken.optional() }), {}) },
      responses: answers(200, 'Where to send the browser', z.object({ url: z.url() })),
    }),
    async (c) => {
      const { url, checks } = await askProvider(c, (provider) => provider.begin());
      const kept = new URLSearchParams({ ...checks, ...c.req.valid('json') });
      cookieOf(c, settings, 'sso').set(String(kept), AWAY_MS);
      return c.json({ url }, 200);
    },
  );

  app.get(CALLBACK, async (c) => {
    const { value, clear } = cookieOf(c, settings, 'sso');
    const kept = Object.fromEntries(new URLSearchParams(value)) as Checks & { token?: string };
    if (!kept.state || kept.state !== c.req.query('state')) throw new Problem(400, coded('stale-sign-in'));
    clear();
    const visitor = await askProvider(c, (provider) => provider.finish(new URL(c.req.url).search, kept));
    giveSession(c, settings, await admit(db, visitor, kept.token));
    return c.redirect('/signed-in');
  });
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';
import { onTestFinished } from 'vitest';

/** The provider's own development page would load a font from the internet. */
const LOGIN = `<form method="post"><input name="login" aria-label="Login">
  <button>Continue</button><button name="cancel" value="yes">Cancel</button></form>`;

/** A real OpenID provider on loopback. `accounts` has the claims for each login. */
export async function provider(publicUrl: string, accounts: Record<string, object>) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  // By its name, so that a browser takes it for another site than the server.
  const issuer = `http://localhost:${(server.address() as AddressInfo).port}`;
  const client = { client_id: 'dittograph', client_secret: 'a secret: with+odd/signs' };
  const oidc = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [`${publicUrl}/auth/sso/callback`] }],
    claims: { email: ['email', 'email_verified'] },
    ttl: { Interaction: 600, Grant: 600, Session: 600, AccessToken: 600, IdToken: 600 },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts[sub] }) }),
  });
  const answer = oidc.callback();
  server.on('request', async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return answer(request, response);
    if (request.method === 'GET') return response.setHeader('Content-Type', 'text/html').end(LOGIN);
    const form = new URLSearchParams(await text(request));
    if (form.has('cancel')) return oidc.interactionFinished(request, response, { error: 'access_denied' });
    const accountId = form.get('login');
    const grant = new oidc.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope('openid email');
    await oidc.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  return {
    DITTOGRAPH_OIDC_ISSUER: issuer,
    DITTOGRAPH_OIDC_CLIENT_ID: client.client_id,
    DITTOGRAPH_OIDC_CLIENT_SECRET: client.client_secret,
  };
}

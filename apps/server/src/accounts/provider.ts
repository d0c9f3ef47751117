// The exchange with an OpenID Connect provider: the code flow, with PKCE, a state and a nonce.
import * as client from 'openid-client';
import { newToken } from './tokens.ts';

export interface ProviderSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** What the button calls it. */
  name: string;
}

/** What a browser keeps between leaving and coming back. */
export type Checks = Record<'state' | 'nonce' | 'verifier', string>;

/** Who the provider says that someone is. */
export interface Visitor {
  issuer: string;
  subject: string;
  /** Only if the provider has verified it. */
  email?: string;
}

const PATIENCE_SECONDS = 10;

export class Provider {
  readonly #settings: ProviderSettings;
  readonly #redirectUri: string;
  #known?: client.Configuration;

  constructor(settings: ProviderSettings, redirectUri: string) {
    this.#settings = settings;
    this.#redirectUri = redirectUri;
  }

  /** Asked at the first sign-in, so that the server starts while its provider is down. */
  async #configuration(): Promise<client.Configuration> {
    const { issuer, clientId, clientSecret } = this.#settings;
    // The command takes a plain HTTP issuer only on this machine.
    const execute = issuer.startsWith('http:') ? [client.allowInsecureRequests] : [];
    this.#known ??= await client.discovery(
      new URL(issuer),
      clientId,
      {},
      client.ClientSecretBasic(clientSecret),
      {
        execute: [...execute, client.enableNonRepudiationChecks],
        timeout: PATIENCE_SECONDS,
      },
    );
    return this.#known;
  }

  async begin(): Promise<{ url: string; checks: Checks }> {
    const { verifier, ...echoed } = { state: newToken(), nonce: newToken(), verifier: newToken() };
    const { href } = client.buildAuthorizationUrl(await this.#configuration(), {
      ...echoed,
      redirect_uri: this.#redirectUri,
      scope: 'openid email',
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    return { url: href, checks: { ...echoed, verifier } };
  }

  /** Takes the query with which the browser came back. No token is kept. */
  async finish(query: string, { state, nonce, verifier }: Checks): Promise<Visitor> {
    const configuration = await this.#configuration();
    const tokens = await client.authorizationCodeGrant(configuration, new URL(this.#redirectUri + query), {
      expectedState: state,
      expectedNonce: nonce,
      pkceCodeVerifier: verifier,
    });
    const claims = tokens.claims() as client.IDToken;
    const { email, email_verified } =
      'email' in claims || !configuration.serverMetadata().userinfo_endpoint
        ? claims
        : await client.fetchUserInfo(configuration, tokens.access_token, claims.sub);
    const isVerified = typeof email === 'string' && email_verified === true;
    return { issuer: claims.iss, subject: claims.sub, email: isVerified ? email.toLowerCase() : undefined };
  }
}

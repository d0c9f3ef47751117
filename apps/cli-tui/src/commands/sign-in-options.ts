import { InputError } from '@dittograph/runner';
import type { ServeSettings } from '@dittograph/server';
import { type Command, InvalidArgumentError } from 'commander';
import { setting } from './setting.ts';

export interface SignInFlags {
  oidcIssuer?: string;
  oidcClientId?: string;
  oidcName: string;
  passwords: 'on' | 'off';
}

function issuer(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  const isLocal = url?.protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(url.hostname);
  if (url?.protocol === 'https:' || isLocal) return url.href;
  throw new InvalidArgumentError("Give the provider's https address, such as https://login.example.edu.");
}

export const addSignInOptions = (command: Command): Command =>
  command
    .addOption(
      setting('--oidc-issuer <url>', 'the OpenID Connect provider for single sign-on').argParser(issuer),
    )
    .addOption(
      setting('--oidc-client-id <id>', "this server's id there; its secret is DITTOGRAPH_OIDC_CLIENT_SECRET"),
    )
    .addOption(
      setting('--oidc-name <name>', 'what follows "Sign in with"').default('your university account'),
    )
    .addOption(
      setting('--passwords <state>', 'off leaves only single sign-on').choices(['on', 'off']).default('on'),
    );

export function signInSettings(flags: SignInFlags): Pick<ServeSettings, 'hasPasswords' | 'provider'> {
  const { oidcIssuer: issuer, oidcClientId: clientId, oidcName: name } = flags;
  const [clientSecret, hasPasswords] = [process.env.DITTOGRAPH_OIDC_CLIENT_SECRET, flags.passwords === 'on'];
  if (issuer && clientId && clientSecret)
    return { hasPasswords, provider: { issuer, clientId, clientSecret, name } };
  if (!issuer && !clientId && !clientSecret && hasPasswords) return { hasPasswords };
  throw new InputError(
    `${hasPasswords ? 'Single sign-on' : 'With no passwords, single sign-on'} needs all of --oidc-issuer, --oidc-client-id and DITTOGRAPH_OIDC_CLIENT_SECRET.`,
  );
}

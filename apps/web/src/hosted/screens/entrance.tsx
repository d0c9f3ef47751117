import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { LanguageSwitch } from '../../language/language-switch.tsx';
import { useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { COMMON } from '../messages/common.messages.ts';
import { ENTRANCE } from '../messages/entrance.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Field, Form, NewPassword } from '../parts/form.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Heading } from '../parts/text.tsx';
import { SingleSignOn, useWaysIn } from './single-sign-on.tsx';

const Entrance = ({ children }: { children: ReactNode }) => (
  <main className="hosted entrance stack">
    <p className="wordmark">Dittograph</p>
    <div className="card stack">{children}</div>
    <LanguageSwitch />
  </main>
);

/** The single sign-on and the form for a password, as far as the server has them. */
function Ways({ token, children }: { token?: string; children: ReactNode }) {
  const t = useTranslator();
  return (
    <Loaded query={useWaysIn()} what={WHAT.waysIn}>
      {({ provider, hasPasswords }) => (
        <>
          {provider && <SingleSignOn provider={provider} token={token} />}
          {provider && hasPasswords && <p className="quiet">{t(ENTRANCE.orPassword)}</p>}
          {hasPasswords && children}
        </>
      )}
    </Loaded>
  );
}

export function SignIn() {
  const t = useTranslator();
  return (
    <Entrance>
      <Heading title={t(ENTRANCE.signIn)} />
      <Ways>
        {' '}
        <Form action={t(ENTRANCE.signIn)} onSubmit={(fields) => call('POST', '/auth/sign-in', fields)}>
          <Field label={t(COMMON.email)} name="email" type="email" autoComplete="username" autoFocus />
          <Field
            label={t(ENTRANCE.password)}
            name="password"
            type="password"
            autoComplete="current-password"
            maxLength={128}
          />
        </Form>
      </Ways>
      <small>{t(ENTRANCE.noAccount)}</small>
    </Entrance>
  );
}

/** Where a one-time link leads. */
export function Welcome() {
  const t = useTranslator();
  const token = useLocationProperty(() => location.hash.slice(1));
  const link = useQuery({
    queryKey: ['link', token],
    queryFn: () => call<{ email: string | null }>('POST', '/auth/link', { token }),
  });
  async function accept({ password, ...setup }: Record<string, string>): Promise<never> {
    await call('POST', '/auth/accept', { token, password, setup: link.data?.email ? undefined : setup });
    location.replace('/');
    // The form waits until the page has gone: the link is spent now.
    return new Promise(() => {});
  }
  return (
    <Entrance>
      <Loaded query={link} what={WHAT.link}>
        {({ email }) =>
          email ? (
            <>
              <Heading title={t(ENTRANCE.welcome)}>{t(ENTRANCE.linkIsFor, { email })}</Heading>
              <Ways token={token}>
                <Form action={t(ENTRANCE.saveAndSignIn)} onSubmit={accept}>
                  <Field label={t(COMMON.email)} value={email} readOnly autoComplete="username" />
                  <NewPassword name="password" label={t(ENTRANCE.choosePassword)} />
                </Form>
              </Ways>
            </>
          ) : (
            <>
              <Heading title={t(ENTRANCE.setUp)}>{t(ENTRANCE.firstAdministrator)}</Heading>
              <Form action={t(ENTRANCE.createAdministrator)} onSubmit={accept}>
                <Field label={t(COMMON.department)} name="department" autoFocus />
                <Field label={t(ENTRANCE.yourName)} name="name" autoComplete="name" />
                <Field label={t(COMMON.email)} name="email" type="email" autoComplete="username" />
                <NewPassword name="password" label={t(ENTRANCE.password)} />
              </Form>
            </>
          )
        }
      </Loaded>
      {link.isError && <a href="/">{t(ENTRANCE.goToSignIn)}</a>}
    </Entrance>
  );
}

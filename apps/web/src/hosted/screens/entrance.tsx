import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { call } from '../api/client.ts';
import { Field, Form, NewPassword } from '../parts/form.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Heading } from '../parts/text.tsx';
import { SingleSignOn, useWaysIn } from './single-sign-on.tsx';

const Entrance = ({ children }: { children: ReactNode }) => (
  <main className="hosted entrance stack">
    <p className="wordmark">Dittograph</p>
    <div className="card stack">{children}</div>
  </main>
);

/** The single sign-on and the form for a password, as far as the server has them. */
const Ways = ({ token, children }: { token?: string; children: ReactNode }) => (
  <Loaded query={useWaysIn()} what="the ways to sign in">
    {({ provider, hasPasswords }) => (
      <>
        {provider && <SingleSignOn provider={provider} token={token} />}
        {provider && hasPasswords && <p className="quiet">Or with a password for Dittograph:</p>}
        {hasPasswords && children}
      </>
    )}
  </Loaded>
);

export const SignIn = () => (
  <Entrance>
    <Heading title="Sign in" />
    <Ways>
      {' '}
      <Form action="Sign in" onSubmit={(fields) => call('POST', '/auth/sign-in', fields)}>
        <Field label="Email" name="email" type="email" autoComplete="username" autoFocus />
        <Field
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          maxLength={128}
        />
      </Form>
    </Ways>
    <small>No account, or no way in? Your department's administrator can give you a link.</small>
  </Entrance>
);

/** Where a one-time link leads. */
export function Welcome() {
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
      <Loaded query={link} what="your link">
        {({ email }) =>
          email ? (
            <>
              <Heading title="Welcome">This link is for {email}.</Heading>
              <Ways token={token}>
                <Form action="Save and sign in" onSubmit={accept}>
                  <Field label="Email" value={email} readOnly autoComplete="username" />
                  <NewPassword name="password" label="Choose a password" />
                </Form>
              </Ways>
            </>
          ) : (
            <>
              <Heading title="Set up this server">
                You will be its first administrator, and invite the others.
              </Heading>
              <Form action="Create the administrator" onSubmit={accept}>
                <Field label="Department" name="department" autoFocus />
                <Field label="Your name" name="name" autoComplete="name" />
                <Field label="Email" name="email" type="email" autoComplete="username" />
                <NewPassword name="password" label="Password" />
              </Form>
            </>
          )
        }
      </Loaded>
      {link.isError && <a href="/">Go to the sign-in page</a>}
    </Entrance>
  );
}

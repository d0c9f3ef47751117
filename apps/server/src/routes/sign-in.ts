import { createRoute, z } from '@hono/zod-openapi';
import { PASSWORD_LENGTH } from '../accounts/auth.ts';
import { addDepartment, addPerson, isSetUp, people, setFirstPassword } from '../accounts/people.ts';
import { limitingTries } from '../accounts/sign-in-limit.ts';
import { digestOf } from '../accounts/tokens.ts';
import { WHOLE_SERVER } from '../database/database.ts';
import { now, type Sql } from '../database/tables.ts';
import { addressOf, signedIn } from '../http/guards.ts';
import type { App, Call, Services } from '../http/services.ts';
import { Problem } from '../problem.ts';
import { answers, answersNothing, Email, json, line } from './shapes.ts';

const GivenPassword = z.string().max(PASSWORD_LENGTH.most);
const NewPassword = GivenPassword.min(
  PASSWORD_LENGTH.least,
  `Use at least ${PASSWORD_LENGTH.least} characters`,
);
const Token = z.string().max(200).describe('What follows # in the link');

const spent = (): Problem => new Problem(404, 'This link has been used or has expired. Ask for a new one.');

/** Whom a link is for. Nobody, if it sets the server up. */
async function holderOf(db: Sql, token: string) {
  const link = await db
    .selectFrom('links')
    .select('user_id')
    .where('digest', '=', digestOf(token))
    .where('expires_at', '>', now())
    .executeTakeFirst();
  if (!link || (link.user_id === null && (await isSetUp(db)))) throw spent();
  return link.user_id === null
    ? undefined
    : people(db).where('members.id', '=', link.user_id).executeTakeFirstOrThrow();
}

function withCookies(c: Call, { headers }: { headers: Headers }) {
  for (const cookie of headers.getSetCookie()) c.header('Set-Cookie', cookie, { append: true });
  return c.body(null, 204);
}

const open = { tags: ['Sign-in'], security: [] };
const SIGNED_IN = 'Signed in, with a cookie that lasts seven days';

export function addSignIn(app: App, { db, auth, settings }: Services): void {
  const signIn = (email: string, password: string) =>
    auth.api.signInEmail({ body: { email, password }, returnHeaders: true });

  app.openapi(
    createRoute({
      ...{ method: 'post', path: '/auth/sign-in', ...open },
      summary: 'Sign in',
      request: { body: json(z.strictObject({ email: Email, password: GivenPassword })) },
      responses: answersNothing(SIGNED_IN),
    }),
    async (c) => {
      const { email, password } = c.req.valid('json');
      return withCookies(
        c,
        await limitingTries(db, email, addressOf(c, settings), () => signIn(email, password)),
      );
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/auth/sign-out',
      ...open,
      summary: 'Sign out',
      responses: answersNothing('Signed out'),
    }),
    async (c) => withCookies(c, await auth.api.signOut({ headers: c.req.raw.headers, returnHeaders: true })),
  );

  app.openapi(
    createRoute({
      ...{ method: 'post', path: '/auth/link', ...open },
      summary: 'Whom a one-time link is for. This does not use it up',
      request: { body: json(z.strictObject({ token: Token })) },
      responses: answers(
        200,
        'Their address, or null if it sets the server up',
        z.object({ email: z.string().nullable() }),
      ),
    }),
    async (c) => c.json({ email: (await holderOf(db.read, c.req.valid('json').token))?.email ?? null }, 200),
  );

  app.openapi(
    createRoute({
      ...{ method: 'post', path: '/auth/accept', ...open },
      summary: 'Use a one-time link to choose a password',
      request: {
        body: json(
          z.strictObject({
            token: Token,
            password: NewPassword,
            setup: z
              .strictObject({ name: line(200), email: Email, department: line(200) })
              .optional()
              .describe('For the link that creates the first administrator'),
          }),
        ),
      },
      responses: answersNothing(SIGNED_IN),
    }),
    async (c) => {
      const { token, password, setup } = c.req.valid('json');
      const department = (await holderOf(db.read, token))?.department_id ?? WHOLE_SERVER;
      const hash = await (await auth.$context).password.hash(password);
      const { email } = await db.write(department, async (inside) => {
        // Again under the lock, for two who hold the same link.
        let person = await holderOf(inside, token);
        if (!person) {
          if (!setup) throw new Problem(400, 'setup: Give your name, your address and your department.');
          const department_id = await addDepartment(inside, setup.department);
          person = await addPerson(inside, {
            name: setup.name,
            email: setup.email,
            department_id,
            role: 'administrator',
            is_operator: 1,
          });
        }
        await inside.deleteFrom('links').where('digest', '=', digestOf(token)).execute();
        await setFirstPassword(inside, person.id, hash);
        return person;
      });
      return withCookies(c, await signIn(email, password));
    },
  );

  app.openapi(
    createRoute({
      ...{ method: 'put', path: '/v1/me/password', tags: open.tags },
      summary: 'Change your password, which signs you out everywhere else',
      request: { body: json(z.strictObject({ currentPassword: GivenPassword, newPassword: NewPassword })) },
      responses: answersNothing(SIGNED_IN),
    }),
    async (c) => {
      const body = { ...c.req.valid('json'), revokeOtherSessions: true };
      const change = () => auth.api.changePassword({ body, headers: c.req.raw.headers, returnHeaders: true });
      return withCookies(c, await limitingTries(db, signedIn(c).email, addressOf(c, settings), change));
    },
  );
}

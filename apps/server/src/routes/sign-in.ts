import { coded } from '@dittograph/core/server-codes';
import { createRoute, z } from '@hono/zod-openapi';
import {
  accountOpenedBy,
  hashPassword,
  PASSWORD_LENGTH,
  setPassword,
  stillExists,
} from '../accounts/passwords.ts';
import { addDepartment, addPerson, holderOfLink } from '../accounts/people.ts';
import { startSession } from '../accounts/sessions.ts';
import { limitingTries } from '../accounts/sign-in-limit.ts';
import { digestOf } from '../accounts/tokens.ts';
import { WHOLE_SERVER } from '../database/database.ts';
import type { Sql } from '../database/tables.ts';
import { giveSession, signOut } from '../http/cookies.ts';
import { addressOf, signedIn } from '../http/guards.ts';
import type { App, Call, Services } from '../http/services.ts';
import { packed } from '../packed.ts';
import { Problem } from '../problem.ts';
import { answers, answersNothing, bySignIn, Email, json, line } from './shapes.ts';

const GivenPassword = z.string().max(PASSWORD_LENGTH.most);
const NewPassword = GivenPassword.min(
  PASSWORD_LENGTH.least,
  packed(coded('short-password', { least: PASSWORD_LENGTH.least })),
);
export const LinkToken = z.string().max(200).describe('What follows # in the link');

export const open = { tags: ['Sign-in'], security: [] };
const SAMPLE = { email: 'ada@example.edu', password: 'your own long password', token: 'from your link' };
const SIGNED_IN = 'Signed in, with a cookie that lasts seven days';

export function addSignIn(app: App, services: Services): void {
  const { db, settings } = services;

  function requirePasswords(): void {
    if (!settings.hasPasswords) throw new Problem(403, coded('no-passwords'));
  }

  /** If the password is right, does `change` under the department's lock, and starts a session. */
  async function signIn(
    c: Call,
    { email, password }: { email: string; password: string },
    wrong: Problem,
    change?: (db: Sql) => Promise<unknown>,
  ) {
    requirePasswords();
    const account = await limitingTries(db, email, addressOf(c, settings), async () => {
      const opened = await accountOpenedBy(db.read, email, password);
      if (!opened) throw wrong;
      return opened;
    });
    const token = await db.write(account.department_id, async (inside) => {
      if (!(await stillExists(inside, account))) throw wrong;
      await change?.(inside);
      return startSession(inside, account.userId);
    });
    giveSession(c, settings, token);
    return c.body(null, 204);
  }

  app.openapi(
    createRoute({
      method: 'post',
      path: '/auth/sign-in',
      ...open,
      summary: 'Sign in',
      request: {
        body: json(z.strictObject({ email: Email, password: GivenPassword }), {
          email: SAMPLE.email,
          password: SAMPLE.password,
        }),
      },
      responses: answersNothing(SIGNED_IN),
    }),
    (c) => signIn(c, c.req.valid('json'), new Problem(401, coded('wrong-sign-in'))),
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/auth/sign-out',
      ...open,
      summary: 'Sign out. It works even while the database is out of reach',
      responses: answersNothing('Signed out'),
    }),
    async (c) => {
      await signOut(c, services);
      return c.body(null, 204);
    },
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/auth/link',
      ...open,
      summary: 'Whom a one-time link is for. This does not use it up',
      request: { body: json(z.strictObject({ token: LinkToken }), { token: SAMPLE.token }) },
      responses: answers(
        200,
        'Their address, or null if it sets the server up',
        z.object({ email: z.string().nullable() }),
      ),
    }),
    async (c) =>
      c.json({ email: (await holderOfLink(db.read, c.req.valid('json').token))?.email ?? null }, 200),
  );

  app.openapi(
    createRoute({
      method: 'post',
      path: '/auth/accept',
      ...open,
      summary: 'Use a one-time link to choose a password',
      request: {
        body: json(
          z.strictObject({
            token: LinkToken,
            password: NewPassword,
            setup: z
              .strictObject({ name: line(200), email: Email, department: line(200) })
              .optional()
              .describe('For the link that creates the first administrator'),
          }),
          { token: SAMPLE.token, password: SAMPLE.password },
        ),
      },
      responses: answersNothing(SIGNED_IN),
    }),
    async (c) => {
      const { token, password, setup } = c.req.valid('json');
      const invited = await holderOfLink(db.read, token);
      if (invited) requirePasswords();
      const hash = await hashPassword(password);
      const session = await db.write(invited?.department_id ?? WHOLE_SERVER, async (inside) => {
        // Again under the lock, for two who hold the same link.
        let person = await holderOfLink(inside, token);
        if (!person) {
          if (!setup) throw new Problem(400, coded('setup-missing'));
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
        await setPassword(inside, person.id, hash);
        return startSession(inside, person.id);
      });
      giveSession(c, settings, session);
      return c.body(null, 204);
    },
  );

  app.openapi(
    createRoute({
      method: 'put',
      path: '/v1/me/password',
      tags: open.tags,
      ...bySignIn,
      summary: 'Change your password, which signs you out everywhere else',
      request: {
        body: json(z.strictObject({ currentPassword: GivenPassword, newPassword: NewPassword }), {
          currentPassword: SAMPLE.password,
          newPassword: 'another long password',
        }),
      },
      responses: answersNothing(SIGNED_IN),
    }),
    async (c) => {
      const [{ id, email }, { currentPassword, newPassword }] = [signedIn(c), c.req.valid('json')];
      const hash = await hashPassword(newPassword);
      const wrong = new Problem(400, coded('wrong-password'));
      return signIn(c, { email, password: currentPassword }, wrong, async (inside) => {
        await setPassword(inside, id, hash);
        await inside.deleteFrom('sessions').where('user_id', '=', id).execute();
      });
    },
  );
}

import { expect, test } from 'vitest';
import { onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { run } from '../../cli-tui/test/run.ts';
import { Client, firstAdministrator, PASSWORD } from '../../server/test/client.ts';
import { envFor, started } from '../../server/test/hosts.ts';
import { freePort } from '../../server/test/processes.ts';
import { provider } from '../../server/test/provider.ts';
import { hasNoBrowser, textOf } from './pages.ts';
import { look, submit } from './screens.ts';
import { visitors } from './visitors.ts';

const verified = (email) => ({ email, email_verified: true });
const BUTTON = { name: 'Sign in with Example University' };

onEachDatabase((database) => {
  test.skipIf(hasNoBrowser)(
    'invited people, and nobody else, sign in through a real provider',
    { timeout: 400_000 },
    async () => {
      const port = String(await freePort());
      const url = `http://127.0.0.1:${port}`;
      const accounts = {
        ada: verified('Ada@example.edu'),
        tam: verified('tam@example.edu'),
        heir: verified('tam@example.edu'),
        student: verified('student@example.edu'),
        lan: { email: 'lan@example.edu' },
      };
      const env = {
        ...envFor(await database.place()),
        ...(await provider(url, accounts)),
        DITTOGRAPH_OIDC_NAME: 'Example University',
      };
      const server = await started(['serve', '--port', port], env);
      const admin = await firstAdministrator(server);
      const [tam, lan] = await Promise.all(
        ['Tam', 'Lan'].map((name) =>
          admin.post('/v1/people', { name: `${name} Teacher`, email: `${name}@example.edu` }),
        ),
      );
      const open = await visitors();
      async function signIn(login, link = url, button = 'Continue') {
        const page = await open(link);
        await page.getByRole('button', BUTTON).click();
        await submit(page, { Login: login }, button);
        return page;
      }
      async function expectRefused(page, words) {
        await textOf(page).toContain(words);
        expect((await page.request.get(`${url}/v1/me`)).status()).toBe(401);
        await page.context().close();
      }

      const page = await signIn('tam', `${url}/keys#kept`);
      await textOf(page, 'header').toContain('Tam Teacher');
      expect(page.url()).toBe(`${url}/keys#kept`);
      await expect(new Client(url).accept(tam.link)).rejects.toThrow('has been used');
      await page.goto(`${url}/account`);
      await textOf(page).toContain('no password here');

      const stranger = await signIn('student');
      await textOf(stranger).toContain('Nobody has invited');
      await look(stranger, 'sso-refused');
      // Its code has been used, and its cookie is gone.
      await stranger.reload();
      await expectRefused(stranger, 'Start again');
      await expectRefused(await signIn('heir'), 'Someone else signs in with your email address');
      await expectRefused(await signIn('lan'), 'did not confirm your email address');
      await expectRefused(await signIn('tam', lan.link), 'as someone else');
      await expectRefused(await signIn('tam', url, 'Cancel'), 'cancelled');

      // A link vouches where the provider does not, and from then on the provider's id is enough.
      await textOf(await signIn('lan', lan.link), 'header').toContain('Lan Teacher');
      accounts.lan.email = 'married@example.edu';
      await textOf(await signIn('lan'), 'header').toContain('Lan Teacher');
      await admin.call('DELETE', `/v1/people/${tam.person.id}`);
      await page.reload();
      await textOf(page).toContain('Or with a password');
      await look(page, 'sso-sign-in');
      await page.getByRole('button', BUTTON).click();
      await expectRefused(page, 'Nobody has invited');

      await server.stop();
      const mistaken = await started(['serve', '--port', port], {
        ...env,
        DITTOGRAPH_OIDC_CLIENT_SECRET: 'mistyped',
      });
      await expectRefused(await signIn('ada'), 'did not work');
      expect(mistaken.log()).toContain('invalid_client');
      await mistaken.stop();

      await started(['serve', '--port', port, '--passwords', 'off'], env);
      const { link } = await admin.post('/v1/people', { name: 'New', email: 'new@example.edu' });
      await expect(new Client(url).accept(link)).rejects.toThrow('takes no passwords');
      expect(
        await new Client(url).statusOf('POST', '/auth/sign-in', { email: admin.email, password: PASSWORD }),
      ).toBe(403);
      await textOf(await signIn('ada'), 'header').toContain('Ada Admin');
    },
  );
});

test('half a setting of single sign-on is refused', () => {
  expect(run(['serve', '--passwords', 'off']).stderr).toContain('needs all of');
  expect(run(['serve', '--oidc-client-id', 'x']).stderr).toContain('needs all of');
  expect(run(['serve', '--oidc-issuer', 'http://login.example.edu']).stderr).toContain('https address');
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { zipOf } from '../../../packages/ingest/src/testing/files.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { certificate } from '../../server/test/certificate.ts';
import { PASSWORD } from '../../server/test/client.ts';
import { envFor, started } from '../../server/test/hosts.ts';
import { freePort, until } from '../../server/test/processes.ts';
import { essay, hasNoBrowser, textOf } from './pages.ts';
import { follow, submit } from './screens.ts';
import { visitors } from './visitors.ts';

/** nginx with the manual's own settings, in front of several servers. Gives a function that reads its access log. */
async function nginx(port, servers) {
  const [folder, { cert, key }] = [folderWith(), certificate()];
  const site = /```nginx\n(.+?)```/s
    .exec(readFileSync(new URL('../../../docs/hosting.md', import.meta.url), 'utf8'))[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('/etc/ssl/dittograph.pem', cert)
    .replace('/etc/ssl/dittograph.key', key)
    .replace('127.0.0.1:8080', 'servers');
  const upstream = servers.map(({ url }) => `server ${new URL(url).host};`).join(' ');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {}
     http { access_log access; ${temporary.join(' ')} upstream servers { ${upstream} } ${site} }`,
  );
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'errors'], { stdio: 'inherit' });
  onTestFinished(async () => void (child.kill() && (await once(child, 'exit'))));
  await until(() => existsSync(join(folder, 'pid')));
  return () => decodeURIComponent(readFileSync(join(folder, 'access'), 'utf8'));
}

onEachDatabase((database) => {
  test.skipIf(hasNoBrowser || isMissing('nginx') || isMissing('openssl'))(
    "two servers work behind a real TLS proxy, whose log holds no student's name",
    { timeout: 400_000 },
    async () => {
      const [port, env] = [await freePort(), envFor(await database.place())];
      const url = `https://localhost:${port}`;
      const servers = await Promise.all(
        [1, 2].map(() => started(['serve', '--public-url', url, '--trust-proxy'], env)),
      );
      const accessLog = await nginx(port, servers);
      const page = await (await visitors({ ignoreHTTPSErrors: true }))(
        `${url}/welcome#${servers[0].setupToken}`,
      );
      await submit(
        page,
        { Department: 'History', 'Your name': 'Ada', Email: 'ada@example.edu', Password: PASSWORD },
        'Create the administrator',
      );
      await submit(page, { 'New assignment': 'Rivers' }, 'Create');
      expect(await page.context().cookies()).toMatchObject([
        { name: expect.stringMatching(/^__Host-/), secure: true, httpOnly: true },
      ]);

      const zip = await zipOf({
        'Mai Quillfeather_101_assignsubmission_file/mill.txt': essay('en-mill-dam.txt'),
        'Omar Haddad_102_assignsubmission_file/salmon.txt': essay('en-salmon.txt'),
      });
      // More than the one megabyte that nginx takes by default.
      const long = Buffer.from(essay('en-ferry.txt') + ' '.repeat(1_500_000));
      await page.locator('input[type=file]').setInputFiles([
        { name: 'Quillfeather and Haddad.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) },
        { name: 'Thistlewood.txt', mimeType: 'text/plain', buffer: long },
      ]);
      await textOf(page).toContain('3 submissions');
      const api = page.url().replace('/assignments/', '/v1/assignments/');
      const check = await (await page.request.post(`${api}/checks`)).json();
      const events = await page.request.get(`${url}/v1/jobs/${check.id}/events`);
      expect(await events.text()).toContain('"state":"done"');
      expect(events.headers()['strict-transport-security']).toContain('max-age');
      await follow(page, /review/i);
      await follow(page, /Quillfeather/);
      await textOf(page).toContain('Haddad');

      // A client cannot pass for many by forging the header that the proxy sets.
      const statuses = [];
      for (let i = 0; i < 11; i++) {
        const data = { email: 'ada@example.edu', password: 'wrong' };
        statuses.push(
          (
            await page.request.post(`${url}/auth/sign-in`, {
              data,
              headers: { 'X-Forwarded-For': `claimed-${i}` },
            })
          ).status(),
        );
      }
      expect(statuses).toEqual([...Array(10).fill(401), 429]);

      expect(accessLog()).toMatch(/POST \S+\/files HTTP/);
      for (const log of [accessLog(), ...servers.map(({ log }) => log())]) {
        expect(log).toContain('/v1/assignments');
        expect(log).not.toMatch(/Quillfeather|Haddad|Thistlewood/);
        expect(log).not.toContain(servers[0].setupToken);
      }
    },
  );
});

import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { CLI, run } from '../../cli-tui/test/run.ts';
import { Client, firstAdministrator } from './client.ts';
import { envFor, gate, started, tablesAt } from './hosts.ts';
import { until } from './processes.ts';

const { prose } = writer(5);
const running = (client, id) => until(async () => (await client.get(`/v1/jobs/${id}`)).state === 'running');

onEachDatabase((database) => {
  test('a job can be cancelled while it runs, and one that was accepted survives a crash', async () => {
    const [place, jobs] = [await database.place(), gate()];
    const first = await started(['serve'], { ...envFor(place), ...jobs.env });
    const teacher = await firstAdministrator(first);
    const [path, text] = [await teacher.assignment(), prose(100)];
    const handIn = (author) => teacher.post(`${path}/texts`, { name: 'a.txt', author, text });
    const an = await handIn('An');
    await running(teacher, an.jobId);
    const [bo, cy] = [await handIn('Bo'), await handIn('Cy')];
    expect([bo.jobId === an.jobId, bo.jobId === cy.jobId]).toEqual([false, true]);
    expect((await teacher.post(`/v1/jobs/${an.jobId}/cancel`)).state).toBe('cancelled');
    // The gate is still shut, so the next job can start only if the cancelled one was really ended.
    await running(teacher, bo.jobId);
    await first.stop('SIGKILL');

    const second = await started(['serve'], envFor(place));
    expect(second.setupToken).toBe('');
    const again = teacher.at(second.url);
    expect(await again.finished(bo.jobId)).toMatchObject({ state: 'done', attempts: 2 });
    expect((await again.get(`${path}/report/documents`)).items.map(({ score }) => score)).toEqual([1, 1]);
    expect((await again.get(`/v1/uploads/${an.id}`)).state).toBe('cancelled');
    expect((await again.get(`/v1/jobs/${an.jobId}`)).state).toBe('cancelled');
    expect(await again.statusOf('POST', `/v1/jobs/${bo.jobId}/cancel`)).toBe(409);
  });

  test('a stop finishes the upload and the job in hand', async () => {
    const [place, jobs] = [await database.place(), gate()];
    const server = await started(['serve'], { ...envFor(place), ...jobs.env });
    const teacher = await firstAdministrator(server);
    const path = await teacher.assignment();
    const { jobId } = await teacher.upload(path, { name: 'a.txt' }, prose(100));
    await running(teacher, jobId);
    const slow = request(`${server.url}${path}/files?name=b.txt`, {
      method: 'POST',
      headers: { ...teacher.headers, Expect: '100-continue' },
    });
    await once(slow, 'continue');
    const stopped = server.stop();
    await until(() =>
      teacher.get('/readyz').then(
        () => false,
        () => true,
      ),
    );
    jobs.open();
    const [answer] = await once(slow.end(prose(100)), 'response');
    expect([answer.resume().statusCode, await stopped]).toEqual([202, 0]);
    const [{ state }] = await execute(tablesAt(place), `select state from jobs where id = '${jobId}'`);
    expect(state).toMatch(/done|queued/);

    const again = teacher.at((await started(['serve'], envFor(place))).url);
    await again.checked(path);
    expect((await again.get(`${path}/report/documents`)).total).toBe(2);
  });
});

test('an upload that keeps ending the job is set aside, and a job that keeps ending fails', async () => {
  const data = folderWith();
  const server = await started(['serve', '--data', data, '--jobs', 'none']);
  const teacher = await firstAdministrator(server);
  const [path, other] = [await teacher.assignment(), await teacher.assignment()];
  const poison = await teacher.upload(path, { name: 'a.txt' }, prose(100));
  await teacher.upload(path, { name: 'b.txt' }, prose(100));
  const doomed = await teacher.post(`${other}/checks`);
  await execute(
    join(data, 'dittograph.db'),
    `update uploads set crashes = 2 where id = '${poison.id}'`,
    `update jobs set attempt = 5 where id = '${doomed.id}'`,
  );
  await started(['worker', '--data', data]);
  await teacher.checked(path);
  expect(await teacher.get(`/v1/uploads/${poison.id}`)).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('Send it again'),
  });
  expect((await teacher.get(path)).submissions).toBe(1);
  expect(await teacher.finished(doomed.id)).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('several times'),
  });
});

test('the settings hold: a private folder, a public URL, a rate, a metrics token, and a way back in', async () => {
  const data = join(folderWith(), 'data');
  const server = await started(
    ['serve', '--data', data, '--rate-limit', '5', '--public-url', 'https://dittograph.example.edu'],
    {
      DITTOGRAPH_METRICS_TOKEN: 'scraper',
    },
  );
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const admin = await firstAdministrator(server);
  expect(admin.headers.Cookie).toMatch(/^__Host-/);
  for (const name of ['', ...readdirSync(data)])
    expect(statSync(join(data, name)).mode & 0o077, name).toBe(0);
  expect(await new Client(server.url, { Authorization: 'Bearer scraper' }).statusOf('GET', '/metrics')).toBe(
    200,
  );

  const { stdout } = run(['reset-access', 'Ada@example.edu', '--data', data]);
  expect(await admin.statusOf('GET', '/v1/me')).toBe(401);
  await admin.accept(stdout.trim().split('#')[1]);
  const answers = await Promise.all([1, 2, 3, 4, 5, 6].map(() => admin.send('GET', '/v1/me')));
  const refused = answers.find(({ status }) => status === 429);
  expect([refused.body.detail, refused.headers.has('Retry-After')]).toEqual([
    'The limit is 5 requests a minute.',
    true,
  ]);

  const taken = run(['serve', '--data', data, '--port', new URL(server.url).port]);
  expect([taken.status, taken.stderr]).toEqual([1, expect.stringContaining('in use')]);
});

test('a wrong place gets a clear error that holds no password', () => {
  const damaged = run([
    'serve',
    '--data',
    folderWith({ 'dittograph.db': 'This is no database. '.repeat(50) }),
  ]);
  expect([damaged.status, damaged.stderr]).toEqual([
    1,
    expect.stringMatching(/^dittograph: Cannot use .*damaged/),
  ]);
  const { status, stderr } = run(['worker'], { env: { DATABASE_URL: 'mysql://user:hunter2@localhost/x' } });
  expect([status, stderr.includes('hunter2'), stderr.includes('postgres://')]).toEqual([1, false, true]);
});

test("the command loads none of the server's libraries until it serves", () => {
  const loaded = new Set([CLI]);
  const libraries = [];
  for (const file of loaded) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(/^import (?:.* from )?"(.+)";$/gm))
      name.startsWith('.') ? loaded.add(join(CLI, '..', name)) : libraries.push(name);
  }
  expect(libraries).toContain('commander');
  expect(
    libraries.filter((name) => /hono|better-auth|pg|kysely|pino|prom-client|zod|libsql|piscina/.test(name)),
  ).toEqual([]);
});

test('resetting access in the wrong folder says so, and makes no database there', () => {
  const folder = folderWith();
  const { stderr } = run(['reset-access', 'ada@example.edu', '--data', folder]);
  expect(stderr).toContain(`There is no database in ${folder}.`);
  expect(readdirSync(folder)).toEqual([]);
});

test('a purge of a large SQLite file succeeds while the server goes on writing', async () => {
  const data = folderWith();
  const teacher = await firstAdministrator(await started(['serve', '--data', data], {}));
  const ids = await teacher.handIn(await teacher.assignment(), { An: prose(100), Bo: prose(100) });
  await execute(
    join(data, 'dittograph.db'),
    `create table padding as with recursive n (i) as (select 1 union all select i + 1 from n where i < 250)
     select zeroblob(1000000) from n`,
  );
  for (const id of Object.values(ids)) {
    const purge = await teacher.call('DELETE', `/v1/submissions/${id}`);
    const ended = await until(async () => {
      await teacher.assignment();
      const job = await teacher.get(`/v1/jobs/${purge.id}`);
      return job.finishedAt && job;
    });
    expect(ended).toMatchObject({ state: 'done', attempts: 1 });
  }
});

import { expect, test } from 'vitest';
import { onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { Client } from './client.ts';
import { sharedServer } from './hosts.ts';

const { prose } = writer(26);
const VALIDATOR = /Too (small|big)|Invalid|expected|received|Unrecognized|[<>]=/;

onEachDatabase((database) => {
  const host = sharedServer(database, ['--jobs', 'check']);

  async function operations() {
    const { paths } = await host.operator.get('/openapi.json');
    return Object.entries(paths).flatMap(([route, methods]) =>
      Object.entries(methods).map(([method, { requestBody, parameters = [] }]) => ({
        method: method.toUpperCase(),
        route,
        parameters,
        body: requestBody?.content['application/json'],
      })),
    );
  }

  test("no wrong value of any field is answered in the validator's words", async () => {
    const head = await host.operator.addDepartment();
    expect((await head.send('PATCH', '/v1/department', { retentionDays: '30 days' })).body).toMatchObject({
      detail: 'retentionDays: Give a number, in digits alone.',
      errors: [{ field: 'retentionDays', detail: 'Give a number, in digits alone.' }],
    });
    const details = new Set<string>();
    for (const { method, route, parameters, body } of await operations()) {
      if (route === '/auth/sign-out') continue;
      const url = route.replace(/{\w+}/g, 'x');
      const names = parameters.filter((each) => each.in === 'query').map(({ name }) => name);
      for (const value of ['', '30 days', 'x'.repeat(3000), -1, 0.5, 1e15, null, [], {}]) {
        const query = new URLSearchParams(names.map((name) => [name, String(value).slice(0, 1200)]));
        const fields = Object.keys(body?.schema.properties ?? {}).map((name) => [name, value]);
        const answer = await head.send(
          method,
          `${url}?${query}`,
          body && { ...Object.fromEntries(fields), extra: 1 },
        );
        if (answer.status === 400)
          for (const { detail } of answer.body.errors ?? [answer.body]) details.add(detail);
      }
    }
    expect(details.size).toBeGreaterThan(20);
    expect([...details].filter((detail) => VALIDATOR.test(detail))).toEqual([]);
  });

  test("every sample on the API's page is well formed, and those that need no other id work as they are", async () => {
    const head = await host.operator.addDepartment();
    const path = await head.assignment();
    await head.handIn(path, { An: prose(100), Bo: prose(100) });
    for (const { method, route, body } of (await operations()).filter((each) => each.body)) {
      const url = route.replace('/v1/assignments/{id}', path).replace(/{\w+}/g, 'x');
      const { status, body: answer } = await head.at(head.url).send(method, url, body.example);
      expect([body.example === undefined, answer.errors], route).toEqual([false, undefined]);
      if (
        /^\/v1\/(compare|keys|people|department|assignments(\/{id}(\/(texts|maps|exports))?)?)$/.test(route)
      )
        expect(status, route).toBeLessThan(300);
    }
    await head.checked(path);
    expect((await head.get(`${path}/report/documents`)).items.map(({ author }) => author)).toContain(
      'Mai Trần',
    );
  });

  test('a browser gets a page for every error, and a program gets JSON', async () => {
    const browser = new Client(host.server.url, { Accept: 'text/html,application/xhtml+xml,*/*;q=0.8' });
    for (const [route, status, words] of [
      ['/login', 404, 'There is no such page'],
      ['/v1/assignments/x/exports/report.html', 401, 'You are not signed in'],
    ])
      expect(await browser.send('GET', route)).toMatchObject({
        status,
        text: expect.stringMatching(`<!doctype html>[^]*${words}`),
      });
    expect((await new Client(host.server.url).send('GET', '/login')).body.status).toBe(404);
  });

  test('a query in a header means what it would in the URL, encoded or not', async () => {
    const head = await host.operator.addDepartment();
    const path = await head.assignment();
    const queries = [
      String(new URLSearchParams({ name: 'a#1 & b.txt', author: 'ليلى حسن' })),
      Buffer.from('name=bài.txt&author=Mai Trần').toString('latin1'),
    ];
    for (const query of queries)
      await head.call('POST', `${path}/files?role=submission`, Buffer.from(prose(100)), {
        'Dittograph-Query': query,
      });
    await head.checked(path);
    const { items } = await head.get(`${path}/submissions`);
    expect(items.map(({ name, author }) => `${name} ${author}`).sort()).toEqual([
      'a#1 & b.txt ليلى حسن',
      'bài.txt Mai Trần',
    ]);
  });
});

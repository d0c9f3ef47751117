import { randomUUID } from 'node:crypto';
import { connect, tableNames } from '@dittograph/archive';
import { expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { run } from '../../cli-tui/test/run.ts';
import { Client, PASSWORD } from './client.ts';
import { envFor, sharedServer } from './hosts.ts';

const { prose } = writer(22);
const address = () => `${randomUUID()}@example.edu`;

onEachDatabase((database) => {
  const host = sharedServer(database);
  const nobody = (headers = {}) => new Client(host.server.url, headers);
  const signIn = (email, password = PASSWORD) =>
    nobody().statusOf('POST', '/auth/sign-in', { email, password });
  const audited = async (head) => JSON.stringify(await head.get('/v1/audit'));

  test('nothing in the database opens a session, and a session ends with its seven days', async () => {
    const head = await host.operator.addDepartment();
    const [name, token] = head.headers.Cookie.split('=');
    const db = await connect(host.tables);
    const tables = await tableNames(db).finally(() => db.destroy());
    for (const table of tables)
      expect(JSON.stringify(await execute(host.tables, `select * from "${table}"`)), table).not.toContain(
        token,
      );
    const [{ digest }] = await execute(
      host.tables,
      `select digest from sessions where user_id = '${head.id}'`,
    );
    expect(await nobody({ Cookie: `${name}=${digest}` }).statusOf('GET', '/v1/me')).toBe(401);

    expect(await head.statusOf('GET', '/v1/me')).toBe(200);
    await execute(host.tables, `update sessions set expires_at = '2001' where user_id = '${head.id}'`);
    expect(await head.statusOf('GET', '/v1/me')).toBe(401);
  });

  test('a key does only what its scope allows, on every route, and only until it expires', async () => {
    const head = await host.operator.addDepartment();
    const [upload, read] = [
      await head.withKey({ scope: 'upload', expiresInDays: 30 }),
      await head.withKey({ scope: 'read' }),
    ];
    const [path, text] = [await upload.assignment(), prose(100)];
    const sent = await upload.upload(path, { name: 'a.txt', author: 'An' }, text);
    await upload.checked(path);
    expect((await upload.get(`/v1/uploads/${sent.id}`)).state).toBe('read');
    expect((await read.get(`${path}/report`)).documents[0].text).toBe(text);

    const { paths } = await nobody().get('/openapi.json');
    const routes = Object.entries(paths).flatMap(([route, methods]) =>
      route.startsWith('/v1/') ? Object.keys(methods).map((method) => [method.toUpperCase(), route]) : [],
    );
    async function openTo(client) {
      const open = [];
      for (const [method, route] of routes)
        if (!/scope is/.test((await client.send(method, route.replace(/{\w+}/g, 'x'))).text))
          open.push(`${method} ${route}`);
      return open;
    }
    expect((await openTo(read)).filter((route) => !route.startsWith('GET'))).toEqual(['POST /v1/compare']);
    const uploading = await openTo(upload);
    expect(uploading).toHaveLength(9);
    expect(uploading.join()).not.toMatch(/report|verdict|submission|student|export|map|DELETE|PATCH/);
    expect(await upload.statusOf('GET', '/v1/nothing')).toBe(404);

    const { items } = await head.get('/v1/keys');
    const { expiresAt, createdAt } = items.find(({ id }) => id === upload.id);
    expect((Date.parse(expiresAt) - Date.parse(createdAt)) / 86_400_000).toBeCloseTo(30);
    await execute(
      host.tables,
      `update api_keys set expires_at = '2001-01-01T00:00:00.000Z' where id = '${upload.id}'`,
    );
    expect((await upload.send('GET', path)).body).toMatchObject({
      status: 401,
      detail: expect.stringContaining('expired'),
    });
    expect(await head.post('/v1/keys', { name: 'As before' })).toMatchObject({
      scope: 'full',
      expiresAt: null,
    });
  });

  test('a co-teacher works on one assignment, sees its students by name, and cannot delete or share it', async () => {
    const head = await host.operator.addDepartment();
    const [owner, helper, third] = [
      await head.invite(),
      await head.invite('Hai Helper'),
      await head.invite(),
    ];
    const [shared, kept, own, text] = [
      await owner.assignment(),
      await owner.assignment(),
      await helper.assignment(),
      prose(120),
    ];
    await owner.handIn(shared, { 'Mai Shared': text });
    await helper.handIn(own, { 'Omar Own': text });
    const key = await helper.withKey();
    const seen = async () => [
      await helper.statusOf('GET', shared),
      await key.statusOf('GET', `${shared}/report`),
      (await helper.get('/v1/assignments')).total,
      ...(await Promise.all(
        ['report', 'report/pairs'].map(async (part) =>
          (await helper.send('GET', `${own}/${part}`)).text.includes('Mai Shared'),
        ),
      )),
    ];
    expect(await seen()).toEqual([404, 404, 1, false, false]);

    const add = (client, { email }) => client.statusOf('POST', `${shared}/teachers`, { email });
    expect([
      await add(owner, host.operator),
      await add(owner, owner),
      await add(await owner.withKey(), helper),
    ]).toEqual([422, 409, 403]);
    expect([await add(owner, helper), await add(owner, helper)]).toEqual([201, 201]);
    expect((await owner.get(`${shared}/teachers`)).items).toEqual([
      { id: helper.id, name: 'Hai Helper', email: helper.email },
    ]);
    expect(await seen()).toEqual([200, 200, 2, true, true]);
    const ids = await helper.handIn(shared, { Bo: prose(100) });
    await helper.call('PUT', `${shared}/verdicts`, { a: ids.Bo, decision: 'dismissed' });
    expect([
      await helper.statusOf('GET', kept),
      await helper.statusOf('DELETE', shared),
      await add(helper, third),
    ]).toEqual([404, 403, 403]);

    await add(head, third);
    expect(await helper.statusOf('DELETE', `${shared}/teachers/${third.id}`)).toBe(403);
    await third.call('DELETE', `${shared}/teachers/${third.id}`);
    await owner.call('DELETE', `${shared}/teachers/${helper.id}`);
    expect(await seen()).toEqual([404, 404, 1, false, false]);
    expect((await owner.get(`${shared}/verdicts`)).items).toMatchObject([{ decidedBy: helper.email }]);
    expect(await audited(head)).toContain(`removed the co-teacher ${helper.email}`);
  });

  test("an administrator changes a person's name, address and role, and one administrator is always left", async () => {
    const head = await host.operator.addDepartment();
    const [teacher, email] = [await head.invite(), address()];
    const change = (client, { id }, fields) => client.statusOf('PATCH', `/v1/people/${id}`, fields);
    expect(await change(teacher, teacher, { role: 'administrator' })).toBe(403);
    expect(await change(head, teacher, { email: host.operator.email })).toBe(409);
    expect(
      await change(head, teacher, { name: 'Tâm', email: email.toUpperCase(), role: 'administrator' }),
    ).toBe(200);
    expect(await teacher.get('/v1/me')).toMatchObject({ name: 'Tâm', email, role: 'administrator' });
    expect([await signIn(teacher.email), await signIn(email)]).toEqual([401, 204]);
    expect(await audited(head)).toContain('role from teacher to administrator');

    expect([
      await change(head, head, { name: 'Dana' }),
      await change(head, head, { role: 'teacher' }),
    ]).toEqual([200, 409]);
    const both = await Promise.all([
      change(head, teacher, { role: 'teacher' }),
      change(teacher, head, { role: 'teacher' }),
    ]);
    expect(both.sort()).toEqual([200, 403]);
    expect(
      await change(await host.operator.invite('Deputy', 'administrator'), host.operator, {
        email: address(),
      }),
    ).toBe(403);

    const mistyped = await host.operator.post('/v1/people', { name: 'Lan', email: address() });
    await change(host.operator, mistyped.person, { email: address() });
    await expect(nobody().accept(mistyped.link)).rejects.toThrow('expired');
  });

  test('the operator lists departments and replaces a lost link, but cannot open a department that is in use', async () => {
    const administrator = { name: 'Dana', email: address() };
    const lost = await host.operator.post('/v1/departments', { name: 'Astronomy', administrator });
    const listed = async () =>
      (await host.operator.get('/v1/departments')).items.find(({ name }) => name === 'Astronomy');
    const { id, ...department } = await listed();
    expect(department).toMatchObject({ administrators: [administrator], isInUse: false });
    const again = () => host.operator.post(`/v1/departments/${id}/invitation`, administrator);
    const { link } = await again();
    await expect(nobody().accept(lost.link)).rejects.toThrow('expired');
    const head = await nobody().accept(link);
    expect([(await listed()).isInUse, await head.statusOf('GET', '/v1/departments')]).toEqual([true, 403]);
    await expect(again()).rejects.toThrow('in use');

    await head.assignment();
    run(['reset-access', head.email], { env: envFor(host.tables) });
    await expect(again()).rejects.toThrow('in use');
  });

  test('a reset lifts the lock on wrong passwords, from the command line and from the app', async () => {
    const head = await host.operator.addDepartment();
    const teacher = await head.invite();
    const resets = new Map([
      [teacher, async () => (await head.post(`/v1/people/${teacher.id}/reset`)).link],
      [
        head,
        () =>
          run(['reset-access', head.email], { env: envFor(host.tables) })
            .stdout.trim()
            .split('\n')
            .at(-1),
      ],
    ]);
    for (const [{ email }, reset] of resets) {
      await Promise.all(Array.from({ length: 10 }, () => signIn(email, 'wrong')));
      expect(await signIn(email)).toBe(429);
      await nobody().accept(await reset());
      expect(await signIn(email)).toBe(204);
    }
  });
});

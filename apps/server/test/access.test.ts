import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { Client, PASSWORD } from './client.ts';
import { sharedServer } from './hosts.ts';
import { receiver } from './receiver.ts';

const { prose } = writer(3);
const course = await receiver(undefined, afterAll);

onEachDatabase((database) => {
  const host = sharedServer(database, [
    '--max-upload',
    '2',
    '--trust-proxy',
    '--webhook-origins',
    course.origin,
  ]);
  const nobody = (headers = {}) => new Client(host.server.url, headers);

  test('every route refuses nobody, and hides its ids from another department and another teacher', async () => {
    const head = await host.operator.addDepartment();
    const [owner, colleague] = await Promise.all([head.invite(), head.invite()]);
    const [path, text] = [await owner.assignment({ title: 'Private title' }), prose(100)];
    const { An, Bo } = await owner.handIn(path, { An: text, Bo: text });
    const upload = await owner.post(`${path}/texts`, { name: 'c.txt', text: prose(100) });
    const map = await owner.post(`${path}/maps`, {});
    await Promise.all([owner.checked(path), owner.finished(map.id)]);
    const ids = {
      assignments: path.split('/').at(-1),
      submissions: An,
      uploads: upload.id,
      jobs: map.id,
      students: (await owner.get(`${path}/students`)).items[0].id,
      people: owner.id,
      keys: (await owner.withKey()).id,
      webhooks: (await owner.post('/v1/webhooks', { url: course.origin })).id,
    };
    const bodies = {
      'post /v1/assignments': { title: 'Mine' },
      'patch /v1/assignments/{id}': { title: 'Renamed' },
      'post /v1/assignments/{id}/files': Buffer.from(text),
      'post /v1/assignments/{id}/texts': { name: 'x', text },
      'post /v1/assignments/{id}/exports': { what: 'print' },
      'post /v1/assignments/{id}/maps': {},
      'put /v1/assignments/{id}/verdicts': { a: An, decision: 'dismissed' },
      'put /v1/assignments/{id}/set-aside': { a: An, reason: 'cited' },
      'patch /v1/assignments/{id}/submissions': { submittedAt: '2024-06-30' },
      'post /v1/assignments/{id}/answers': { answers: [] },
      'patch /v1/submissions/{id}': { submittedAt: '2024-06-30' },
      'put /v1/submissions/{id}/student': { author: 'x' },
      'post /v1/students/{id}/join': { studentId: 'x' },
      'post /v1/compare': { a: 'one', b: 'two' },
      'patch /v1/department': { name: 'History' },
      'post /v1/people': { name: 'x', email: 'taken@example.edu' },
      'post /v1/departments': { name: 'x', administrator: { name: 'x', email: 'taken@example.edu' } },
      'patch /v1/departments/{id}': { quotaMegabytes: null },
      'post /v1/departments/{id}/invitation': { name: 'x', email: 'taken@example.edu' },
      'patch /v1/people/{id}': { name: 'x' },
      'post /v1/assignments/{id}/teachers': { email: colleague.email },
      'post /v1/webhooks': { url: `${course.origin}/outsider` },
      'post /v1/keys': { name: 'x' },
      'put /v1/me/password': { currentPassword: 'wrong', newPassword: PASSWORD },
    };
    const { openapi, paths } = await nobody().get('/openapi.json');
    const routes = Object.entries(paths)
      .filter(([route]) => route.startsWith('/v1/'))
      .flatMap(([route, methods]) =>
        Object.entries(methods).map(([method, operation]) => ({ method, route, operation })),
      );
    expect([openapi, routes.length > 30]).toEqual(['3.1.0', true]);

    const outsiders = {
      'another department': host.operator,
      'its key': await host.operator.withKey(),
      'another teacher': colleague,
      'their key': await colleague.withKey(),
    };
    const ask = (client, { method, route }, id = ids[route.split('/')[2]] ?? 'none') => {
      const url = route
        .replace('{id}', id)
        .replace('{person}', owner.id)
        .replace('{a}', An)
        .replace('{b}', Bo)
        .replace('{file}', 'report.json')
        .replace(/files$/, 'files?name=x');
      return client.send(method.toUpperCase(), url, bodies[`${method} ${route}`]);
    };
    for (const each of routes) {
      const name = `${each.method} ${each.route}`;
      expect(name in bodies, `a body for ${name}`).toBe('requestBody' in each.operation);
      for (const client of [nobody(), nobody({ Authorization: 'Bearer dg_wrong' })]) {
        const { status, headers } = await ask(client, each);
        expect([status, headers.get('Content-Type')], name).toEqual([401, 'application/problem+json']);
      }
      for (const [who, client] of Object.entries(outsiders)) {
        const answer = await ask(client, each);
        expect(answer.status, `${name} as ${who}`).toBeLessThan(500);
        for (const secret of [...Object.values(ids), 'Private title', owner.email])
          expect(answer.text, `${name} as ${who}`).not.toContain(secret);
        if (!each.route.includes('{id}')) continue;
        const unknown = await ask(client, each, randomUUID());
        const isForbidden = /^\/v1\/(people|departments)/.test(each.route)
          ? client !== host.operator
          : each.operation.security !== undefined && who.endsWith('key');
        expect([answer.status, answer.text], `${name} as ${who}`).toEqual([
          isForbidden ? 403 : 404,
          unknown.text,
        ]);
      }
    }
    for (const route of ['/v1/people', '/v1/audit', '/metrics'])
      expect(await colleague.statusOf('GET', route)).toBe(403);
    expect(await colleague.statusOf('PATCH', '/v1/department', { retentionDays: 1 })).toBe(403);
    expect(await colleague.statusOf('POST', '/v1/people', bodies['post /v1/people'])).toBe(403);
    expect(await head.statusOf('POST', '/v1/departments', bodies['post /v1/departments'])).toBe(403);

    // The same requests do work for the owner, and nothing was changed.
    for (const each of routes.filter(({ method, route }) => method === 'get' && route.includes('{id}')))
      expect((await ask(owner, each)).status, each.route).toBe(200);
    expect(await owner.get(path)).toMatchObject({
      title: 'Private title',
      submissions: 3,
      report: { isCurrent: true },
    });
  });

  test('a link works once, and there is no other way in', async () => {
    const setup = { name: 'Eve', email: 'eve@example.edu', department: 'Mine' };
    await expect(nobody().accept(host.server.setupToken, setup)).rejects.toThrow('has been used');
    for (const route of ['/api/auth/sign-up/email', '/auth/sign-up/email'])
      expect(await nobody().statusOf('POST', route, { ...setup, password: PASSWORD })).toBe(404);

    const invite = (email) => host.operator.post('/v1/people', { name: 'Tam', email });
    const [{ link }, expired] = [await invite('Tam@Example.edu'), await invite('late@example.edu')];
    await expect(invite('tam@example.edu')).rejects.toThrow('already has an account');
    const token = link.split('#')[1];
    expect(await nobody().post('/auth/link', { token })).toEqual({ email: 'tam@example.edu' });
    expect(await nobody().statusOf('POST', '/auth/accept', { token, password: 'short' })).toBe(400);
    const tries = await Promise.allSettled([nobody().accept(link), nobody().accept(link)]);
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await execute(host.tables, `update links set expires_at = '2001' where user_id = '${expired.person.id}'`);
    await expect(nobody().accept(expired.link)).rejects.toThrow('expired');
  });

  test('keys are stored hashed, and revoking, resetting and removing take effect at once', async () => {
    const head = await host.operator.addDepartment();
    const teacher = await head.invite();
    const path = await teacher.assignment();
    const [revoked, kept] = [await teacher.withKey(), await teacher.withKey()];
    const secret = kept.headers.Authorization.slice(-30);
    expect(
      JSON.stringify([await execute(host.tables, 'select * from api_keys'), await head.get('/v1/keys')]),
    ).not.toContain(secret);
    await head.call('DELETE', `/v1/keys/${revoked.id}`);
    const statuses = (...clients) => Promise.all(clients.map((client) => client.statusOf('GET', path)));
    expect(await statuses(revoked, kept, teacher)).toEqual([401, 200, 200]);

    const { link } = await head.post(`/v1/people/${teacher.id}/reset`);
    expect(await statuses(kept, teacher)).toEqual([401, 401]);
    expect(
      await nobody().statusOf('POST', '/auth/sign-in', { email: teacher.email, password: PASSWORD }),
    ).toBe(401);
    await teacher.accept(link);
    const elsewhere = teacher.at(teacher.url);
    await teacher.call('PUT', '/v1/me/password', { currentPassword: PASSWORD, newPassword: `${PASSWORD} 2` });
    expect(await statuses(teacher, elsewhere)).toEqual([200, 401]);

    await head.call('DELETE', `/v1/people/${teacher.id}`);
    expect(await statuses(teacher)).toEqual([401]);
    expect((await head.get(path)).owner.id).toBe(head.id);
    expect(await head.statusOf('DELETE', `/v1/people/${head.id}`)).toBe(409);
    const deputy = await host.operator.invite('Deputy', 'administrator');
    expect(await deputy.statusOf('POST', `/v1/people/${host.operator.id}/reset`)).toBe(403);
    const stolen = head.at(head.url);
    await head.post('/auth/sign-out');
    expect(await statuses(stolen)).toEqual([401]);
  });

  test('wrong passwords are limited, without locking the owner out', async () => {
    const { email } = await host.operator.invite();
    const signIn = (password, address) =>
      nobody({ 'X-Forwarded-For': address }).send('POST', '/auth/sign-in', { email, password });
    const tries = await Promise.all(
      Array.from({ length: 12 }, (_, i) => signIn('wrong', `claimed-${i}, proxied-one`)),
    );
    expect(tries.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
    const refused = await signIn(PASSWORD, 'proxied-one');
    expect([refused.status, Number(refused.headers.get('Retry-After')) > 0]).toEqual([429, true]);
    const { status, headers } = await signIn(PASSWORD, 'proxied-two');
    expect([status, headers.get('Set-Cookie')]).toEqual([
      204,
      expect.stringMatching(/HttpOnly; SameSite=Lax/),
    ]);
  });

  test('bad requests get a problem that says what is wrong, and store nothing', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const streamOf = (megabytes) =>
      ReadableStream.from(Array(16 * megabytes).fill(Buffer.alloc(2 ** 16, ' ')));
    const asJson = { 'Content-Type': 'application/json' };
    const cases = [
      [400, 'title', '/v1/assignments', { title: 'a\0b' }],
      [400, 'mapp', '/v1/assignments', { title: 'a', settings: { mapp: false } }],
      [400, 'JSON', '/v1/assignments', Buffer.from('{'), asJson],
      [400, 'name', `${path}/files`, Buffer.from('x')],
      [400, 'id', '/v1/assignments/%00/checks'],
      [400, 'submittedAt', `${path}/texts`, { name: 'a', text: 'b', submittedAt: '2026-02-30T10:00:00Z' }],
      [403, 'another site', '/v1/assignments', { title: 'a' }, { 'Sec-Fetch-Site': 'same-site' }],
      [403, 'another site', `${path}/checks`, undefined, { Origin: 'http://students.example.edu' }],
      [404, 'route', '/v1/nothing'],
      [413, '2 MB', `${path}/files?name=a`, Buffer.alloc(2 ** 21 + 1)],
      [413, '2 MB', `${path}/files?name=a`, streamOf(3)],
      [413, 'bytes', '/v1/compare', streamOf(9), asJson],
      [
        415,
        'data-binary',
        `${path}/files?name=a`,
        Buffer.from('x'),
        { 'Content-Type': 'multipart/form-data; boundary=x' },
      ],
    ];
    for (const [status, words, ...request] of cases)
      expect((await teacher.send('POST', ...request)).body, words).toMatchObject({
        status,
        detail: expect.stringContaining(words),
      });
    expect(await teacher.get(path)).toMatchObject({ submissions: 0, job: null });
    expect(await execute(host.tables, 'select position from upload_chunks')).toEqual([]);
  });

  test('health, metrics and the pages are served, with security headers', async () => {
    for (const route of [
      '/healthz',
      '/readyz',
      '/',
      '/assignments/x/review',
      '/docs',
      '/docs/swagger-ui-bundle.js',
    ]) {
      const { status, headers } = await nobody().send('GET', route);
      expect([status, headers.get('X-Content-Type-Options'), headers.get('Cache-Control')], route).toEqual([
        200,
        'nosniff',
        'no-store',
      ]);
      expect(headers.get('Content-Security-Policy')).toContain("default-src 'self'");
    }
    expect(await nobody().statusOf('GET', '/docs/..%2fcli.js')).toBe(404);
    expect(await nobody().statusOf('GET', '/metrics')).toBe(401);
    const metrics = await host.operator.get('/metrics');
    expect(metrics).toContain(
      'dittograph_request_seconds_count{method="GET",route="/readyz",status="200"} 1',
    );
    expect(metrics).toContain('dittograph_jobs{kind="check",state="failed"} 0');
  });
});

import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { firstAdministrator } from './client.ts';
import { envFor, started, tablesAt } from './hosts.ts';
import { until } from './processes.ts';
import { receiver } from './receiver.ts';

const { prose } = writer(24);
const allowing = (...receivers) => [
  'serve',
  '--webhook-origins',
  receivers.map(({ origin }) => origin).join(),
];
const latest = async (client, { id }) => (await client.get(`/v1/webhooks/${id}/deliveries`)).items[0];
const tried = (client, webhook) =>
  until(async () => {
    const delivery = await latest(client, webhook);
    return delivery?.outcome && delivery;
  });

onEachDatabase((database) => {
  test('two servers announce a report once, signed, to those who may see it, and try again after a failure', async () => {
    let failures = 1;
    const course = await receiver(({ path }, response) =>
      response.writeHead(path === '/owner' && failures-- > 0 ? 500 : 204).end(),
    );
    const env = envFor(await database.place());
    const [one] = await Promise.all([1, 2].map(() => started(allowing(course), env)));
    const admin = await firstAdministrator(one);
    const people = {
      admin,
      owner: await admin.invite(),
      helper: await admin.invite(),
      colleague: await admin.invite(),
      stranger: await admin.addDepartment(),
    };
    const webhooks = {};
    for (const [name, client] of Object.entries(people))
      webhooks[name] = await client.post('/v1/webhooks', { url: `${course.origin}/${name}` });
    const { owner, helper, colleague } = people;
    const path = await owner.assignment({ title: 'Private title' });
    await owner.post(`${path}/teachers`, { email: helper.email });
    const { jobId } = await owner.upload(path, { name: 'a.txt', author: 'Mai' }, prose(100));

    await until(async () => (await latest(owner, webhooks.owner))?.state === 'delivered');
    expect(course.messages.map(({ path }) => path).sort()).toEqual(['/admin', '/helper', '/owner', '/owner']);
    for (const { path: to, body, headers } of course.messages) {
      expect(new Webhook(webhooks[to.slice(1)].secret).verify(body, headers)).toEqual({
        type: 'report.ready',
        timestamp: expect.any(String),
        data: { assignmentId: path.split('/').at(-1), jobId },
      });
      expect(() => new Webhook(webhooks.stranger.secret).verify(body, headers)).toThrow();
    }
    const { id, attempts } = await latest(owner, webhooks.owner);
    expect([attempts, course.messages.filter(({ headers }) => headers['webhook-id'] === id).length]).toEqual([
      2, 2,
    ]);
    expect(JSON.stringify(await admin.get('/v1/webhooks'))).not.toContain('whsec');
    expect(await colleague.statusOf('DELETE', `/v1/webhooks/${webhooks.owner.id}`)).toBe(404);
    await admin.post(`/v1/people/${owner.id}/reset`);
    expect((await admin.get('/v1/webhooks')).total).toBe(3);
  });

  test('nothing goes to an address that the operator does not allow, by spelling, redirect or an older list', async () => {
    const forbidden = await receiver();
    const course = await receiver((_, response) =>
      response.writeHead(307, { Location: forbidden.origin }).end(),
    );
    const dropped = await receiver();
    const place = await database.place();
    const first = await started(allowing(course, dropped), envFor(place));
    let admin = await firstAdministrator(first);
    const [allowedHost, forbiddenHost] = [course, forbidden].map(({ origin }) => new URL(origin).host);
    for (const url of [
      forbidden.origin,
      `http://${allowedHost}@${forbiddenHost}/`,
      `http://${forbiddenHost}\\@${allowedHost}/`,
      `${forbidden.origin}/#${course.origin}`,
      `http://name:password@${allowedHost}/`,
      `https://${allowedHost}/`,
      `blob:${course.origin}/x`,
    ])
      expect([400, 422], url).toContain(await admin.statusOf('POST', '/v1/webhooks', { url }));
    const [redirected, old] = await Promise.all(
      [course, dropped].map(({ origin }) => admin.post('/v1/webhooks', { url: origin })),
    );
    expect(await admin.statusOf('POST', '/v1/webhooks', { url: course.origin })).toBe(409);
    await first.stop();

    // With no list, nothing is allowed, and messages wait for a server that has one.
    admin = admin.at((await started(['serve'], envFor(place))).url);
    expect(await admin.statusOf('POST', '/v1/webhooks', { url: `${course.origin}/new` })).toBe(422);
    for (const { id } of [redirected, old]) await admin.post(`/v1/webhooks/${id}/test`);
    await execute(
      tablesAt(place),
      `update deliveries set attempts = 8 where webhook_id = '${redirected.id}'`,
    );
    await started(allowing(course), envFor(place));
    expect(await tried(admin, redirected)).toMatchObject({
      state: 'failed',
      outcome: 'It answered 307.',
      nextAttemptAt: null,
    });
    expect(await tried(admin, old)).toMatchObject({
      state: 'waiting',
      outcome: expect.stringContaining('no longer allows'),
    });
    expect([course, dropped, forbidden].map(({ messages }) => messages.length)).toEqual([1, 0, 0]);
  });

  test("the database holds no secret, and a server without the operator's key signs nothing", async () => {
    const [course, place] = [await receiver(), await database.place()];
    const withKey = (key) => started(allowing(course), { ...envFor(place), DITTOGRAPH_WEBHOOK_KEY: key });
    await expect(withKey('short')).rejects.toThrow('Webhooks need DITTOGRAPH_WEBHOOK_KEY');
    const first = await withKey('a'.repeat(32));
    let admin = await firstAdministrator(first);
    const webhook = await admin.post('/v1/webhooks', { url: course.origin });
    await first.stop();
    const stored = JSON.stringify(await execute(tablesAt(place), 'select * from webhooks'));
    expect(stored).not.toContain(webhook.secret.slice('whsec_'.length));

    admin = admin.at((await withKey('b'.repeat(32))).url);
    await admin.post(`/v1/webhooks/${webhook.id}/test`);
    expect((await tried(admin, webhook)).outcome).toContain('key has changed');
    expect(course.messages).toEqual([]);
  });

  test('a receiver that never answers holds up no other, and is given up on', async () => {
    const course = await receiver(({ path }, response) => path === '/quick' && response.end());
    const admin = await firstAdministrator(await started(allowing(course), envFor(await database.place())));
    const [silent, quick] = await Promise.all(
      ['silent', 'quick'].map((name) => admin.post('/v1/webhooks', { url: `${course.origin}/${name}` })),
    );
    for (const { id } of [silent, ...Array(10).fill(quick)]) await admin.post(`/v1/webhooks/${id}/test`);
    expect((await tried(admin, quick)).state).toBe('delivered');
    expect((await latest(admin, silent)).outcome).toBeNull();
    expect((await tried(admin, silent)).outcome).toBe('It did not answer in 10 seconds.');
  });
});

import { expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { zipOf } from '../../../packages/ingest/src/testing/files.ts';
import { firstAdministrator } from './client.ts';
import { envFor, started, tablesAt } from './hosts.ts';

const { prose } = writer(23);
/** About 0.4 MB that is quick to check. */
const essay = () => `${prose(100)}${' '.repeat(400_000)}${prose(20)}`;

onEachDatabase((database) => {
  test('a quota holds on two servers at once, counts what a zip unpacks to, and is freed by a deletion', async () => {
    const place = await database.place();
    const [one, two] = await Promise.all(
      [1, 2].map(() => started(['serve', '--jobs', 'none'], envFor(place))),
    );
    const operator = await firstAdministrator(one);
    const head = await operator.addDepartment();
    const department = `/v1/departments/${(await head.get('/v1/me')).department.id}`;
    expect(await head.statusOf('PATCH', department, { quotaMegabytes: null })).toBe(403);
    await operator.call('PATCH', department, { quotaMegabytes: 1 });
    const path = await head.assignment();
    const send = (client, author, text = essay()) =>
      client.send('POST', `${path}/files?name=a.txt&author=${author}`, Buffer.from(text));

    const answers = await Promise.all([0, 1, 2, 3, 4, 5].map((i) => send(head.at([one, two][i % 2].url), i)));
    expect(answers.map(({ status }) => status).sort()).toEqual([202, 202, 413, 413, 413, 413]);
    expect((await send(head, 'Long', essay().repeat(6))).body.detail).toContain('past its quota of 1 MB');
    expect(await execute(tablesAt(place), 'select distinct upload_id from upload_chunks')).toHaveLength(2);
    await operator.upload(await operator.assignment(), { name: 'a.txt' }, essay());

    // A cancelled upload keeps its bytes, so it still counts.
    const other = await operator.assignment();
    await operator.post(
      `/v1/jobs/${(await operator.upload(other, { name: 'a.txt' }, essay())).jobId}/cancel`,
    );
    expect((await operator.get('/v1/department/storage')).storedBytes).toBeGreaterThan(800_000);

    await started(['worker'], envFor(place));
    await head.checked(path);
    const storage = await head.get('/v1/department/storage');
    expect([storage.quotaMegabytes, Math.round(storage.storedBytes / 100_000)]).toEqual([1, 8]);
    const zip = await head.upload(
      path,
      { name: 'late.zip', author: 'Zip' },
      await zipOf({ 'a.txt': essay() }),
    );
    await head.checked(path);
    expect(await head.get(`/v1/uploads/${zip.id}`)).toMatchObject({
      state: 'failed',
      error: expect.stringContaining('quota'),
    });
    expect(await head.get('/v1/department/storage')).toEqual(storage);

    const [{ id }] = (await head.get(`${path}/submissions`)).items;
    await head.call('DELETE', `/v1/submissions/${id}`);
    expect([(await send(head, 'Ed')).status, (await send(head, 'Flo')).status]).toEqual([202, 413]);
    await operator.call('PATCH', department, { quotaMegabytes: null });
    expect((await send(head, 'Flo')).status).toBe(202);
  });
});

import { expect, test } from 'vitest';
import { onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { firstAdministrator } from './client.ts';
import { envFor, gate, started } from './hosts.ts';
import { until } from './processes.ts';

const { prose } = writer(21);

onEachDatabase((database) => {
  test("one department's long check holds up only its own next one", async () => {
    const jobs = gate({ holdsOnlyOne: true });
    const history = await firstAdministrator(
      await started(['serve'], { ...envFor(await database.place()), ...jobs.env }),
    );
    const physics = await history.addDepartment();
    const check = async (client) =>
      (await client.upload(await client.assignment(), { name: 'a.txt' }, prose(100))).jobId;
    const stateOf = async (id) => (await history.get(`/v1/jobs/${id}`)).state;
    const long = await check(history);
    await until(async () => jobs.isHolding() && (await stateOf(long)) === 'running');
    const next = await check(history);

    for (let i = 0; i < 2; i++) expect((await physics.finished(await check(physics))).state).toBe('done');
    expect([await stateOf(long), await stateOf(next)]).toEqual(['running', 'queued']);
    jobs.open();
    for (const id of [long, next])
      expect(await history.finished(id)).toMatchObject({ state: 'done', attempts: 1 });
  });

  test('departments take turns, however many checks each has waiting', async () => {
    const env = envFor(await database.place());
    const a = await firstAdministrator(await started(['serve', '--jobs', 'none'], env));
    const departments = { a, b: await a.addDepartment(), c: await a.addDepartment() };
    const names = {};
    for (const name of 'aaaabbc') {
      const client = departments[name];
      names[(await client.post(`${await client.assignment()}/checks`)).id] = name;
    }
    const worker = await started(['worker', '--checks-at-once', '1'], env);
    const done = () => worker.log().match(/(?<="job":")[^"]+(?=.*job done)/g) ?? [];
    await until(() => done().length === 7);
    expect(
      done()
        .map((id) => names[id])
        .join(''),
    ).toBe('abcabaa');
  });
});

import { expect, test } from 'vitest';
import { onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { scoresAt } from './classes.ts';
import { sharedServer } from './hosts.ts';

const { prose } = writer(171);

onEachDatabase((database) => {
  const host = sharedServer(database);

  test('what is set aside moves the scores, outlasts a new check, is audited, and goes with its essay', async () => {
    const head = await host.operator.addDepartment();
    const [path, text] = [await head.assignment(), prose(100)];
    const { An, Bo } = await head.handIn(path, { An: text, Bo: text });
    const [route, entry] = [`${path}/set-aside`, { a: An, b: Bo, reason: 'teamwork', note: 'Một nhóm' }];
    const saved = await head.call('PUT', route, { ...entry, replaces: null });
    expect(await scoresAt(head, path)).toEqual(['An 0', 'Bo 0']);
    expect(await head.get(`${path}/exports/pairs.csv`)).toMatch(/Allowed to work together.*Một nhóm/);

    const stranger = await head.invite();
    for (const [who, change, status] of [
      [head, { reason: 'cited', replaces: null }, 409],
      [head, { reason: 'whim' }, 400],
      [head, { spans: [[0, 9]] }, 400],
      [stranger, {}, 404],
    ])
      expect(await who.statusOf('PUT', route, { ...entry, ...change })).toBe(status);

    await head.handIn(path, { Cy: prose(100) });
    expect(await scoresAt(head, path)).toEqual(['An 0', 'Bo 0', 'Cy 0']);
    expect((await head.get(`${path}/exports/report.json`)).setAside).toMatchObject([{ reason: 'teamwork' }]);
    await head.call('PUT', route, { ...entry, reason: null, replaces: saved.at });
    expect(await scoresAt(head, path)).toEqual(['An 1', 'Bo 1', 'Cy 0']);

    const { items } = await head.get('/v1/audit?action=decided');
    expect(items.map(({ subject }) => subject.detail).sort()).toEqual([
      'counted the match again',
      'set aside the match: Allowed to work together',
    ]);
    await head.call('DELETE', `/v1/submissions/${Bo}`);
    expect((await head.get(route)).items).toEqual([]);
  });
});

// Version 0.1.0 wrote the fixtures from the files below. Every later version must open them: never make them anew.
// The page's own script and styles were taken out, since only the report in it is read.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { run } from './run.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/format-1/${name}`, import.meta.url));
const FILES = {
  'past/Red-An_1_assignsubmission_file_/essay.txt': 'en-salmon',
  'past/Red-Bo_2_assignsubmission_file_/essay.txt': 'en-salmon',
  'past/Blue-Cy_3_assignsubmission_file_/essay.txt': 'vi-delta',
  'canvas/di_14_901_essay.txt': 'en-drinking-water',
  'canvas/el_15_902_essay.txt': 'ar-wadi',
  'class/fa_16_911_essay.txt': 'en-mill-dam',
  'class/di_14_912_essay.txt': 'en-tap',
  'class/gu_17_913_essay.txt': 'en-patchwork',
  'late/an_10_914_essay.txt': 'en-ferry',
};

function course(more = {}) {
  const files = Object.entries(FILES).map(([name, essay]) => [
    name,
    readFileSync(join(EXAMPLE, `${essay}.txt`)),
  ]);
  const cwd = folderWith({ ...Object.fromEntries(files), ...more });
  const call = (line, ...rest) => {
    const { status, stdout, stderr } = run([...line.split(' '), ...rest], { cwd });
    expect(status, stderr).toBe(0);
    return stdout;
  };
  return { cwd, call, json: (name) => JSON.parse(readFileSync(join(cwd, name), 'utf8')) };
}

const saved = JSON.parse(fixture('report.json').toString());
const verdictsByName = ({ documents, verdicts }) =>
  verdicts.map(({ a, b, ...verdict }) => ({ ...verdict, names: [a, b].map((id) => documents[id]?.name) }));

test.each(['report.json', 'report.html'])('%s opens whole', (name) => {
  const { call, json } = course({ [name]: fixture(name) });
  expect(call(`review ${name} -o copy.json`)).toMatch(
    /Own earlier work\n.*\n +di: .* words from work dated 2025/,
  );
  expect(json('copy.json')).toMatchObject({ ...saved, formatVersion: 2, made: { version: '0.1.0' } });
});

test('the verdicts in a report stay when the class is checked again, with a late essay', () => {
  const archive = gunzipSync(fixture('archive.db.gz'));
  const { cwd, call, json } = course({ 'report.json': fixture('report.json'), 'past.db': archive });
  call('check class late --archive past.db -o report.json');
  expect(verdictsByName(json('report.json'))).toEqual(verdictsByName(saved));
  expect(readFileSync(join(cwd, 'past.db')).equals(archive)).toBe(true);
});

test('a map places documents where it did', () => {
  const { call } = course({ 'map.som': fixture('map.som') });
  const released = readdirSync(EXAMPLE).filter((name) => !['en-beach.txt', 'vi-ferry.txt'].includes(name));
  const { cells } = JSON.parse(
    call('map --onto map.som --json', ...released.map((name) => join(EXAMPLE, name))),
  );
  expect(cells).toEqual([0, 1, 0, 5, 4, 8, 7, 2, 8, 7, 1, 5, 4, 6, 6, 6]);
});

onEachDatabase((database) => {
  test('an archive knows its own exports from anywhere, and learns their ids when they are added again', async () => {
    const place = await database.place();
    if (database.name === 'SQLite') writeFileSync(place, gunzipSync(fixture('archive.db.gz')));
    else await execute(place, gunzipSync(fixture('archive.sql.gz')).toString());
    const { call } = course();
    const ask = (line) => JSON.parse(call(line, '--archive', place, '--json'));
    const tap = () => ask('check class --no-map').documents.find(({ name }) => name.includes('di_14_912'));

    expect(ask('archive verify')).toEqual({ documents: 5, damage: [], isOutdated: true });
    expect(ask('check past canvas --no-map').documents).toMatchObject(
      Array(4).fill({ score: 0, isInArchive: true }),
    );
    expect(tap().score).toBeGreaterThan(0.4);
    expect(await execute(place, 'select version from archive_format')).toEqual([{ version: 1 }]);

    expect(ask('archive add past canvas')).toMatchObject({ added: 0, unchanged: 5 });
    expect(tap().score).toBe(0);
    expect(ask('archive list --author di').documents).toMatchObject([
      { authorIdScope: 'lasting', date: '2025-06-30' },
    ]);
    expect(ask('archive verify')).toMatchObject({ documents: 5, damage: [] });
    ask('archive reindex');
    expect(ask('archive verify')).toEqual({ documents: 5, damage: [], isOutdated: false });
    expect(tap().score).toBe(0);
  });
});

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { InputError } from '@dittograph/core';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { writer } from '../../core/test/prose.ts';
import { folderWith } from '../../runner/test/folder.ts';
import { connect, openArchive } from '../src/index.ts';
import { checkAgainst, execute, opened, sourcesOf } from './databases.ts';

const { prose } = writer(23);
const essays = Array.from({ length: 120 }, (_, i) => ({
  name: `name-marker-${i}.`,
  author: `author-marker-${i}.`,
  text: `${prose(20 + 30 * (i % 7))} phrase marker ${i}. ${prose(i % 40 === 0 ? 4000 : 20)}`,
}));

async function filledFile() {
  const path = join(folderWith(), 'archive.db');
  const archive = await openArchive(path, { create: true, sizes: { batch: 30_000, fullRun: 90_000 } });
  await archive.add(essays);
  await archive.close();
  return path;
}

test.each(['delete', 'wal'])(
  'nothing of a removed document is left in the file or its %s journal',
  async (mode) => {
    const folder = folderWith();
    const db = await connect(join(folder, 'archive.db'));
    onTestFinished(() => db.destroy());
    await sql.raw(`pragma journal_mode = ${mode}`).execute(db);
    const archive = await opened(db, { sizes: { batch: 20_000, fullRun: 60_000 } });
    await archive.add(essays);
    const tracesOf = (i) => {
      const bytes = Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
      return [`phrase marker ${i}.`, essays[i].name, essays[i].author].filter((marker) =>
        bytes.includes(marker),
      );
    };
    for (const step of [40, 7, 3]) {
      const doomed = (await archive.list()).map(({ id }) => id).filter((id) => id % step === 1);
      expect(tracesOf(doomed[0] - 1)).toHaveLength(3);
      await archive.remove({ ids: doomed });
      expect(doomed.flatMap((id) => tracesOf(id - 1))).toEqual([]);
    }
  },
);

test('the archive is one private file, which only a change changes', async () => {
  const path = await filledFile();
  const before = readFileSync(path);
  const archive = await opened(path);
  await sourcesOf(archive, essays[3].text);
  await archive.verify();
  await archive.add(essays);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(join(path, '..'))).toEqual(['archive.db']);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o077).toBe(0);
});

test('a wrong file is refused and left as it is', async () => {
  const folder = folderWith({ 'essay.txt': prose(300), 'short.txt': 'x', 'cut.db': '' });
  await execute(join(folder, 'other.db'), 'create table grades (name text)');
  const whole = readFileSync(await filledFile());
  writeFileSync(join(folder, 'cut.db'), whole.subarray(0, whole.length / 2));
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    const before = readFileSync(path);
    await expect(openArchive(path, { create: true }), name).rejects.toThrow(/no archive|is damaged/);
    expect(readFileSync(path).equals(before)).toBe(true);
  }
  await expect(openArchive(folder)).rejects.toThrow('not a file');
  await expect(openArchive(join(folder, 'no/such.db'), { create: true })).rejects.toThrow(InputError);
  await expect(openArchive(join(folder, 'typo.db'))).rejects.toThrow('no such file');
  expect(existsSync(join(folder, 'typo.db'))).toBe(false);
});

test('overwritten bytes give an error or the right result, and verify knows when it is an error', async () => {
  const path = await filledFile();
  const whole = readFileSync(path);
  const submissions = [5, 61, 118].map((i) => ({ name: `copy ${i}`, text: essays[i].text }));
  const outcomes = async (place) => {
    const attempt = (work) =>
      openArchive(place)
        .then((archive) => work(archive).finally(() => archive.close()))
        .catch((error) => void expect(error).toBeInstanceOf(InputError));
    return [
      await attempt((archive) => checkAgainst(archive, submissions)),
      await attempt((archive) => archive.verify()),
    ];
  };
  const [right] = await outcomes(path);
  const pages = whole.length / 16384;
  // Half of the damage falls on the head of a page, where SQLite keeps its structure.
  const offset = fc.noBias(
    fc.oneof(
      fc.nat(whole.length - 64),
      fc.nat(pages - 1).map((page) => page * 16384 + 8),
    ),
  );
  let refused = 0;
  for (const [i, [at, byte]] of fc.sample(fc.tuple(offset, fc.constantFrom(0, 7, 255)), 40).entries()) {
    writeFileSync(`${path}${i}`, Buffer.from(whole).fill(byte, at, at + 64));
    const [report, verified] = await outcomes(`${path}${i}`);
    if (report) expect(report).toEqual(right);
    else expect(verified?.damage).not.toEqual([]);
    if (!report) refused++;
  }
  expect(refused).toBeGreaterThan(5);
});

test('no message holds a password', async () => {
  const server = createServer((socket) => socket.destroy());
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const host = `127.0.0.1:${server.address().port}`;
  for (const location of [
    `postgres://ann:s3cret@${host}/past`,
    `postgres://${host}/past?user=ann&password=s3cret`,
    `postgres://${host}/s3cret@${host}/past`,
    `postgres://${host}#s3cret@${host}/past`,
    `postgres://${host}?s3cret=@${host}/past`,
    `postgres://ann:s3cret@${host}x/past`,
    `postgres:/ann:s3cret@${host}/past`,
    `mysql://ann:s3cret@${host}/past`,
    `ann:s3cret@${host}/past`,
    `host=127.0.0.1 password=s3cret`,
  ]) {
    const error = await openArchive(location, { create: true }).catch((thrown) => thrown);
    expect(error, location).toBeInstanceOf(InputError);
    expect(inspect(error)).not.toContain('s3cret');
  }
});

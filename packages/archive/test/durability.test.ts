import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { writer } from '../../core/test/prose.ts';
import { folderWith } from '../../runner/test/folder.ts';
import { connect } from '../src/index.ts';
import { execute, onEachDatabase, opened, SMALL, search, sourcesOf } from './databases.ts';

const { prose } = writer(22);
const essaysOf = (count) => Array.from({ length: count }, (_, i) => ({ name: `e${i}`, text: prose(60) }));
const namesIn = async (archive) => (await archive.list()).map(({ name }) => name);

/** Imports in a process of its own. `onLine` gets the number of batches that are acknowledged, from 0. */
async function importing(place, documents, onLine = () => {}) {
  const file = join(folderWith({ 'documents.json': JSON.stringify(documents) }), 'documents.json');
  const script = fileURLToPath(new URL('importer.mjs', import.meta.url));
  const child = spawn(process.execPath, [script, place, file, JSON.stringify(SMALL)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const lines = [];
  createInterface(child.stdout).on('line', (line) => onLine(lines.push(line) - 1, child));
  const [status, signal] = await once(child, 'close');
  return { status, signal, acknowledged: lines.slice(1).flatMap((line) => line.split(' ')) };
}

onEachDatabase((database) => {
  test('50 kills lose no acknowledged document and leave none half-stored', {
    timeout: 600_000,
  }, async () => {
    const essays = essaysOf(400);
    const moments = fc.sample(fc.noBias(fc.nat(1000)), 50);
    let place = await database.place();
    let archive = await opened(place);
    while (moments.length > 0) {
      // The moment is a share of the time that the first batch took, so it suits a slow machine and a quick one.
      let readyAt = 0;
      const { signal, acknowledged } = await importing(place, essays, (batches, child) => {
        if (batches === 0) readyAt = performance.now();
        if (batches === 1)
          setTimeout(() => child.kill('SIGKILL'), ((performance.now() - readyAt) * moments[0]) / 1000);
      });
      const stored = await namesIn(archive);
      expect(stored).toEqual(essays.slice(0, stored.length).map(({ name }) => name));
      expect(stored).toEqual(expect.arrayContaining(acknowledged));
      expect(await archive.verify()).toMatchObject({ damage: [] });
      if (signal) moments.shift();
      else expect(stored).toHaveLength(essays.length);
      if (stored.length === essays.length) {
        place = await database.place();
        archive = await opened(place);
      }
    }
    await archive.add(essays);
    expect(await archive.verify()).toMatchObject({ documents: essays.length, damage: [] });
    expect(await sourcesOf(archive, ...essays.map(({ text }) => text))).toHaveLength(essays.length);
  });

  test('two processes create and fill one archive at once', async () => {
    const essays = essaysOf(90);
    const place = await database.place();
    const runs = await Promise.all(
      [essays.slice(0, 60), essays.slice(30).reverse()].map((some) => importing(place, some)),
    );
    expect(runs.map(({ status }) => status)).toEqual([0, 0]);
    const archive = await opened(place);
    expect((await namesIn(archive)).sort()).toEqual(essays.map(({ name }) => name).sort());
    expect(await archive.verify()).toMatchObject({ damage: [] });
  });

  test('connections in one process add, remove and check at once', async () => {
    const essays = essaysOf(44);
    const place = await database.place();
    const [one, two, three] = await Promise.all([opened(place), opened(place), opened(place)]);
    await one.add(essays.slice(0, 4));
    const [found] = await Promise.all([
      sourcesOf(three, essays[0].text),
      one.add(essays.slice(4, 30)),
      two.add(essays.slice(20)),
      three.remove({ name: 'e1' }),
      two.verify(),
    ]);
    expect(found).toEqual(['e0']);
    expect(await three.verify()).toMatchObject({ documents: 43, damage: [] });
  });

  test('a check during an import sees the archive as it was at one moment', async () => {
    const essays = essaysOf(120);
    const place = await database.place();
    const archive = await opened(place);
    const probes = essays.map(({ name, text }) => ({ name: `copy of ${name}`, text }));
    const searches = [];
    const { status } = await importing(place, essays, (batches) => {
      if (batches % 4 === 0) searches.push(search(archive, probes).then((found) => ({ batches, ...found })));
    });
    expect(status).toBe(0);
    for (const { batches, size, candidates } of await Promise.all(searches)) {
      expect(size).toBeGreaterThanOrEqual(batches);
      expect(candidates).toEqual(essays.map((_, i) => (i < size ? [i + 1] : [])));
    }
  });

  test('a full disk keeps what was acknowledged, and the import can be finished', async () => {
    const essays = essaysOf(200);
    const place = await database.place();
    const db = await connect(place);
    onTestFinished(() => db.destroy());
    const archive = await opened(db);
    const isFile = database.name === 'SQLite';
    if (isFile) await sql`pragma max_page_count = 24`.execute(db);
    else {
      // A server's disk cannot be filled from here, so it is made to give that error halfway through a batch.
      await execute(
        place,
        'create function no_space() returns trigger language plpgsql as $$ begin raise disk_full; end $$',
        'create trigger no_space before insert on archive_blocks for each row when (new.run > 20) execute function no_space()',
      );
    }
    const acknowledged = [];
    const fill = async () => {
      for await (const receipts of archive.addInBatches(essays)) acknowledged.push(...receipts);
    };
    await expect(fill()).rejects.toThrow('the disk is full');
    expect(acknowledged.length).toBeGreaterThan(0);
    expect(await archive.list()).toEqual(acknowledged.map(({ entry }) => entry));
    expect(await archive.verify()).toMatchObject({ damage: [] });

    await sql.raw(isFile ? 'pragma max_page_count = 100000' : 'drop function no_space cascade').execute(db);
    await archive.add(essays);
    expect(await archive.verify()).toMatchObject({ documents: 200, damage: [] });
  });
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { isMissing } from '../../../apps/cli-tui/test/programs.ts';
import { ownPostgres, PG_CTL } from '../../../apps/server/test/own-postgres.ts';
import { writer } from '../../core/test/prose.ts';
import { folderWith } from '../../runner/test/folder.ts';
import { openArchive } from '../src/index.ts';
import { execute, opened, sourcesOf } from './databases.ts';

const { prose } = writer(29);
const essays = Array.from({ length: 12 }, (_, i) => ({ name: `e${i}`, text: prose(i === 0 ? 9000 : 300) }));
const PARTITIONS = ['', 'history'];
const MENDABLE =
  /its index is damaged: a page for archive_\w+ is corrupt .* Run "dittograph archive reindex"/;

async function fill(place) {
  for (const partition of PARTITIONS) {
    const archive = await openArchive(place, { create: true, partition });
    await archive.add(essays).finally(archive.close);
  }
}

async function expectMended(place, named = MENDABLE) {
  const archive = await opened(place, { create: false });
  expect((await archive.verify()).damage).toEqual([expect.stringMatching(named)]);
  expect(await archive.reindex()).toBe(12);
  for (const partition of PARTITIONS) {
    const mended = await opened(place, { partition });
    expect(await mended.verify()).toEqual({ documents: 12, damage: [], isOutdated: false });
    expect(await sourcesOf(mended, essays[5].text)).toEqual(['e5']);
  }
}

async function expectRefused(place) {
  const archive = await opened(place, { create: false });
  const named = /a page of archive_documents is damaged .* Restore a backup/;
  expect((await archive.verify()).damage).toEqual([expect.stringMatching(named)]);
  await expect(archive.reindex()).rejects.toThrow(named);
}

describe('a damaged page in SQLite', () => {
  const PAGE = 16384;
  let whole: Buffer;
  let pages: { name: string; pagetype: string; pageno: number }[];
  let folder: string;
  const cleanUps = [];
  beforeAll(async () => {
    folder = folderWith({}, (cleanUp) => cleanUps.push(cleanUp));
    const path = join(folder, 'whole.db');
    await fill(path);
    await execute(path, 'create table spare as select zeroblob(99999)', 'drop table spare');
    whole = readFileSync(path);
    pages = await execute(path, 'select name, pagetype, pageno from dbstat');
  });
  afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

  function damaged(page, byte = 0) {
    const path = join(folder, `${page}-${byte}.db`);
    writeFileSync(path, Buffer.from(whole).fill(byte, (page - 1) * PAGE, page * PAGE));
    return path;
  }
  const pageOf = (tree, type) =>
    pages.find(({ name, pagetype }) => name === tree && pagetype === type).pageno;

  test.each([
    ['archive_blocks', 'leaf', 0],
    ['archive_blocks', 'internal', 255],
    ['archive_runs', 'leaf', 7],
    ['archive_vectors', 'leaf', 0],
    ['sqlite_autoindex_archive_blocks_1', 'leaf', 0],
    ['sqlite_autoindex_archive_documents_1', 'leaf', 255],
    ['sqlite_autoindex_archive_heads_1', 'leaf', 0],
    ['archive_documents_by_digest', 'leaf', 0],
  ])('is named and mended in %s (%s)', (tree, type, byte) => expectMended(damaged(pageOf(tree, type), byte)));

  test('is named and mended in the list of free pages', () =>
    expectMended(damaged(whole.readUInt32BE(32), 255), /the file is damaged/));

  test.each(['leaf', 'overflow'])('is named and left as it is among the texts (%s)', async (type) => {
    const path = damaged(pageOf('archive_documents', type), 255);
    const before = readFileSync(path);
    await expectRefused(path);
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});

describe.skipIf(isMissing('pg_ctl', PG_CTL))('a damaged page in PostgreSQL', () => {
  const PAGE = 8192;
  let server: Awaited<ReturnType<typeof ownPostgres>>;
  beforeAll(async () => {
    server = await ownPostgres();
    await fill(server.url);
  }, 120_000);
  afterAll(() => server?.remove(), 120_000);

  /** `relation` is SQL. The server forgets the pages that it holds in memory only when it stops. */
  async function damage(relation, page, byte = 255) {
    const [{ path }] = await execute(
      server.url,
      'checkpoint',
      `select current_setting('data_directory') || '/' || pg_relation_filepath(${relation}) as path`,
    );
    await server.crash();
    writeFileSync(path, readFileSync(path).fill(byte, page * PAGE, (page + 1) * PAGE));
    await server.start();
  }

  test.each([
    ["(select reltoastrelid from pg_class where relname = 'archive_blocks')", 1],
    ["'archive_runs'", 0],
    ["'archive_blocks_pkey'", 1],
    ["'archive_documents_by_digest'", 1],
    ["'archive_documents_pkey'", 1, 0],
  ])('is named and mended in %s', async (...where) => {
    await damage(...where);
    await expectMended(server.url);
  });

  test('is named among the texts', async () => {
    await damage("'archive_documents'", 0);
    await expectRefused(server.url);
  });
});

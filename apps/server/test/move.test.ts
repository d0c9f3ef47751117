import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { connect, tableNames } from '@dittograph/archive';
import { openArchive } from '@dittograph/runner';
import { expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { run } from '../../cli-tui/test/run.ts';
import { Client, firstAdministrator, PASSWORD } from './client.ts';
import { started } from './hosts.ts';

const { prose } = writer(25);

/** A value as both databases give it. */
function plain(value) {
  if (value instanceof ArrayBuffer || value instanceof Uint8Array)
    return Buffer.from(value).toString('base64');
  return value instanceof Date
    ? value.toISOString()
    : value === null
      ? null
      : String(typeof value === 'boolean' ? +value : value);
}

/** In a process of its own: libsql keeps a closed file open until it is collected, and a move would see that. */
const alter = (file, ...statements) =>
  execFileSync(process.execPath, [
    '-e',
    "new (require('libsql'))(process.argv[1]).exec(process.argv[2])",
    file,
    statements.join(';'),
  ]);

async function rowsIn(place, table) {
  const rows = await execute(place, `select * from "${table}"`);
  return rows
    .map((row) => JSON.stringify(Object.entries(row).map(([column, value]) => [column, plain(value)])))
    .sort();
}

onEachDatabase((database) => {
  if (database.name === 'SQLite')
    return void test('a move needs both databases, and makes no new one', () => {
      const folder = folderWith();
      expect(run(['move-to-postgres', '--data', folder], { env: { DATABASE_URL: '' } }).stderr).toContain(
        'Set DATABASE_URL',
      );
      expect(
        run(['move-to-postgres', '--data', folder], { env: { DATABASE_URL: 'postgres://unused' } }).stderr,
      ).toContain('There is no database');
      expect(readdirSync(folder)).toEqual([]);
    });

  test('a move carries every row of every table, or none, and the server goes on where it stopped', {
    timeout: 300_000,
  }, async () => {
    const [data, url, text] = [folderWith(), await database.place(), prose(150)];
    const file = join(data, 'dittograph.db');
    const move = () => run(['move-to-postgres', '--data', data], { env: { DATABASE_URL: url } });
    const first = await started(['serve', '--data', data]);
    const admin = await firstAdministrator(first);
    const [teacher, key] = [
      await admin.invite('ليلى حسن'),
      await admin.withKey({ scope: 'read', expiresInDays: 9 }),
    ];
    const [path, late] = [await admin.assignment({ title: 'Sông Hồng' }), await admin.assignment()];
    const { An, Bo } = await admin.handIn(path, { An: text, Bo: text, Cy: `${prose(100)} \0 \ud83c\udf0a` });
    await admin.call('PUT', `${path}/verdicts`, { a: An, b: Bo, decision: 'confirmed', note: 'نسخة' });
    await admin.post(`${path}/teachers`, { email: teacher.email });
    await admin.finished((await admin.post(`${path}/maps`, {})).id);
    const report = await admin.get(`${path}/report`);
    expect(move().stderr).toContain('Stop every server');
    await first.stop();

    const second = await started(['serve', '--data', data, '--jobs', 'none']);
    await admin.at(second.url).upload(late, { name: 'a.txt', author: 'Di' }, text + ' '.repeat(3_000_000));
    await second.stop('SIGKILL');

    // A row that PostgreSQL refuses undoes it all. More rows than one statement takes follow it.
    alter(
      file,
      `insert into sign_in_attempts with recursive n (i) as (select 1 union all select i + 1 from n where i < 20000)
       select i, 'a', 'b', '2001' from n`,
      "update jobs set attempt = 'many' where kind = 'map'",
    );
    expect(move()).toMatchObject({ status: 1, stderr: expect.stringContaining('nothing was moved') });
    expect(await execute(url, 'select id from departments')).toEqual([]);
    alter(file, "update jobs set attempt = 1 where kind = 'map'");

    expect(move()).toMatchObject({ status: 0, stdout: expect.stringContaining('Moved') });
    expect(run(['serve', '--port', '0', '--data', data], { env: { DATABASE_URL: '' } })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('has moved to PostgreSQL. Set DATABASE_URL'),
    });
    rmSync(join(data, 'moved-to-postgres.txt'));
    expect(move().stderr).toContain('Give an empty database');
    const db = await connect(file);
    const tables = await tableNames(db).finally(() => db.destroy());
    expect(tables).toEqual(expect.arrayContaining(['archive_blocks', 'upload_chunks', 'verdicts']));
    for (const table of tables) expect(await rowsIn(url, table), table).toEqual(await rowsIn(file, table));

    const moved = await started(['serve', '--jobs', 'none'], { DATABASE_URL: url });
    expect(moved.setupToken).toBe('');
    for (const client of [admin, teacher, key])
      expect(await client.at(moved.url).get(`${path}/report`)).toEqual(report);
    const again = new Client(moved.url);
    await again.post('/auth/sign-in', { email: admin.email, password: PASSWORD });
    await started(['worker'], { DATABASE_URL: url });
    await again.checked(late);
    expect((await again.get(`${late}/report/documents`)).items).toMatchObject([{ author: 'Di', score: 1 }]);
    const archive = await openArchive(url, { partition: (await again.get('/v1/me')).department.id });
    expect((await archive.verify().finally(() => archive.close())).damage).toEqual([]);
    // The references are back: a deletion takes its rows along.
    await again.call('DELETE', path);
    expect(await execute(url, 'select 1 from co_teachers')).toEqual([]);
  });

  test('a file of format 1 moves too, with its passwords, keys and reports', async () => {
    const fixture = (name) =>
      gunzipSync(readFileSync(new URL(`fixtures/format-1/${name}.gz`, import.meta.url)));
    const { key, assignments } = JSON.parse(String(fixture('sqlite-answers.json')));
    const [data, env] = [
      folderWith({ 'dittograph.db': fixture('sqlite.db') }),
      { DATABASE_URL: await database.place() },
    ];
    expect(run(['move-to-postgres', '--data', data], { env })).toMatchObject({ status: 0, stderr: '' });

    const { url } = await started(['serve', '--jobs', 'none'], env);
    const system = new Client(url, { Authorization: `Bearer ${key}` });
    expect((await system.get(`${assignments.Rivers.path}/report`)).verdicts).toHaveLength(2);
    await system.assignment();
    const admin = new Client(url);
    await admin.post('/auth/sign-in', { email: 'ada@example.edu', password: PASSWORD });
    expect((await admin.get('/v1/keys')).items).toMatchObject([{ scope: 'full', expiresAt: null }]);
  });
});

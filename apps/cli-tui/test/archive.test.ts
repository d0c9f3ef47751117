import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { CLI, run } from './run.ts';

const { prose } = writer(26);
const [first, second] = [prose(90), prose(90)];
const inFolder = (files) => {
  const cwd = folderWith(files);
  return { cwd, call: (line) => run([...line.split(' '), '--archive', 'past.db'], { cwd }) };
};

test('add, check, list and remove', () => {
  const { cwd, call } = inFolder({
    '2019/ann/essay.txt': first,
    '2019/bo/essay.txt': second,
    '2019/cy\x1b[2J/essay.txt': second,
    '2019/cy\x1b[2J/note.txt': 'Too short.',
    'now/ann/again.txt': first,
    'now/di/copy.txt': `${second} ${prose(90)}`,
  });
  const added = call('archive add 2019 --author-per-folder --collection rivers --date 2019-06-30');
  expect(added.stdout).toMatch(
    /^Added 3 documents.\n\nIdentical texts.*\n.*cy.* = 2019\/bo\/essay.txt \(bo\)/,
  );
  expect(added.stdout).toMatch(/Not added: 1 file\n.*note.txt: It has fewer/);
  expect(call(`archive add ${join(cwd, '2019')} --author-per-folder`).stdout).toMatch(
    /Added 0 documents. 3 were there already.\n +2019\/ann\/essay.txt \(ann\): id 1, \d+ bytes, dated 2019-06-30/,
  );
  const listed = call('archive list').stdout;
  expect(listed).toMatch(/2 +2019-06-30 +rivers +bo +2019\/bo\/essay.txt/);

  const checked = call('check now --author-per-folder').stdout;
  expect(checked).toContain('against 3 archived documents and one another');
  expect(checked).toMatch(/di: copy.txt +50%.*bo: essay.txt/);
  expect(checked).toMatch(
    /under the same name\n.*\n +ann: again.txt: 90 words from work dated 2019-06-30 in rivers: ann: essay.txt/,
  );
  expect(added.stdout + listed + checked).not.toContain('\x1b');
  expect(call('check ./2019/ann/essay.txt').stdout).toMatch(
    /None has matched text[\s\S]*Already in the archive\n.*\n +essay.txt: 90 words, dated 2019-06-30 in rivers/,
  );

  expect(call('archive remove').status).toBe(2);
  expect(call('archive remove --author nobody')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Nothing was removed'),
  });
  expect(call('archive remove --older-than 500y').stdout).toBe('Removed 0 documents.\n');
  expect(call('archive remove 2 9').stderr).toContain('that id: 9');
  expect(JSON.parse(call('archive remove --older-than 18m --json').stdout).removed).toHaveLength(2);
  expect(call('check now').stdout).toContain('The archive is empty.');
});

test('only a lasting id makes earlier work one’s own, and the summary names that work', () => {
  const { call } = inFolder({ 'draft.txt': first, 'final.txt': `${first} ${second}` });
  call('archive add draft.txt --author Ann --author-id s17 --date 2025-03-01');
  expect(call('check final.txt --author Ann').stdout).toMatch(/final.txt +50%[\s\S]*under the same name/);
  expect(call('check final.txt --author-id s17').stdout).toMatch(
    /None has matched text[\s\S]*Own earlier work\n.*\n.*final.txt: 90 words from work dated 2025-03-01: Ann: draft.txt/,
  );
});

test('a wrong call creates no archive', () => {
  const { cwd, call } = inFolder({ 'essay.txt': first, 'short.txt': 'No.' });
  for (const line of [
    'archive add typo',
    'archive add short.txt',
    'archive add essay.txt --date 30.6.2019',
    'check essay.txt',
  ])
    expect(call(line), line).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^dittograph: /),
    });
  expect(existsSync(join(cwd, 'past.db'))).toBe(false);
});

test('verify fails on damage, and names the document', () => {
  const { cwd, call } = inFolder({ 'essay.txt': first });
  call('archive add essay.txt');
  expect(call('archive verify')).toMatchObject({ status: 0, stdout: 'The archive is whole: 1 document.\n' });
  const bytes = readFileSync(join(cwd, 'past.db'));
  bytes[bytes.indexOf(first.slice(0, 40))]++;
  writeFileSync(join(cwd, 'past.db'), bytes);
  expect(call('archive verify')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('document 1 (essay.txt) is damaged'),
  });
});

test.skipIf(process.platform === 'win32')('a write that the system refuses loses nothing', () => {
  const { cwd, call } = inFolder({ 'essay.txt': first, 'more/long.txt': prose(60_000) });
  call('archive add essay.txt');
  const command = [process.execPath, CLI, 'archive', 'add', 'more', '--archive', 'past.db'];
  const limited = spawnSync('sh', ['-c', 'ulimit -f 1000; exec "$@"', 'sh', ...command], {
    cwd,
    encoding: 'utf8',
  });
  expect(limited).toMatchObject({ status: 1, stderr: expect.stringContaining('the disk is full') });
  expect(call('archive verify').stdout).toContain('whole: 1 document');
  expect(call('archive add more').stdout).toContain('Added 1 document');
});

test("a plain check loads none of the archive's libraries", () => {
  // Node's coverage files name every script that ran.
  const coverage = folderWith({});
  run(['check', EXAMPLE, '--no-map'], { env: { NODE_V8_COVERAGE: coverage } });
  const libraries = readdirSync(coverage)
    .flatMap((file) => JSON.parse(readFileSync(join(coverage, file), 'utf8')).result)
    .map(({ url }) => url.match(/node_modules\/([^/]+)/)?.[1]);
  expect(libraries).toContain('commander');
  expect(libraries.filter((name) => ['kysely', 'libsql', 'pg'].includes(name))).toEqual([]);
});

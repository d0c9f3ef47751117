import { existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addToArchive } from '@dittograph/runner';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { run } from './run.ts';

const { prose } = writer(27);
const [first, second] = [prose(60), prose(60)];
const STORED = [
  {
    name: '/home/lan/2024/thesis.pdf',
    author: 'Nguyễn Đức',
    text: `${first}\n\n${second}`,
    pages: [0, first.length + 2],
  },
  { name: '../..\\CON:\x1b[2J.txt', author: '../up', text: `${prose(60)}\x1b]0;title\x07\x9b2J\r\nend` },
  { name: `${'طويل '.repeat(80)}.docx`, text: prose(60) },
];
const cwd = folderWith({}, afterAll);
const call = (line) => run(['archive', ...line.split(' '), '--archive', 'past.db'], { cwd });
beforeAll(() => addToArchive(join(cwd, 'past.db'), STORED, { meaning: false }), 120_000);

test('show prints one stored text, or a page of it, with nothing that a terminal would act on', () => {
  expect(call('show 1').stdout).toBe(`${STORED[0].text}\n`);
  expect(call('show 1 --page 2').stdout).toBe(`${second}\n`);
  expect(call('show 2').stdout).toMatch(/^[^\p{Cc}]+\nend\n$/u);
  expect(JSON.parse(call('show 2 --json').stdout)).toMatchObject({ id: 2, text: STORED[1].text });
});

test.each([
  ['show', /thesis.pdf[\s\S]*3 documents match/],
  ['show 1 --page 3', /has 2 pages/],
  ['export 1 9 --to none', /No matching document has the id 9/],
])('%s is refused', (line, message) => {
  expect(call(line)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, 'none'))).toBe(false);
});

test('export writes each text under a safe name, can be run again, and replaces nothing', () => {
  expect(call('export --to out').stdout).toBe('Wrote 3 texts to out.\n');
  const names = readdirSync(join(cwd, 'out')).sort();
  const paths = names.map((name) => join(cwd, 'out', name));
  expect(names).toEqual([
    '1-Nguyễn-Đức-thesis.txt',
    '2-up-CON-2J.txt',
    expect.stringMatching(/^3-[طويل-]{48}\.txt$/),
  ]);
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(STORED.map(({ text }) => text));
  expect(statSync(paths[0]).mode & 0o077).toBe(0);

  writeFileSync(paths[0], 'My notes');
  rmSync(paths[1]);
  symlinkSync(join(cwd, 'elsewhere'), paths[1]);
  const again = call('export --to out');
  expect(again).toMatchObject({ status: 1, stdout: 'Wrote 0 texts to out. 1 was there already.\n' });
  expect(again.stderr.match(/Not written/g)).toHaveLength(2);
  expect(readFileSync(paths[0], 'utf8')).toBe('My notes');
  expect(existsSync(join(cwd, 'elsewhere'))).toBe(false);
});

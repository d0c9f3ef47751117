import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { numbered, writer } from '../../../packages/core/test/prose.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { CLI, run } from './run.ts';

const { prose } = writer(4);
const text = prose(90);

test('check ranks the example and says nothing on standard error', () => {
  const { status, stdout, stderr } = run(['check', '.']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('Checked 18 documents (11 English, 3 Arabic, 4 Vietnamese).');
  expect(stdout).toMatch(/1 +en-mill-dam.txt +9\d%.*en-salmon.txt +7\d% edited/);
  expect(stdout).toMatch(/en-patchwork.txt.*Cyrillic/);
  expect(stdout).not.toContain('\x1b');
});

test('--json, -o and --pan-xml give the same findings', () => {
  const cwd = folderWith({ 'in/copy.txt': text, 'sources/original.txt': text });
  const { stdout } = run(
    'check in --against sources --json -o one.json -o two.json --pan-xml pan --no-map'.split(' '),
    { cwd },
  );
  expect(readFileSync(join(cwd, 'one.json'), 'utf8')).toBe(stdout);
  expect(readdirSync(cwd).sort()).toEqual(['in', 'one.json', 'pan', 'sources', 'two.json']);
  expect(JSON.parse(stdout)).toMatchObject({
    formatVersion: 2,
    pairs: [{ passages: [{ a: [0, text.length - 1] }] }],
  });
  expect(JSON.parse(stdout).map).toBeUndefined();
  expect(readFileSync(join(cwd, 'pan/copy-original.xml'), 'utf8')).toContain(
    `this_length="${text.length - 1}"`,
  );
});

test('an unreadable file is listed, is given no score, and stops nothing', () => {
  const cwd = folderWith({
    'a.txt': text,
    'b.txt': Buffer.from(`\ufeff${text}`, 'utf16le'),
    'junk.bin': Buffer.alloc(99, '\0\x01\x02'),
  });
  const { status, stdout } = run(['check', '.'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(/b.txt +100%/);
  expect(stdout).toMatch(/Not checked: 1 file\n.*junk.bin: /);
  expect(run(['check', '.', '--json'], { cwd }).stderr).toContain('junk.bin');
});

test.each([
  ['check missing', 1, /missing/],
  ['check . -o missing/report.json', 1, /Cannot write missing\/report.json: no such file/],
  ['check . --stop-list missing', 1, /missing/],
  ['compare . en-tap.txt', 1, /holds 18 documents/],
  ['check', 2, /missing required argument/],
  ['check . --ngram 0', 2, /whole number/],
  ['check . -o report.docx', 2, /must end in/],
  ['chekc .', 2, /Did you mean check/],
])('%s fails with status %i', (args, status, message) => {
  const result = run(args.split(' '));
  expect([result.status, result.stdout]).toEqual([status, '']);
  expect(result.stderr).toMatch(message);
  expect(result.stderr).not.toContain('    at ');
});

test.each(['', 'check', 'compare', 'rank', 'matrix'])('%s --help has examples', (command) => {
  expect(run(`${command} --help`.trim().split(' '))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Examples:\n  dittograph ${command}`),
  });
});

test('NO_COLOR wins over FORCE_COLOR', () => {
  const args = ['compare', 'en-tap.txt', 'en-drinking-water.txt'];
  expect(run(args, { env: { FORCE_COLOR: '1' } }).stdout).toContain('\x1b[');
  expect(run(args, { env: { FORCE_COLOR: '1', NO_COLOR: '1' } }).stdout).not.toContain('\x1b');
});

test('escapes in a name or a text never reach the terminal', () => {
  const hostile = text.replace(' ', ' \x1b[2J\u202e\x9b');
  const cwd = folderWith({ 'a\x1b[31m.txt': `\ufeff${hostile}`, 'b.txt': `\ufeff${hostile}` });
  for (const args of [
    ['check', '.'],
    ['compare', 'a\x1b[31m.txt', 'b.txt'],
    ['rank', 'b.txt', '.'],
  ]) {
    const { stdout } = run(args, { cwd });
    expect(stdout).toContain('a\ufffd[31m.txt');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test.each([
  ['vi-dykes.txt', 'vi-delta.txt'],
  ['ar-floods.txt', 'ar-wadi.txt'],
])('compare keeps its columns straight for %s', (a, b) => {
  const { stdout } = run(['compare', a, b]);
  expect(stdout).toMatch(/Cosine +0\.\d\d[\s\S]*Word order +0\.\d\d[\s\S]*LZ78, B +0\.\d\d/);
  const widths = stdout
    .split('\n')
    .filter((line) => line.includes('│'))
    .map((line) => stringWidth(line.split('│')[0]));
  expect(widths.length).toBeGreaterThan(10);
  expect(new Set(widths).size).toBe(1);
});

test("matrix takes the user's lists, and keeps names from being formulas", () => {
  const cwd = folderWith({
    '=1.txt': 'Học sinh và học sinh đọc sách',
    stop: 'sách,\r\nđọc',
    words: 'học sinh\r\n',
  });
  const { stdout } = run('matrix =1.txt --ngram 1 --stop-list stop --word-list words'.split(' '), { cwd });
  expect(stdout).toBe("\ufeffdocument,ngram,count\r\n'=1.txt,học_sinh,2\r\n'=1.txt,và,1\r\n");
});

test('a reader that leaves early causes no error', async () => {
  const cwd = folderWith(numbered(40, () => prose(2000)));
  const child = spawn(process.execPath, [CLI, 'check', '.', '--json', '--no-map'], { cwd });
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('Ctrl-C ends the work quietly and saves nothing', async () => {
  const cwd = folderWith({ 'in/a.txt': text, 'in/b.txt': text });
  // Presses Ctrl-C as soon as the command listens for it, however slow the machine.
  const press = `process.on('newListener', (event) => event === 'SIGINT' && queueMicrotask(() => process.kill(process.pid, event)))`;
  const { signal, stdout, stderr } = run(['check', 'in', '-o', 'report.json'], {
    cwd,
    env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(press)}` },
  });
  expect([signal, stdout, stderr]).toEqual(['SIGINT', '', 'Stopped. Nothing was saved.\n']);
  expect(readdirSync(cwd)).toEqual(['in']);
});

test('an empty stop list is an error, not a check without stop words', () => {
  const cwd = folderWith({ 'a.txt': text, stop: '\r\n' });
  expect(run('matrix a.txt --stop-list stop'.split(' '), { cwd })).toMatchObject({
    status: 1,
    stderr: 'dittograph: stop lists no words.\n',
  });
});

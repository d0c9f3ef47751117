import { cpSync, linkSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from './programs.ts';
import { run } from './run.ts';
import { terminalIn } from './terminal.ts';

const { prose } = writer(8);
const [copied, essay] = [prose(90), prose(90)];
const FOREIGN = /not Dittograph's, or it has been edited\. Move it away, or name another/;
const INPUT = /would replace the input .* Name another/;

function aClass(files = {}) {
  const cwd = folderWith({
    'in/a.txt': copied,
    'in/b.txt': copied,
    'in/c.txt': essay,
    'in/d.txt': '',
    ...files,
  });
  const call = (line) => run(line.split(' '), { cwd });
  const read = (name) => readFileSync(join(cwd, name), 'latin1');
  const everything = () =>
    readdirSync(cwd, { recursive: true }).map((name) => [
      name,
      lstatSync(join(cwd, name)).isFile() && read(name),
    ]);
  return {
    cwd,
    read,
    edit: (name, change) => writeFileSync(join(cwd, name), change(read(name)), 'latin1'),
    works: (line) => expect(call(line)).toMatchObject({ status: 0 }),
    refuses(line, message) {
      const before = everything();
      expect(call(line)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
      expect(everything()).toEqual(before);
    },
  };
}

/** Between them they write every format, under the names that the fixtures have. */
const WRITERS = [
  'check in -o report.json -o page.html -o marks.csv -o pairs.csv --pan-xml pan',
  'rank in/a.txt in -o rank.json',
  'matrix in -o matrix.csv',
  'map in --size 2x2 -o map.json -o map.csv -o map.svg -o map.som --export-matrix rows.svm',
];

test.each([
  ['check in missing -o in/report.html', 'in/report.html'],
  ['check in missing --pan-xml pan', 'pan/a-b.xml'],
  ['compare in/a.txt missing -o x.json', 'x.json'],
  ['review in missing -o x.csv', 'x.csv'],
  ['rank in/a.txt missing -o x.json', 'x.json'],
  ['matrix missing -o x.csv', 'x.csv'],
  ['map missing -o x.svg', 'x.svg'],
  ['map missing -o x.som', 'x.som'],
  ['map missing --export-matrix x.svm', 'x.svm'],
])('%s refuses a file that is not ours, before it looks for its inputs', (line, name) => {
  aClass({ [name]: essay }).refuses(line, new RegExp(`${name}: .*${FOREIGN.source}`));
});

test.each([
  'check x.json -o x.json',
  'check in --against x.json -o x.json',
  'check in --template x.json -o ./x.json',
  'check in --pairs x.csv -o x.csv',
  'check in --stop-list x.csv -o x.csv',
  'check in --archive x.json -o x.json',
  'check in --archive new.json -o in/../new.json',
  'check in --template pan/a-b.xml --pan-xml pan',
  'review in --word-list x.csv -o x.csv',
  'compare in/a.txt x.json -o x.json',
  'rank x.json in -o x.json',
  'matrix in x.csv -o x.csv',
  'map in --stop-list x.csv -o x.csv',
  'map in --onto x.json -o x.json',
  'map x.svm --export-matrix x.svm',
])('%s refuses to replace its input, even an empty one', (line) => {
  aClass({ 'x.json': '', 'x.csv': '', 'x.svm': '', 'pan/a-b.xml': '' }).refuses(line, INPUT);
});

test.skipIf(process.platform === 'win32')('links are followed, also to a file that is not there yet', () => {
  const { cwd, refuses, works, read } = aClass({ 'list.csv': '' });
  symlinkSync('in/c.txt', join(cwd, 'essay.html'));
  symlinkSync('new.json', join(cwd, 'link.json'));
  symlinkSync('.', join(cwd, 'here'));
  linkSync(join(cwd, 'list.csv'), join(cwd, 'hard.csv'));
  refuses('check in -o essay.html', FOREIGN);
  refuses('check in --stop-list list.csv -o hard.csv', INPUT);
  refuses('check in --archive new.json -o link.json', INPUT);
  refuses('check in -o new.json -o here/link.json', /they are one file/);
  works('check in -o link.json');
  expect(read('new.json')).toContain('formatVersion');
});

test('outputs must be distinct, and files or folders as they are meant to be', () => {
  const { refuses } = aClass({ 'folder.json/x': '' });
  refuses('check in -o x.json -o ./x.json', /both x.json and .\/x.json/);
  refuses('check in -o x.json --pan-xml x.json', /they are one file/);
  refuses('check in -o folder.json', /not an ordinary file/);
  refuses('check in --pan-xml in/a.txt', /it is a file/);
});

test.each(WRITERS)('%s replaces what it wrote, and what version 0.1.0 wrote', (line) => {
  const { cwd, works } = aClass({ 'in/"Zoë", a;b\n.txt': prose(90) });
  cpSync(new URL('fixtures/outputs-0.1.0', import.meta.url), cwd, { recursive: true });
  works(line);
  works(line);
});

test('an empty file is replaced, and so is a report among the essays that a wildcard names', () => {
  const { works, read } = aClass({ 'tmp.json': '' });
  works('check in -o tmp.json -o in/r.html -o in/r.csv');
  works('check in -o in/r.html -o in/r.csv');
  works('check in/a.txt in/b.txt in/r.csv in/r.html -o in/r.html -o in/r.csv');
  works('review tmp.json -o ./tmp.json');
  expect(read('in/r.csv')).not.toContain('in/c.txt');
});

test('a file that only begins like ours is left alone', () => {
  const { works, refuses, edit } = aClass();
  for (const line of WRITERS) works(line);
  const lines = {
    'report.json': 'check in -o',
    'page.html': 'check in -o',
    'marks.csv': 'check in -o',
    'rank.json': 'check in -o',
    'map.svg': 'map in -o',
    'map.som': 'map in -o',
    'rows.svm': 'map in --export-matrix',
  };
  for (const [name, line] of Object.entries(lines)) {
    edit(name, (text) => text + essay);
    refuses(`${line} ${name}`, FOREIGN);
  }
  edit('pan/b-a.xml', (text) => text.replace('detected-plagiarism', 'plagiarism'));
  refuses('check in --pan-xml pan', FOREIGN);
  edit('rows.svm', () => '1 3:2 5:1\n');
  refuses('map in --export-matrix rows.svm', FOREIGN);
});

test('a table that a teacher has worked in is left alone', () => {
  const { works, refuses, edit, read } = aClass();
  works('check in -o marks.csv -o report.json');
  const written = read('marks.csv');
  for (const change of [
    (text) => text.replace('\r', ',mark\r'),
    (text) => text.replace('undecided,,', 'undecided,see me,'),
    (text) => text.replace('undecided', 'confirmed'),
    (text) => text.replace('Checked,1,1,', 'Checked,1,0.5,'),
    (text) => text.replace(/in\/a.txt,,Checked.*\r\n/, ''),
    (text) => text.replace('in/a.txt', '"in/a.txt"'),
    (text) => text.replaceAll(',', ';'),
    (text) => text.replaceAll('\r', ''),
    (text) => text.slice(3),
    (text) => `${text}Average,0.4\r\n`,
    (text) => text.replace('in/a.txt,,', 'in/a.txt,Anna,'),
    (text) => text.replace(/[^\n]*\n$/, ''),
  ]) {
    edit('marks.csv', () => change(written));
    refuses('check in -o marks.csv', FOREIGN);
  }
  const verdicts = [
    { a: 0, decision: 'confirmed', note: '=said "no",\r\nthen yes', at: '2026-01-01T00:00:00.000Z' },
  ];
  edit('report.json', (text) => JSON.stringify({ ...JSON.parse(text), verdicts }));
  works('review report.json -o noted.csv');
  works('review report.json -o noted.csv');
  edit('noted.csv', (text) => text.replace('then yes', 'then maybe'));
  refuses('review report.json -o noted.csv', FOREIGN);
});

describe.skipIf(isMissing('tmux'))('a review on the screen', () => {
  test('refuses a default file that is not ours', async () => {
    const { cwd, read } = aClass({ 'in.review.json': '{"mine": true}' });
    const { shell, sees } = terminalIn(cwd);
    shell('dittograph review in 2>error; echo status $?');
    await sees(/status 1/);
    expect(read('error')).toMatch(/in.review.json: .* name another file with -o/);
  });

  test('keeps a table that was edited while it was open', async () => {
    const { cwd, read, edit } = aClass();
    const { shell, sees, press } = terminalIn(cwd);
    shell('dittograph review in -o marks.csv; echo status $?');
    await sees(/Checked 3 documents/);
    edit('marks.csv', (text) => text.replace('undecided,,', 'undecided,see me,'));
    await press('c q', /Your verdicts are in.*Cannot write marks.csv.*status 1/s);
    expect(read('marks.csv')).toContain('see me');
  });
});

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from './programs.ts';
import { run } from './run.ts';
import { terminalIn } from './terminal.ts';

const { prose } = writer(172);

function aClass() {
  const [ring, copy] = [prose(200), prose(90)];
  const texts = {
    'Anna Fox': ring,
    'Ben Ward': ring,
    'Cleo Hart': ring,
    'Dara Moss': `${copy} ${prose(90)}`,
    'Eli Stone': `${prose(90)} ${copy}`,
    'Finn Reed': prose(200),
  };
  const fileOf = (name) => `in/History 201 - Spring term - ${name} - Essay 2 - final draft (1).txt`;
  return folderWith(Object.fromEntries(Object.entries(texts).map(([name, text]) => [fileOf(name), text])));
}

test('the summary leads with cases, and names the students', () => {
  const { stdout } = run(['check', 'in'], { cwd: aClass() });
  expect(stdout).toMatch(/2 cases, 2 undecided\.\n.*\n.*Anna Fox.*100%.*\n.*Dara Moss.*Eli Stone.*50%/);
});

test.skipIf(isMissing('tmux'))(
  'a case is decided and set aside in the terminal, and both are kept',
  async () => {
    const cwd = aClass();
    const { shell, sees, press } = terminalIn(cwd);
    shell('dittograph review in -o report.json');
    await sees(/2 cases, 2 undecided[\s\S]*Anna Fox/);
    // The key of c, on an Arabic keyboard.
    await press('ؤ', /2 cases, 1 undecided/);
    await press('Enter', /Case 1: Confirmed[\s\S]*Anna Fox[\s\S]*Ben Ward[\s\S]*Cleo Hart/);
    await press('] x', /Set aside, and take out/);
    await press('Enter', /Why\?/);
    await press('Enter', /Remark/);
    await press('Asked Enter', /no case now[\s\S]*Their own\s+earlier\s+work/);
    await press('Left Tab', /Dara Moss.* 0%/);
    await press('q', /Your verdicts are in/);
    const { verdicts } = JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8'));
    expect(verdicts).toMatchObject(Array(3).fill({ decision: 'confirmed', fromCase: 'all' }));

    writeFileSync(join(cwd, 'in/A late one.txt'), prose(90));
    const { stdout } = run(['check', 'in', '-o', 'report.json', '-o', 'marks.csv'], { cwd });
    expect(stdout).toMatch(/1 case, all decided[\s\S]*Their own\s+earlier\s+work/);
    expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toMatch(/Dara Moss.*,Checked,\d,0,0,.*Asked/);
  },
);

test('the switches reach the table, and are refused with --json', () => {
  const cwd = folderWith();
  const score = (...switches) => {
    run(['check', EXAMPLE, '-o', 'marks.csv', ...switches], { cwd });
    return Number(/en-ferry.txt,,Checked,\d+,([\d.]+)/.exec(readFileSync(join(cwd, 'marks.csv'), 'utf8'))[1]);
  };
  expect(score('--count', 'quotations')).toBeGreaterThan(0.1);
  expect(score('--count', 'quotations', '--min-words', '100')).toBe(0);
  expect(run(['check', EXAMPLE, '--json', '--min-words', '9']).stderr).toMatch(/cannot be used with/);
});

test.skipIf(isMissing('ssconvert'))('a spreadsheet program reads every name whole, and as text', () => {
  const names = ['فاطمة الزهراء', 'Nguyễn Thị Hường', '=1+1', '+SUM(1,2)', '-2+3', '@now', 'Lê; "An", Bo'];
  const text = prose(90);
  const cwd = folderWith(Object.fromEntries(names.map((name) => [`in/${name}/essay.txt`, text])));
  run(['check', 'in', '--author-per-folder', '-o', 'marks.csv', '-o', 'pairs.csv'], { cwd });
  for (const table of ['marks', 'pairs']) {
    const env = { PATH: process.env.PATH, HOME: cwd, LANG: 'C.UTF-8' };
    execFileSync('ssconvert', [`${table}.csv`, `${table}.gnumeric`], { cwd, env, stdio: 'pipe' });
    const sheet = gunzipSync(readFileSync(join(cwd, `${table}.gnumeric`))).toString();
    const cells = Array.from(sheet.matchAll(/<gnm:Cell Row="(\d+)" Col="(\d+)"([^>]*)>([^<]*)/g), (cell) => ({
      isAuthor: cell[1] !== '0' && (cell[2] === '1' || (table === 'pairs' && cell[2] === '5')),
      // A formula has no type, and that of text is 60.
      type: /ValueType="(\d+)"/.exec(cell[3])?.[1],
      text: cell[4].replaceAll('&quot;', '"').replace(/^(&apos;|')/, ''),
    }));
    const authors = cells.filter(({ isAuthor }) => isAuthor);
    expect(new Set(authors.map(({ type, text }) => `${type} ${text}`))).toEqual(
      new Set(names.map((name) => `60 ${name}`)),
    );
    expect(cells.filter(({ type }) => !type)).toEqual([]);
  }
});

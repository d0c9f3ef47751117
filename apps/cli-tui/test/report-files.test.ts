import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { run } from './run.ts';

const { prose } = writer(8);
const text = prose(90);

/** A class of two, and its report with a verdict on their pair. */
function reviewed() {
  const cwd = folderWith({ 'in/b.txt': text, 'in/c.txt': text });
  const { stdout } = run(['check', 'in', '--json'], { cwd });
  const verdicts = [{ a: 1, b: 0, decision: 'confirmed', note: 'seen', at: '2026-01-01T00:00:00.000Z' }];
  const write = (name, content) => writeFileSync(join(cwd, name), content);
  write('report.json', JSON.stringify({ ...JSON.parse(stdout), verdicts }));
  return {
    cwd,
    write,
    call: (line) => run(line.split(' '), { cwd }),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
  };
}

test('with no terminal, review prints the summary and converts a report', () => {
  const { call, read } = reviewed();
  const { stdout } = call('review report.json -o marks.csv -o pairs.csv -o page.html');
  const withoutCases = (text) => text.replace(/1 case, .*\n.*\n.*\n/, '');
  expect(stdout).toMatch(/1 case, all decided\.\n.*\n.*Confirmed/);
  expect(withoutCases(stdout)).toBe(withoutCases(call('check in').stdout));
  expect(call('review page.html').stdout).toBe(stdout);
  expect(read('marks.csv')).toMatch(
    /^\ufeffdocument,author,status,rank,score,.*\r\nin\/b.txt,,Checked,1,1,90,/,
  );
  expect(read('pairs.csv')).toContain(',confirmed,seen,');
});

test('reports that were saved beside the essays are listed, and match nothing', () => {
  const { call } = reviewed();
  call('check in -o in/r.json -o in/r.html -o in/r.csv -o in/pairs.csv');
  const { documents, skipped } = JSON.parse(call('check in --json').stdout);
  expect(documents).toHaveLength(2);
  expect(skipped.map(({ message }) => message)).toEqual(
    Array(4).fill(expect.stringContaining('a Dittograph report')),
  );
});

test('check says where its page is', () => {
  expect(reviewed().call('check in -o page.html').stdout).toMatch(
    /The report is in .*page.html\. Open it in a browser.\n$/,
  );
});

test('saving over a reviewed report keeps its verdicts, or refuses', () => {
  const { call, read, write } = reviewed();
  write('in/a.txt', prose(90));
  expect(call('check in -o report.json').status).toBe(0);
  const kept = read('report.json');
  expect(JSON.parse(kept).verdicts).toMatchObject([{ a: 2, b: 1, note: 'seen' }]);
  write('in/c.txt', prose(90));
  expect(call('check in -o report.json')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('holds 1 verdict'),
  });
  expect(read('report.json')).toBe(kept);
});

test.skipIf(process.platform === 'win32')('a saved file keeps its permissions and its links', () => {
  const { cwd, call } = reviewed();
  symlinkSync('report.json', join(cwd, 'link.json'));
  chmodSync(join(cwd, 'report.json'), 0o600);
  expect(call('check in -o link.json').status).toBe(0);
  expect(lstatSync(join(cwd, 'link.json')).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, 'report.json')).mode & 0o777).toBe(0o600);
  chmodSync(join(cwd, 'report.json'), 0o400);
  expect(call('check in -o report.json').stderr).toContain('read-only');
});

test.each([
  ['bad.json', (json) => json.slice(0, 500), /bad.json: .*damaged or cut short/],
  ['bad.json', (json) => json.replace('"formatVersion":2', '"formatVersion":7'), /needs a newer/],
  [
    'bad.json',
    (json) => json.replace('"b":0,"decision"', '"b":5,"decision"'),
    /documents that it does not hold/,
  ],
  ['bad.json', (json) => json.replace(/"text":"\w+ /, '"text":"'), /do not fit/],
  ['bad.html', () => '<p>An essay</p>', /no whole Dittograph report/],
])('review refuses %s (%#)', (name, spoil, message) => {
  const { call, read, write } = reviewed();
  write(name, spoil(read('report.json')));
  expect(call(`review ${name}`)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('review refuses a missing report, and options that a saved one cannot follow', () => {
  const { call } = reviewed();
  expect(call('review none.json')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Cannot read none.json'),
  });
  expect(call('review report.json --ngram 2')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--ngram'),
  });
});

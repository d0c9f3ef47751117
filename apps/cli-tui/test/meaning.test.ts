import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Findings, Reading } from '@dittograph/core/review';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { MODEL, reportByMeaning } from '../../../packages/core/test/by-meaning.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { comparison } from '../src/views/comparison.ts';
import { isMissing } from './programs.ts';
import { run } from './run.ts';
import { terminalIn } from './terminal.ts';

const report = await reportByMeaning();
const withSettings = (settings) => ({ ...report, settings: { ...report.settings, ...settings } });
const folderOf = (given) => folderWith({ 'report.json': JSON.stringify(given) });
const summaryOf = (given) => run(['review', 'report.json'], { cwd: folderOf(given) }).stdout;

test('the summary tells meaning from wording, names the model, and lists the first leads', () => {
  const text = summaryOf(report);
  expect(text).toMatch(/rewrite\.txt +90% ███≈≈≈≈░ .*paraphrased\n +56% by meaning/);
  expect(text).toMatch(/arabic\.txt +100% ≈{8} .*translated\n +all by meaning/);
  expect(text).toContain(MODEL);
  expect(text).toMatch(/Leads .*in no score\.\n {2}ferry\.txt and pha\.txt: 2 pairs.*\n.*\n.*\n {2}1 more\./);
});

test.each([
  [{ leftOut: 'no-model' }, /^Meaning was not compared\..*dittograph model install$/m],
  [{ leftOut: 'on-request' }, /^Meaning was not compared: it was left out on request\.$/m],
  [undefined, /^Meaning was not compared\.$/m],
])('the summary says in one line that meaning was not compared, for %o', (meaning, line) => {
  expect(summaryOf({ ...withSettings({ meaning }), pairs: [], leads: undefined })).toMatch(line);
});

test('a comparison lines sentences up with no marks of wording, and shows a lead as not counted', () => {
  const translated = report.pairs.find(({ passages }) => passages[0].kind === 'translated');
  const text = comparison(
    new Findings(new Reading({ ...report, pairs: [translated], leads: report.leads.slice(0, 1) })),
  );
  expect(text).toMatch(/100% \(all by meaning\)[\s\S]*4 pairs of sentences say the same/);
  expect(text).toMatch(/بُني السد.* ≈ The stone dam[\s\S]*Not matched in this passage.*\n.*My grandfather/);
  expect(text).not.toMatch(/\[\p{L}/u);
  expect(text).toMatch(/A lead, not counted[\s\S]*only a lead.*\n\nThe ferry.* ≈ Mỗi sáng/);
});

test('a table with shares by meaning is known as our own, and may be saved over', () => {
  const cwd = folderOf(report);
  const save = () => run(['review', 'report.json', '-o', 'marks.csv', '-o', 'pairs.csv'], { cwd }).status;
  expect([save(), save()]).toEqual([0, 0]);
  expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toContain(',score_by_meaning,words_by_meaning,');
});

describe.skipIf(isMissing('tmux'))('meaning in a terminal', () => {
  async function reviewing(given = report) {
    const terminal = terminalIn(folderOf(given), { NO_COLOR: '1' });
    terminal.shell('dittograph review report.json');
    await terminal.sees(/3 have matched text/);
    await terminal.press('Tab', /\[Documents\]/);
    return terminal;
  }

  test('has a column, a mark and a switch of its own, which fits beside all the others', async () => {
    const { press, sees } = await reviewing(withSettings({ archive: { size: 1 } }));
    await sees(/Meaning[\s\S]*rewrite\.txt +90% ███≈≈≈≈░ +56%[\s\S]*5\[x\]own 6\[ \]meaning 0\[min 0\]/);
    await press('/ rewrite Enter Enter', /\(56% by meaning\)[\s\S]*«≈1 dam\.txt» \(by meaning\) +45/);
    await press('6', /^ 34% █+░+ rewrite\.txt[\s\S]*6\[x\]meaning/m);
  });

  test('gives the grounds, and then English beside Arabic in straight columns', async () => {
    const { press, screen } = await reviewing();
    await press('/ arabic Enter o', /all by meaning[\s\S]*4 pairs of sentences[\s\S]*language model/);
    await press('n', /≈ The stone dam[\s\S]*≈ Each autumn/);
    const dividers = screen().match(/^.{30,}?(?= [│≈] )/gm);
    expect(new Set(dividers.map((left) => stringWidth(left)))).toEqual(new Set([38]));
  });

  test('opens a lead, which takes no verdict and obeys hidden names', async () => {
    const { press, screen } = await reviewing();
    await press('Tab Tab', /too weak to count[\s\S]*1 of 4 leads[\s\S]*ferry\.txt +pha\.txt/);
    await press('Enter c G', /A lead, not counted[\s\S]*≈ Mỗi sáng/);
    await press('] H', /A Document \d+ .*B Document \d+/);
    expect(screen()).not.toMatch(/Confirmed|\.txt/);
    await press('Escape', /› Document \d+ +Document \d+/);
  });
});

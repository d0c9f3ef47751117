import { describe, expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { csvOf } from '../../../packages/ingest/src/testing/tables.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { run } from '../../cli-tui/test/run.ts';
import { terminalIn } from '../../cli-tui/test/terminal.ts';
import { go, hasNoBrowser, reportOf, textOf, useBrowser } from './pages.ts';

const { prose } = writer(25);
const [first, second] = [prose(90), prose(45)];
const ARGUMENTS = ['class', '--roster', 'roster.txt'];
const quiz = () =>
  folderWith({
    'class/quiz.csv': csvOf([
      ['Name', 'Why did the river rise?', 'Who gained from the flood?'],
      ['An Le', first, second],
      ['Bo Chan', first, `${second} ${prose(45)}`],
      ['Cy Dao', prose(60), 'I do not know'],
    ]),
    'roster.txt': 'An Le\nBo Chan\nCy Dao\nDi Vu\n',
  });

test('the summary of a quiz has a line for each student, and its reports are not read back', () => {
  const cwd = quiz();
  const { stdout } = run(['check', ...ARGUMENTS, '-o', 'marks.csv'], { cwd });
  expect(stdout).toMatch(/6 answers by 3 students[\s\S]*2 students have/);
  expect(stdout).toMatch(/\n2 +Bo Chan: Q1 .*\n +also Q2 50%\n\n/);
  expect(stdout).toMatch(/1 answer is too short[\s\S]*1 of the 4 students on the roster\n +Di Vu/);
  expect(run(['check', ...ARGUMENTS, '-o', 'marks.csv'], { cwd }).status).toBe(0);
  expect(run(['check', 'class', 'marks.csv'], { cwd }).stdout).toMatch(
    /6 answers[\s\S]*marks.csv: It is a Dittograph report/,
  );
});

describe.skipIf(hasNoBrowser)('a quiz in the browser', () => {
  const open = useBrowser();

  test('lists each student once, leads to their other answers, and names who is missing', async () => {
    const page = await open(reportOf(ARGUMENTS, quiz()).path);
    await textOf(page, '[aria-label=Roster]').toContain('Di Vu');
    await textOf(page, '[aria-label=Documents]').toMatch(/An Le: Q1[\s\S]*also Q2 100%/);
    expect(await page.locator('.list-row:not(.heads)').count()).toBe(3);
    await page.getByRole('link', { name: 'Cy Dao: Q1' }).click();
    await textOf(page).toContain('Why did the river rise?');
    await page.getByRole('link', { name: 'Q2 too short' }).click();
    await textOf(page).toMatch(/too short to compare[\s\S]*I do not know/);
  });

  test('with names hidden, has no name in a passage that many answers share', async () => {
    const names = ['An Le', 'Bo Chan', 'Cy Dao', 'Eva Moss', 'Ian Poe', 'Kim Roy'];
    const rows = names.map((name) => [name, `${prose(40)} Eva Moss told us so. ${first}`]);
    const cwd = folderWith({ 'quiz.csv': csvOf([['Name', 'Why did the river rise?'], ...rows]) });
    const page = await open(reportOf(['quiz.csv'], cwd).path, 'shared');
    await textOf(page, '.prose').toContain('Eva Moss told us so');
    await go(page, 'shared?blind=1');
    await textOf(page, '.prose').toContain('████ told us so');
  });
});

test.skipIf(isMissing('tmux'))('a quiz in the terminal', async () => {
  const { shell, sees, press } = terminalIn(quiz());
  shell(`dittograph review ${ARGUMENTS.join(' ')}`);
  await sees(/1 of \d cases?/);
  await press('Tab', /1 of 3 lines[\s\S]*An Le: Q1 +\+1/);
  await press('a', /One student's answers[\s\S]*An Le: Q1[\s\S]*An Le: Q2/);
  await press('j Enter', /Who gained from the flood\?/);
});

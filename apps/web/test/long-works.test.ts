import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Report } from '@dittograph/core';
import { jsonInHtml } from '@dittograph/core/review';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { ANY_NAME, checkWorks, WORKS } from '../../cli-tui/test/long-works.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import {
  eventually,
  go,
  hasNoBrowser,
  linkIn,
  linksInto,
  printed,
  reportOf,
  saved,
  textOf,
  useBrowser,
} from './pages.ts';
import { look } from './screens.ts';

describe.skipIf(hasNoBrowser || isMissing('pdftotext'))('a class with a thesis and signed letters', () => {
  const open = useBrowser();
  const cwd = folderWith(WORKS, afterAll);
  const path = join(cwd, 'report.html');
  let report: Report;
  let link: (...names: string[]) => string;
  beforeAll(() => {
    ({ report, link } = linksInto(checkWorks(cwd), cwd));
  }, 300_000);

  test('the thesis leads with its longest passages, their pages on both sides, and its chapters', async () => {
    const page = await open(path, link('thesis.pdf'));
    const longest = page.getByRole('region', { name: 'The longest passages' });
    await eventually(() => longest.innerText()).toMatch(
      /old\.pdf\s+Here: page 3\. There: page 2\.\s+150 words[\s\S]*old\.pdf\s+Here: page 2\. There: page 5\.\s+60 words/,
    );
    await textOf(page, '.outline').toMatch(/Chapter 1 Rivulets[\s\S]*Chapter 2 Weirs\s+page 2 · 60 words/);
    expect(await page.locator('.page-start').allInnerTexts()).toEqual([
      'page 1',
      'page 2',
      'page 3',
      'pages 3–4',
    ]);
    await page.getByRole('button', { name: 'Chapter 3 Floods' }).click();
    await eventually(
      async () => (await page.locator('.prose', { hasText: 'Floods' }).boundingBox()).y,
    ).toBeLessThan(200);

    await longest.getByRole('link').first().click();
    await textOf(page, '.passage-heading[aria-current]').toMatch(/150 words\s+A, page 3\s+B, page 2/);
    await textOf(page, '.passage-heading').toContain('60 words');
    await page.keyboard.press('s');
    await textOf(page, '.passage-heading').toContain('150 words');
  });

  test('a search finds words in one text, between passages, and in all texts however they are spelt', async () => {
    const page = await open(path, link('thesis.pdf'));
    await page.keyboard.press('/');
    await page.keyboard.type('HERON');
    await textOf(page, '.prose:has(.find.current)').toContain('stood still');
    await page.keyboard.press('Enter');
    await textOf(page, '.prose:has(.find.current)').toContain('again');
    await go(page, `${link('thesis.pdf', 'old.pdf')}?find=heron+stood&found=0`);
    await textOf(page, '.find.current').toBe('heron stood');

    await go(page, 'search?find=cay+cau+tre');
    await textOf(page, 'output').toBe('2 documents');
    await page.getByRole('searchbox').fill('الطاحونه');
    await textOf(page, 'a.find').toBe('الطاحونة');
    await look(page, 'search');
    await page.locator('a.find').first().click();
    await textOf(page, '.find.current').toBe('الطاحونة');
  });

  test('evidence has the date, version, hashes, who decided, every source on its first page, and no path', async () => {
    const page = await open(path, link('thesis.pdf'));
    await page.getByLabel('Your name').fill('Dr Lan');
    await page.getByLabel('Confirmed').click();
    const text = await printed(page);
    const [first] = text.split('\f');
    expect(new Set(first.match(/\br\d+\.txt|old\.pdf/g)).size).toBe(12);
    expect(first).toMatch(/Confirmed by Dr Lan[\s\S]*Dittograph \d+\.\d+\.\d+.*\d{4}/);
    // Two readings hold one passage, so the second has two figures.
    expect(first).toMatch(/Share +In all[\s\S]*r1\.txt.* 0% +\d%/);
    for (const file of [
      'class/Chidi Okafor/thesis.pdf',
      'past/old.pdf',
      'readings/r3.txt',
      'handed/task.txt',
    ])
      expect(text).toContain(
        createHash('sha256')
          .update(readFileSync(join(cwd, file)))
          .digest('hex'),
      );

    const onDisk = new RegExp(`${basename(cwd)}|readings/|past/|handed/|past\\.db`);
    expect(text).not.toMatch(onDisk);
    for (const view of ['', 'pairs', link('thesis.pdf', 'old.pdf'), 'map/heat']) {
      await go(page, view);
      const pdf = await page.pdf({ displayHeaderFooter: true });
      const shown = execFileSync('pdftotext', ['-', '-'], { input: pdf, encoding: 'utf8' });
      expect(shown).toContain('thesis.pdf');
      // A PDF also holds the addresses of its links.
      expect(`${shown}${pdf}`.match(onDisk), view).toBeNull();
    }
    await page.keyboard.press('x');
    const copy = await saved(page, 'Save as a page');
    expect(jsonInHtml(copy)).not.toMatch(onDisk);
    writeFileSync(join(cwd, 'copy.html'), copy);
    await textOf(await open(join(cwd, 'copy.html'), `${link('thesis.pdf')}/evidence`)).toContain(
      'Confirmed by Dr Lan',
    );
  });

  test.each(['en', 'ar', 'vi'])('with names hidden, no view in %s has one', async (language) => {
    const [a, b] = [0, 1].map((i) => `${language}${i}.txt`);
    const page = await open(path, link(a, b), { locale: language });
    const { author } = report.documents.find(({ name }) => name.endsWith(a));
    await page.locator('.verdict-bar textarea').fill(`1. ${author}`);
    const drawn = () => page.evaluate(() => document.title + document.getElementById('root').innerHTML);
    expect(await drawn()).toMatch(ANY_NAME);
    const views = ['?', 'pairs?', 'shared?', 'map?', 'map/graph?', 'map/heat?', 'search?find=a&'].concat(
      [link(a), link(a, b), link(a, b).replace('pair', 'case')].flatMap((view) => [
        `${view}/evidence?`,
        `${view}?`,
      ]),
      [`${link(a)}/paragraphs?`, `${link(a, b)}?whole=1&`],
    );
    for (const view of views) {
      await go(page, `${view}blind=1`);
      expect(await drawn(), view).not.toMatch(ANY_NAME);
    }
    await textOf(page, '.lined-up').toBeTruthy();
    await look(page, `hidden-names-${language}`);
    await go(page, `${link(a, b)}/evidence?blind=1`);
    await textOf(page).toMatch(/1\. ████[\s\S]*████/);
    await go(page, 'map?blind=1');
    for (const cell of await page.locator('.cells button:has(svg)').all()) {
      await cell.click();
      expect(await drawn()).not.toMatch(ANY_NAME);
    }
  });

  test('with names hidden, a note can be edited, and what is saved or printed has no name', async () => {
    const pair = link('en0.txt', 'en1.txt');
    const page = await open(path, `${pair}?blind=1`);
    const note = page.getByLabel('Note');
    await note.pressSequentially('Asked Anna Fox');
    expect(await note.inputValue()).toBe('Asked Anna Fox');
    await note.blur();
    await eventually(() => note.inputValue()).toBe('Asked █1█');
    await note.press('End');
    await note.pressSequentially(' today');
    await note.blur();
    expect(await printed(page)).not.toMatch(ANY_NAME);
    await page.keyboard.press('a');
    await page.getByRole('dialog').getByRole('combobox').last().selectOption('other');
    await page.getByRole('dialog').getByRole('textbox').fill('Will Rivers had leave');
    await page.getByRole('dialog').locator('[type=submit]').click();
    await textOf(page).toContain('████ had leave');

    await page.keyboard.press('x');
    for (const button of ['Documents as CSV', 'Pairs as CSV', 'Save as JSON'])
      expect(await saved(page, button), button).not.toMatch(ANY_NAME);
    const copy = await saved(page, 'Save as a page');
    expect(jsonInHtml(copy)).not.toMatch(ANY_NAME);
    writeFileSync(join(cwd, 'blind.html'), copy);
    await textOf(await open(join(cwd, 'blind.html'), `${pair}/evidence`)).toContain('Asked ████ today');

    await page.keyboard.press('Escape');
    await page.getByLabel('Hide names').uncheck();
    await eventually(() => note.inputValue()).toBe('Asked Anna Fox today');
  });

  test("the graph's arcs can be seen, and followed by keyboard", async () => {
    const page = await open(path, 'map/graph');
    const widths = await page.$$eval('.arcs .fill', (arcs) =>
      arcs.map((arc) => Number.parseFloat(getComputedStyle(arc).strokeWidth)),
    );
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(3);
    await page.getByRole('link', { name: 'Heat map' }).focus();
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowDown');
    await textOf(page, '.arcs:has(.chosen)').toContain('thesis.pdf');
    await look(page, 'graph');
    await page.keyboard.press('Enter');
    await eventually(() => linkIn(page)).toMatch(/^pair\//);
  });

  test('one document has no map to show or print', async () => {
    const alone = reportOf(['r1.txt'], folderWith({ 'r1.txt': readFileSync(join(cwd, 'readings/r1.txt')) }));
    const page = await open(alone.path, 'map');
    expect(await page.locator('.cells').count()).toBe(0);
    expect(await printed(page)).toMatch(/only one to place/);
  });
});

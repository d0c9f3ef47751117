import { describe, expect, test } from 'vitest';
import { numbered, writer } from '../../../packages/core/test/prose.ts';
import { zipOf } from '../../../packages/ingest/src/testing/files.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import {
  classIn,
  essay,
  eventually,
  go,
  hasNoBrowser,
  linkIn,
  reportOf,
  textOf,
  useBrowser,
  visit,
} from './pages.ts';

const { prose } = writer(12);
const namesIn = (page, selector) => eventually(() => page.locator(`${selector} .name`).allInnerTexts());

describe.skipIf(hasNoBrowser)('a link from one report, in the next', () => {
  const open = useBrowser();

  test('leads to the same students and hidden names, with a late essay or through a zip', async () => {
    const cwd = folderWith({
      ...classIn('class'),
      'a-late/essay.txt': prose(200),
      'class.zip': await zipOf(classIn('handed-in')),
    });
    const first = reportOf(['class'], cwd);
    const late = reportOf(['class', 'a-late'], cwd, 'late.html');
    expect(late.id('en-tap.txt')).not.toBe(first.id('en-tap.txt'));
    const page = await open(first.path);
    await page
      .getByRole('link', { name: 'en-patchwork.txt' })
      .and(page.locator('[href^="#/document"]'))
      .first()
      .click();
    await page.getByRole('button', { name: 'show en-drinking-water.txt on top' }).click();
    await page.locator('.sources [aria-pressed=true]').waitFor();
    const document = await linkIn(page);
    await page.locator('.sources').getByRole('link', { name: 'en-mill-dam.txt' }).click();
    const pair = await linkIn(page);
    await page.getByLabel('Hide names').check();
    await textOf(page, '.side .name').toMatch(/^Document \d{6}$/);
    const numbers = await page.locator('.side .name').allInnerTexts();

    for (const { path } of [late, reportOf(['class.zip'], cwd, 'zip.html')]) {
      await visit(page, path, document);
      await textOf(page, 'h1').toContain('en-patchwork.txt');
      await textOf(page, '.sources li:has([aria-pressed=true])').toContain('en-drinking-water.txt');
      await textOf(page, '[aria-label=Document] [aria-current]').toBe('Text');
      await go(page, pair.replaceAll('~', '%7E'));
      await textOf(page, '.sides').toMatch(/en-patchwork.txt/);
      await textOf(page, '.sides').toMatch(/en-mill-dam.txt/);
      await page.getByLabel('Hide names').check();
      await namesIn(page, '.side').toEqual(numbers);
    }
  });

  test('says why it leads nowhere, and takes no verdict', async () => {
    const { link } = reportOf();
    const { 'class/en-ferry.txt': _, ...files } = classIn('class');
    const cwd = folderWith({ ...files, 'class/en-tap.txt': `${essay('en-tap.txt')} The end.` });
    const page = await open(reportOf(['class'], cwd).path);
    for (const [dead, title] of [
      [link('en-ferry.txt'), 'A document of this link is not in this report'],
      [
        `${link('en-tap.txt', 'en-drinking-water.txt')}/evidence`,
        'A document of this link is not in this report',
      ],
      [link('vi-delta.txt', 'ar-wadi.txt'), 'This pair is not in this report'],
      ['document/7', 'This link is from an older Dittograph'],
      ['pair/0/2?passage=1', 'This link is from an older Dittograph'],
      ['pair', 'Nothing is at this link'],
    ]) {
      await go(page, dead);
      await textOf(page, 'h1').toBe(title);
      await page.keyboard.press('c');
      expect(await page.locator('.verdict-bar').count()).toBe(0);
    }
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  test('keeps its passage and its side when A and B change places', async () => {
    const [one, two] = [`Alpha ${prose(60)}`, `Omega ${prose(60)}`];
    const [x, y] = [
      [one, two],
      [two, one],
    ].map((parts) => parts.map((part) => `${part}\n\n${prose(200)}`).join('\n\n'));
    const cwd = folderWith({ 'first/1/x.txt': x, 'first/2/y.txt': y, 'next/2/x.txt': x, 'next/1/y.txt': y });
    const [first, next] = ['first', 'next'].map((folder) => reportOf([folder], cwd, `${folder}.html`));
    const pair = first.link('x.txt', 'y.txt');
    const page = await open(first.path, pair);
    await page.keyboard.press('j');
    await textOf(page, '.passage-heading[aria-current]').toContain('Passage 1 ');
    const passage = await linkIn(page);
    await go(page, `${pair}/paragraphs`);
    const opening = () => textOf(page, '.paragraph .prose');
    const ofA = await page.locator('.paragraph .prose').first().innerText();
    await page.getByLabel('Paragraphs of').selectOption('b');
    await opening().not.toBe(ofA);
    const [side, ofB] = [await linkIn(page), await page.locator('.paragraph .prose').first().innerText()];

    await visit(page, next.path, passage);
    await textOf(page, '.passage-heading[aria-current]').toContain('Passage 2 ');
    await go(page, side);
    await opening().toBe(ofB);
    await visit(page, next.path, `${pair}/paragraphs`);
    await opening().toBe(ofB);
    await go(page, `${pair}?passage=900-910-900-910`);
    await textOf(page, '.notice').toBe('The passage that this link points to is not in this report.');
    expect(await page.locator('.passage-heading[aria-current]').count()).toBe(0);
  });

  test('keeps its place in a document to which a late essay adds a passage', async () => {
    const [early, later] = [prose(60), prose(60)];
    const cwd = folderWith({
      'class/a.txt': `${early}\n\n${prose(200)}\n\n${later}`,
      'class/b.txt': `${prose(100)}\n\n${later}`,
      'late/c.txt': `${early}\n\n${prose(100)}`,
    });
    const { path, link } = reportOf(['class'], cwd);
    const page = await open(path, link('a.txt'));
    await page.keyboard.press('j');
    await textOf(page, '.verdict-bar output').toMatch(/passage 1 of 1/i);
    await visit(page, reportOf(['class', 'late'], cwd, 'late.html').path, await linkIn(page));
    await textOf(page, '.verdict-bar output').toMatch(/passage 2 of 2/i);
    await page.locator('article [aria-current]').first().click();
    await textOf(page, '.sides').toContain('b.txt');
    await textOf(page, '.passage-heading[aria-current]').toContain('Passage 1 ');
  });

  test('follows a document to its new cell of the map, and to its new page of the heat map', async () => {
    const filler = (folder, count) =>
      Object.fromEntries(
        Object.entries(numbered(count, () => prose(80))).map(([name, text]) => [
          `${folder}/${name}.txt`,
          text,
        ]),
      );
    const cwd = folderWith({ ...classIn('class'), ...filler('class', 10), ...filler('a-late', 40) });
    const first = reportOf(['class'], cwd);
    const late = reportOf(['class', 'a-late'], cwd, 'late.html');
    const page = await open(first.path, 'map');
    await page.locator('.cells button:has(svg)').last().click();
    await eventually(() => linkIn(page)).toContain('cell=');
    const [cell, inCell] = [await linkIn(page), await page.locator('.members .name').first().innerText()];
    await go(page, 'map/heat');
    await page.keyboard.press(']');
    await textOf(page, '.stepper output').toMatch(/page 2 of 2/i);
    const [heat, onPage] = [await linkIn(page), await page.locator('.heat .name').first().innerText()];

    await visit(page, late.path, cell);
    await namesIn(page, '.members').toContain(`class/${inCell}`);
    await go(page, heat);
    await namesIn(page, '.heat').toContain(`class/${onPage}`);
    await go(page, `map?cell=${late.report.map.cells[0]}`);
    await textOf(page, '.notice').toBe('The cell that this link points to is not in this report.');
  });
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { passagesOf, References } from '@dittograph/core/review';
import { describe, expect, test } from 'vitest';
import { numbered, writer } from '../../../packages/core/test/prose.ts';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { run } from '../../cli-tui/test/run.ts';
import { passageParam } from '../src/links/passage-param.ts';
import { classIn, eventually, go, hasNoBrowser, reportOf, textOf, useBrowser } from './pages.ts';

const { prose, edit } = writer(9);

describe.skipIf(hasNoBrowser)('the report in a browser', () => {
  const open = useBrowser();
  const names = (page) =>
    eventually(() => page.locator('.list-row > div:first-child > .name').allInnerTexts());

  test('leads from the overview to a document and on to a passage', async () => {
    const page = await open(reportOf().path);
    await textOf(page, 'h1').toContain('11 have matched text');
    await page.getByLabel('Show').selectOption('flagged');
    await names(page).toEqual(['en-patchwork.txt']);
    await page.getByLabel('Show').selectOption('all');
    await page.getByLabel('Sort').selectOption('name');
    await page.getByLabel('Search names').fill('VI-');
    await names(page).toEqual(['vi-delta.txt', 'vi-dykes.txt', 'vi-ferry.txt', 'vi-market.txt']);
    await page.getByLabel('Search names').fill('patch');
    await page.locator('.list-row').getByRole('link', { name: 'en-patchwork.txt' }).click();
    await textOf(page, '.breakdown').toMatch(/en-mill-dam.txt[\s\S]*en-drinking-water.txt/);
    expect(await page.locator('article .disguised').count()).toBeGreaterThan(3);
    await page.locator('article a.source-0').first().click();
    await textOf(page, '.passage-heading').toMatch(/Passage 1 verbatim/);
    await page.goBack();
    await page.goBack();
    await names(page).toEqual(['en-patchwork.txt']);
  });

  test('scores and colours follow the switches, and a link keeps them', async () => {
    const { path, link } = reportOf();
    const page = await open(path, link('en-ferry.txt'));
    await textOf(page, '.figure').toBe('0% matched');
    expect(await page.locator('article .matched').count()).toBe(0);
    await page.getByLabel('Quotations').uncheck();
    await textOf(page, '.figure').toMatch(/^1\d% matched/);
    await page.reload();
    await textOf(page, 'article .matched').toMatch(/\w+ \w+/);
    await page.getByLabel('Passages under').fill('100');
    await textOf(page, '.figure').toBe('0% matched');
  });

  test('steps through a long pair by keyboard, drawing only what is in sight', async () => {
    const parts = Array.from({ length: 150 }, () => prose(60));
    const texts = [parts, parts.map((part) => edit(part, 12)).reverse()].map((each) =>
      each.map((part) => `${part}\n\n${prose(150)}`).join('\n\n'),
    );
    const { path, link, report } = reportOf(
      ['in'],
      folderWith({ 'in/a.txt': texts[0], 'in/b.txt': texts[1] }),
    );
    const [pair] = report.pairs;
    const hundredth = passageParam(new References(report), pair, passagesOf(pair)[99]);
    const page = await open(path, `${link('a.txt', 'b.txt')}?passage=${hundredth}`);
    await textOf(page, '.passage-heading[aria-current]').toContain('Passage 100 ');
    for (const key of 'jjjk') await page.keyboard.press(key);
    await textOf(page, '.passage-heading[aria-current]').toContain('Passage 102 ');
    await eventually(async () =>
      Math.abs((await page.locator('.passage-heading[aria-current]').boundingBox()).y - 200),
    ).toBeLessThan(200);
    expect(await page.locator('.passage-heading').count()).toBeLessThan(30);
  });

  test('Arabic runs right to left, and highlights move no letter', async () => {
    const { path, link } = reportOf();
    const page = await open(path, link('ar-wadi.txt', 'ar-floods.txt'));
    const widths = await page
      .locator('.passage .prose')
      .first()
      .evaluate((marked) => {
        const plain = Object.assign(marked.cloneNode(), { textContent: marked.textContent });
        marked.after(plain);
        return [marked, plain].map((each) => {
          each.style.cssText = 'width: max-content; white-space: nowrap';
          return {
            width: each.offsetWidth,
            direction: getComputedStyle(each).direction,
            marks: each.children.length,
          };
        });
      });
    expect(widths[0].direction).toBe('rtl');
    expect(widths[0].marks).toBeGreaterThan(3);
    expect(Math.abs(widths[0].width - widths[1].width)).toBeLessThanOrEqual(1);
  });

  test('verdicts survive a reload, and reach a copy, the terminal and the CSV', async () => {
    // A saved page drops the files' folder, so they are given without one.
    const { path, cwd, link } = reportOf(readdirSync(EXAMPLE), folderWith(classIn('.')));
    const pair = link('en-tap.txt', 'en-drinking-water.txt');
    const page = await open(path, pair);
    await page.keyboard.press('c');
    await page.getByLabel('Note').pressSequentially('=said </script> đã hỏi');
    await page.reload();
    await eventually(() => page.getByLabel('Note').inputValue()).toBe('=said </script> đã hỏi');
    await page.keyboard.press('x');
    for (const [button, file] of Object.entries({
      'Save as a page': 'copy.html',
      'Save as JSON': 'copy.json',
      'Pairs as CSV': 'web-pairs.csv',
    })) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name: button }).click(),
      ]);
      await download.saveAs(join(cwd, file));
    }
    const elsewhere = await open(join(cwd, 'copy.html'), pair);
    expect(await elsewhere.getByLabel('Confirmed').isChecked()).toBe(true);
    const fromWeb = readFileSync(join(cwd, 'web-pairs.csv'), 'utf8');
    expect(fromWeb).toContain(",confirmed,'=said </script> đã hỏi,");
    for (const copy of ['copy.html', 'copy.json']) {
      run(['review', copy, '-o', `${copy}-pairs.csv`], { cwd });
      expect(readFileSync(join(cwd, `${copy}-pairs.csv`), 'utf8')).toBe(fromWeb);
    }
  });

  test('a verdict that the browser will not keep says so, until it is kept', async () => {
    const { path, link } = reportOf();
    const page = await open(path, link('ar-floods.txt'));
    await page.evaluate(() => {
      window.setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = () => {
        throw new Error('The disk is full.');
      };
    });
    await page.keyboard.press('d');
    await textOf(page, '[role=alert]').toContain('not saved: The disk is full.');
    await page.evaluate(() => void Object.assign(Storage.prototype, { setItem: window.setItem }));
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await page.reload();
    await eventually(() => page.getByLabel('Dismissed').isChecked()).toBe(true);
  });

  test('hidden names are on no view, even after going back', async () => {
    const { path, link } = reportOf();
    const [document, pair] = [link('en-patchwork.txt'), link('en-tap.txt', 'en-drinking-water.txt')];
    const page = await open(path);
    await go(page, document);
    await page.getByLabel('Hide names').check();
    await page.goBack();
    await textOf(page, 'h1').toContain('Checked');
    const drawn = () => eventually(() => page.locator('#root').innerHTML());
    await drawn().not.toMatch(/\.txt|examples/);
    for (const view of [
      'pairs',
      document,
      `${document}/paragraphs`,
      `${document}/evidence`,
      pair,
      `${pair}/evidence`,
      'map',
      'map/graph',
      'map/heat',
    ]) {
      await go(page, `${view}?blind=1`);
      await drawn().toMatch(/Document \d/);
      await drawn().not.toMatch(/\.txt|examples/);
    }
  });

  test('the map is walked by arrow keys, and the heat map takes any measure', async () => {
    const { path, report, id } = reportOf();
    const page = await open(path, 'map');
    await textOf(page).toMatch(/dam[\s\S]*en-mill-dam.txt/);
    await page.locator('.cells button').first().click();
    for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await textOf(page, '.stack h2').toContain('Row 2, column 3');
    await go(page, 'map/heat?measure=lz78OfA');
    const { measures } = report.pairs.find(({ a }) => a === id('en-tap.txt'));
    await page
      .getByTitle(`en-drinking-water.txt against en-tap.txt: ${measures.lz78OfB.toFixed(2)}`)
      .getByRole('link')
      .click();
    await textOf(page).toContain('reworded');
  });

  test('markup stays text, hidden text shows in place, and unchecked files are listed', async () => {
    const text = `${prose(45)} </script><img src=x onerror="throw 1"> <!-- $& ${prose(45)}`;
    const cwd = folderWith({
      'in/<b onclick=x>.txt': text,
      'in/b.txt': text,
      'in/c.html': `<html><body><p>${prose(30)} <span style="display:none">unseen words</span> ${prose(30)}</p></body></html>`,
      ...Object.fromEntries(
        Object.entries(numbered(12, () => 'Too short.')).map(([name, short]) => [`in/${name}.txt`, short]),
      ),
    });
    const { path, link } = reportOf(['in'], cwd);
    const page = await open(path);
    await textOf(page).toMatch(/12 files could not be checked[\s\S]*s9.txt[\s\S]*<b onclick=x>.txt/);
    await go(page, link('x>.txt', 'b.txt'));
    await textOf(page).toContain('</script><img src=x onerror="throw 1"> <!-- $&');
    await go(page, link('c.html'));
    await textOf(page, 'article .aside').toContain('unseen words');
  });

  test('archived work shows as excerpts, and own earlier work stays out until it is switched in', async () => {
    const [own, theirs, unmatched] = [prose(90), prose(90), prose(90)];
    const cwd = folderWith({
      'mine.txt': own,
      'theirs.txt': `${unmatched}\n\n${theirs}`,
      'new.txt': `${own}\n\n${prose(120)}\n\n${theirs}`,
    });
    run('archive add mine.txt --author Lan --author-id lan --archive past.db'.split(' '), { cwd });
    run('archive add theirs.txt --author Omar --archive past.db'.split(' '), { cwd });
    const { path, link } = reportOf('new.txt --author Lan --author-id lan --archive past.db'.split(' '), cwd);
    const page = await open(path, link('new.txt'));
    await textOf(page, '.breakdown').toMatch(/Own earlier work \(left out\)\s+90\s+30%/);
    await textOf(page, '.figure').toBe('30% matched');
    await page.getByLabel('Own earlier work').uncheck();
    await textOf(page, '.figure').toBe('60% matched');
    await go(page, `${link('new.txt', 'theirs.txt')}?whole=1`);
    await textOf(page).toMatch(/Archived[\s\S]*only the matched excerpts[\s\S]*B, line 3/);
  });

  test.each([
    [/"formatVersion": 2/, '"formatVersion": 3', 'needs a newer Dittograph'],
    [/"pairs": \[\n[\s\S]*/, '</script>', 'damaged or cut short'],
  ])('a report with %s replaced is refused clearly', async (pattern, replacement, message) => {
    const { path } = reportOf();
    writeFileSync(path, readFileSync(path, 'utf8').replace(pattern, replacement));
    await textOf(await open(path), '[role=alert]').toContain(message);
  });
});

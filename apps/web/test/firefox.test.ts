import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { FIREFOX, launchFirefox } from './firefox.ts';
import { eventually, reportOf } from './pages.ts';

describe.skipIf(isMissing('firefox', FIREFOX) || isMissing('pdftotext'))(
  'the offline review in Firefox',
  () => {
    const { prose } = writer(3);
    const text = `${Array.from({ length: 110 }, () => prose(15)).join('\n\n')} Finis.`;
    const cwd = folderWith({ 'class/a.txt': text, 'class/b.txt': text }, afterAll);
    let browser: Browser;
    let link: (...names: string[]) => string;
    beforeAll(async () => {
      ({ link } = reportOf([join(cwd, 'class')], cwd));
      browser = await launchFirefox(cwd);
    }, 240_000);
    afterAll(() => browser?.close(), 120_000);

    async function open(file, to) {
      const page = await browser.newPage();
      const faults = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.setDefaultTimeout(60_000);
      onTestFinished(async () => {
        await page.close();
        expect(faults).toEqual([]);
      }, 120_000);
      await page.goto(`${pathToFileURL(join(cwd, file))}#/${to}`);
      await page.waitForSelector('h1');
      return page;
    }
    const verdictIn = (page) =>
      eventually(() =>
        page.$eval('.verdict-bar', (bar) => [
          bar.querySelector(':checked').parentElement.className,
          bar.querySelector('textarea').value,
        ]),
      );
    /** Reading fails until the browser has written the file. */
    const saved = (file) => eventually(() => readFileSync(join(cwd, file), 'utf8'));

    test('keeps a verdict for another tab, and exports it in a page that opens and in a table', async () => {
      const pair = link('a.txt', 'b.txt');
      const first = await open('report.html', pair);
      await first.keyboard.press('c');
      await first.type('.verdict-bar textarea', 'Hỏi cả hai');
      const second = await open('report.html', pair);
      await verdictIn(second).toEqual(['confirmed', 'Hỏi cả hai']);
      await second.keyboard.press('d');
      await verdictIn(first).toEqual(['dismissed', 'Hỏi cả hai']);

      await second.keyboard.press('x');
      await second.locator('dialog[open] button::-p-text(Pairs as CSV)').click();
      await saved('pairs.csv').toMatch(/^\ufeffdocument_a[\s\S]*,dismissed,Hỏi cả hai,/);
      await second.locator('dialog[open] button::-p-text(Save as a page)').click();
      await saved('report-reviewed.html').toMatch(/Hỏi cả hai[\s\S]*<\/html>/);
      // Firefox gives each file a storage of its own, so this verdict can only come from the copy.
      const copy = await open('report-reviewed.html', pair);
      expect(await copy.evaluate(() => JSON.stringify(localStorage))).not.toContain('Hỏi');
      await verdictIn(copy).toEqual(['dismissed', 'Hỏi cả hai']);
    });

    test('keeps what is set aside for another tab, until it counts again', async () => {
      const page = await open('report.html', link('a.txt'));
      const score = () => eventually(() => page.$eval('h2.figure', (figure) => figure.textContent));
      await score().toContain('100%');
      await page.keyboard.press('a');
      await page.waitForSelector('dialog[open] form');
      await page.select('dialog[open] select[required]', 'other');
      await page.type('dialog[open] textarea', 'Agreed beforehand');
      await page.click('dialog[open] [type=submit]');
      await score().toMatch(/^0%/);

      const again = await open('report.html', link('a.txt'));
      await eventually(() => again.$eval('.aside-list', (list) => list.textContent)).toContain(
        'Agreed beforehand',
      );
      await again.locator('.aside-list button').click();
      await score().toContain('100%');
    });

    test("prints the whole evidence, and not the file's address", async () => {
      const page = await open('report.html', link('a.txt'));
      const pdf = join(cwd, 'printed.pdf');
      rmSync(pdf, { force: true });
      await page.evaluate(() => print());
      const printed = () => execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8', stdio: 'pipe' });
      await eventually(() => printed().match(/Finis/g)).toHaveLength(3);
      expect(printed()).toMatch(/Matched text in one document[\s\S]*SHA-256[\s\S]*Dittograph \d/);
      expect(printed()).not.toMatch(/dittograph-|report\.html|Hide names/);
      expect(readFileSync(pdf, 'latin1').includes('report.html')).toBe(false);
    });
  },
);

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { lookInEveryLanguage, speak, strayWordsIn } from './languages.ts';
import { essay, go, hasNoBrowser, printed, reportOf, textOf, useBrowser, visit } from './pages.ts';

const [WADI, FLOODS, PALMS] = ['wadi', 'floods', 'palms'].map((name) => essay(`ar-${name}.txt`));
// No text is in Latin letters, so that an English word on the screen can only be the screen's own.
const FILES = {
  'in/ليلى.txt': WADI,
  'in/عمر.txt': FLOODS,
  'in/Zoe (2).txt': WADI,
  'in/سلمى.txt': PALMS,
  'in/قصير.txt': 'كلمتان فقط',
};
const DATA = 'in Zoe txt';

describe.skipIf(hasNoBrowser)('the offline review', () => {
  const open = useBrowser();
  const report = () => reportOf(['in'], folderWith(FILES));
  const rootOf = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);

  test("follows the browser's language, until the reader chooses another", async () => {
    const { path } = report();
    expect(await rootOf(await open(path, '', { locale: 'fr-FR' }))).toBe('en ltr');
    expect(await rootOf(await open(path, '', { locale: 'vi-VN' }))).toBe('vi ltr');
    const page = await open(path, '', { locale: 'ar-EG' });
    expect(await rootOf(page)).toBe('ar rtl');
    await textOf(page).toContain('عدد كلماته أقل من 10.');
    const leftOf = async (selector) => (await page.locator(selector).first().boundingBox()).x;
    expect(await leftOf('.wordmark')).toBeGreaterThan(await leftOf('.tools'));

    await page.getByLabel('اللغة').selectOption('Tiếng Việt');
    await textOf(page).toContain('Tệp có chưa đến 10 từ.');
    expect(await leftOf('.wordmark')).toBeLessThan(await leftOf('.tools'));
    await visit(page, path);
    expect([await rootOf(page), await page.title()]).toEqual(['vi ltr', 'Báo cáo Dittograph']);
  });

  test('shows every view in every language', { timeout: 900_000 }, async () => {
    const { path, link } = report();
    const [document, pair] = [link('عمر.txt'), link('ليلى.txt', 'عمر.txt')];
    const page = await open(path, pair);
    await page.keyboard.press('c');
    await page.getByLabel('Your name').fill('Zoe');
    await page.keyboard.press('Enter');
    await go(page, '');
    const ring = (await page.locator('a[href^="#/case/"]').first().getAttribute('href')).slice(2);
    const withTabs = (name, view, tabs) => tabs.map((tab) => [name + tab, view + tab]);
    for (const [name, view] of [
      ['overview', ''],
      ['hidden names', '?blind=1'],
      ['search', 'search?find=الوادي'],
      ...['pairs', 'shared', 'map', 'map/graph', 'map/heat', 'nowhere'].map((view) => [view, view]),
      ...withTabs('case', ring, ['', '/evidence']),
      ...withTabs('document', document, ['', '/paragraphs', '/evidence']),
      ...withTabs('pair', pair, ['/evidence', '/measures', '/paragraphs', '']),
    ]) {
      await go(page, view);
      await lookInEveryLanguage(page, name, DATA);
    }
    for (const [name, key] of Object.entries({ export: 'x', keys: '?', 'set aside': 'a' }))
      await lookInEveryLanguage(page, name, DATA, key);
  });

  test.skipIf(isMissing('pdftotext'))("prints in the reader's language", async () => {
    const { path, link } = report();
    const page = await open(path);
    for (const view of ['', link('ليلى.txt', 'عمر.txt')]) {
      await go(page, view);
      await speak(page, 'ar');
      expect(strayWordsIn(await printed(page), DATA)).toEqual([]);
      await speak(page, 'vi');
      expect(await printed(page)).toMatch(/Trang 1 trên \d/);
    }
  });

  test("says in the reader's language why a report cannot be opened", async () => {
    const html = readFileSync(report().path, 'utf8').replace('"formatVersion": 2', '"formatVersion": 99');
    const page = await open(`${folderWith({ 'new.html': html })}/new.html`, '', { locale: 'vi' });
    await textOf(page, 'body').toContain('Báo cáo này có định dạng 99, cần phiên bản Dittograph mới hơn.');
  });
});

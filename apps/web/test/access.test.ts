import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { numbered, writer } from '../../../packages/core/test/prose.ts';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { go, hasNoBrowser, reportOf, useBrowser } from './pages.ts';

const { prose } = writer(3);

describe.skipIf(hasNoBrowser)('every view', () => {
  const open = useBrowser();

  test.each([
    ['light', 1280],
    ['dark', 1280],
    ['light', 360],
  ])(
    'in %s at %i pixels passes axe and fits the window',
    { timeout: 600_000 },
    async (colorScheme, width) => {
      const [reading, ring] = [prose(30), prose(150)];
      const extra = Object.entries(numbered(8, (i) => (i < 3 ? ring : `${prose(90)} ${reading}`)));
      const cwd = folderWith({
        ...Object.fromEntries(extra.map(([name, text]) => [`in/${name}.txt`, text])),
        'in/empty.txt': '',
      });
      const { path, link } = reportOf([EXAMPLE, 'in'], cwd);
      const page = await open(path, link('ar-floods.txt'), { colorScheme, viewport: { width, height: 800 } });
      await page.keyboard.press('c');
      await page.getByLabel('Your name').fill('Nguyễn Thị Thanh Hương, Department of History');
      await page.keyboard.press('Enter');
      await page.evaluate(axe.source);
      const document = link('en-patchwork.txt');
      const pair = link('ar-wadi.txt', 'ar-floods.txt');
      const check = async (view) => {
        const { violations } = await page.evaluate(() => window.axe.run());
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
        expect.soft(found, view).toEqual([]);
        expect
          .soft(await page.evaluate(() => window.document.documentElement.scrollWidth), view)
          .toBeLessThanOrEqual(width);
      };
      for (const view of [
        '',
        'pairs',
        'shared',
        'map',
        'map/graph',
        'map/heat',
        'nowhere',
        'document/7',
        link('en-ferry.txt'),
        ...['?offset=1', '/paragraphs', '/evidence'].map((tab) => document + tab),
        ...['', '/measures', '/paragraphs', '/evidence'].map((tab) => pair + tab),
      ]) {
        await go(page, view);
        await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
        await check(view);
      }
      for (const key of '?x') {
        await page.keyboard.press(key);
        await page.getByRole('dialog').waitFor();
        await check(key);
        await page.keyboard.press('Escape');
      }
    },
  );
});

import { join } from 'node:path';
import { References } from '@dittograph/core/review';
import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { MODEL, reportByMeaning } from '../../../packages/core/test/by-meaning.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { run } from '../../cli-tui/test/run.ts';
import { go, hasNoBrowser, linkIn, printed, textOf, useBrowser, visit } from './pages.ts';

const report = await reportByMeaning();
const references = new References(report);
const reference = (name) => references.of(report.documents.findIndex((each) => each.name === `${name}.txt`));
const link = (view, ...names) => [view, ...names.map(reference)].join('/');

function pageOf(given = report) {
  const cwd = folderWith({ 'report.json': JSON.stringify(given) });
  expect(run(['review', 'report.json', '-o', 'report.html'], { cwd }).status).toBe(0);
  return join(cwd, 'report.html');
}

describe.skipIf(hasNoBrowser || isMissing('pdftotext'))('meaning in a browser', () => {
  const open = useBrowser();

  test('is lined up by sentence, Arabic beside English, on the screen and in print', async () => {
    const page = await open(pageOf(), link('pair', 'arabic', 'dam'));
    await textOf(page).toMatch(
      /all by meaning[\s\S]*4 pairs of sentences[\s\S]*38 other[\s\S]*language model/,
    );
    const rows = await page
      .locator('.sentences')
      .evaluateAll((all) => all.map((row) => [...row.querySelectorAll('p')].map(({ dir }) => dir).join()));
    expect(rows).toEqual(Array(4).fill('rtl,ltr'));
    expect(await page.locator('.changed').count()).toBe(0);
    const text = await printed(page);
    expect(text).toMatch(/100% \(all by meaning\)[\s\S]*Counted:\s+matches\s+by\s+meaning/);
    expect(text).toMatch(/4 pairs of sentences[\s\S]*≈.*The stone dam/);
    expect(text).toContain(MODEL);
  });

  test('has a switch that links and the printout keep', async () => {
    const path = pageOf();
    const page = await open(path);
    await textOf(page).toMatch(/rewrite\.txt\s+90%\s+56% by meaning/);
    await page.getByLabel('Matches by meaning').check();
    await page.getByRole('link', { name: 'rewrite.txt', exact: true }).first().click();
    await textOf(page, '.figure').toBe('34% matched');
    await visit(page, path, await linkIn(page));
    expect(await printed(page)).toMatch(/34% matched/);
    expect(await printed(page)).toMatch(/Left out of the score:[^.]*matches\s+by\s+meaning/);
    await page.getByRole('button', { name: 'Reset' }).click();
    await textOf(page, '.figure').toBe('90% matched (56% by meaning)');
    await textOf(page, '.breakdown').toMatch(/≈1\s*dam\.txt \(by meaning\)\s+45/);
  });

  test('lists the first leads, and opens one as not counted, with names hidden', async () => {
    const page = await open(pageOf(), '?blind=1');
    const leads = page.getByRole('region', { name: 'Leads' });
    expect(await leads.getByRole('link').count()).toBe(3);
    expect(await leads.innerText()).not.toContain('.txt');
    await leads.getByRole('link').first().click();
    await textOf(page).toMatch(/^A lead, not counted[\s\S]*The ferry carries[\s\S]*Mỗi sáng/);
    await textOf(page).not.toMatch(/\.txt|%|Confirmed/);
    expect(await printed(page)).toMatch(/A lead, not counted[\s\S]*The ferry carries/);
    await page.keyboard.press(']');
    await page.getByRole('link', { name: 'also a pair' }).click();
    await textOf(page).toContain('Any proposal');
    await go(page, link('lead', 'arabic', 'dam'));
    await textOf(page).toContain('This lead is not in this report');
  });

  test('says when it was not compared, and then has no switch', async () => {
    const settings = { ...report.settings, meaning: { leftOut: 'no-model' } };
    const page = await open(pageOf({ ...report, settings, pairs: [], leads: undefined }));
    await textOf(page).toMatch(/Meaning was not compared.*dittograph model install/);
    expect(await page.getByLabel('Matches by meaning').count()).toBe(0);
    await go(page, link('document', 'ferry'));
    expect(await printed(page)).toContain('Meaning was not compared');
  });

  test.each([
    ['light', 1280],
    ['dark', 360],
  ])('in %s at %i pixels passes axe and fits the window', async (colorScheme, width) => {
    const page = await open(pageOf(), '', { colorScheme, viewport: { width, height: 800 } });
    await page.evaluate(axe.source);
    const [document, pair] = [link('document', 'dam'), link('pair', 'rewrite', 'dam')];
    for (const view of [
      '',
      'pairs',
      document,
      `${document}/evidence`,
      pair,
      link('lead', 'dam', 'rewrite'),
    ]) {
      await go(page, view);
      const { violations } = await page.evaluate(() => window.axe.run());
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          view,
        )
        .toEqual([]);
      expect
        .soft(await page.evaluate(() => window.document.documentElement.scrollWidth), view)
        .toBeLessThanOrEqual(width);
    }
  });
});

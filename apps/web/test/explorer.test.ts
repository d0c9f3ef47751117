import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { htmlPieces } from '@dittograph/core';
import { afterAll, describe, expect, test } from 'vitest';
import { jsonInHtml } from '../../../packages/core/src/report/html.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { run } from '../../cli-tui/test/run.ts';
import { classIn, hasNoBrowser, useBrowser } from './pages.ts';
import { look } from './screens.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';
const TEXT = `</script><script>alert(2)</script> Zebras graze beside quiet marshes while herons patiently watch.`;

describe.skipIf(hasNoBrowser)("a map's page", () => {
  const open = useBrowser();
  const cwd = folderWith(
    { ...classIn('class'), [`${HOSTILE}/${HOSTILE}.txt`]: TEXT, 'class/empty.txt': '' },
    afterAll,
  );
  const map = (...args) => JSON.parse(run(['map', ...args, '--json'], { cwd }).stdout);
  const report = map('class', HOSTILE, '--by', 'topic', '--size', '16x12', '-o', 'm.html', '-o', 'm.som');
  const path = join(cwd, 'm.html');
  const cellOf = (page, cell) => page.locator(`[data-cell="${cell}"]`);
  const placeOf = (cell) => `Cell ${cell % 16}, ${Math.floor(cell / 16)}`;

  test("shows a cell's terms and documents, by click and by key", async () => {
    const page = await open(path);
    await page.getByRole('region', { name: 'Not mapped' }).getByText('class/empty.txt').waitFor();
    await look(page, 'map-overview');
    const cell = report.cells[0];
    await cellOf(page, cell).click();
    await page.getByRole('heading', { name: placeOf(cell) }).waitFor();
    expect(await page.locator('.terms li').allTextContents()).toEqual(report.terms[cell]);
    const names = report.names.filter((_, row) => report.cells[row] === cell);
    expect((await page.locator('.rows bdi').allTextContents()).sort()).toEqual(names.sort());
    await page
      .getByText(`Distance ${report.distances[0].toFixed(2).slice(0, 3)}`)
      .first()
      .waitFor();
    await look(page, 'map-cell');
    await page.keyboard.press(cell % 16 > 0 ? 'ArrowLeft' : 'ArrowRight');
    await page.getByRole('heading', { name: placeOf(cell + (cell % 16 > 0 ? -1 : 1)) }).waitFor();
  });

  test('zooms by button and wheel, to more terms, and goes back to the whole', async () => {
    const page = await open(path);
    const cell = report.cells[0];
    const width = async () => Math.round((await cellOf(page, cell).boundingBox()).width);
    await page.locator('svg text').first().waitFor();
    expect(report.terms.flat()).toEqual(
      expect.arrayContaining(await page.locator('svg text').allTextContents()),
    );
    const whole = await width();
    await page.getByRole('button', { name: 'Zoom in' }).click();
    await expect.poll(width).toBeGreaterThan(1.4 * whole);
    await page.getByRole('button', { name: 'Whole map' }).click();
    await expect.poll(width).toBe(whole);
    await cellOf(page, cell).hover();
    await page.mouse.wheel(0, -2000);
    await page.locator('svg text', { hasText: report.terms[cell][4] }).first().waitFor();
  });

  test("finds a document, and keeps users' text as text", async () => {
    const page = await open(path);
    await page.getByRole('searchbox').fill('ZEBRAS marshes');
    const found = page.getByRole('region', { name: 'Documents' });
    expect(await found.locator('bdi').textContent()).toBe(`${HOSTILE}/${HOSTILE}.txt`);
    expect(await found.locator('small').textContent()).toBe(TEXT);
    expect(await page.locator('.lit').getAttribute('data-cell')).toBe(String(report.cells.at(-1)));
    await found.getByRole('button').click();
    await page.getByRole('heading', { name: placeOf(report.cells.at(-1)) }).waitFor();
    expect(await page.locator('img').count()).toBe(0);
    await page.getByRole('searchbox').fill('nowhere at all');
    await page.getByText('Nothing was found.').waitFor();
  });

  test('lists what fits nowhere, in Arabic on a narrow screen', async () => {
    const text = 'Young pianists rehearse difficult sonatas, fugues, nocturnes, waltzes, marches and zebras.';
    writeFileSync(join(cwd, 'piano.txt'), text);
    map('piano.txt', 'class/empty.txt', '--onto', 'm.som', '-o', 'placed.html');
    const options = { locale: 'ar', colorScheme: 'dark', viewport: { width: 360, height: 740 } };
    const page = await open(join(cwd, 'placed.html'), '', options);
    await page.getByRole('region', { name: 'بعيد عن كل الخلايا' }).getByText('piano.txt').waitFor();
    const reason = page.getByRole('region', { name: 'لم يُدرج في الخريطة' }).locator('small');
    expect(await reason.textContent()).toMatch(/\p{Script=Arabic}/u);
    await look(page, 'map-arabic');
    // No button lies over a corner.
    for (const cell of [176, 191]) await cellOf(page, cell).click();
  });

  test('opens a saved map, which has no documents', async () => {
    map('m.som', '-o', 'saved.html');
    const page = await open(join(cwd, 'saved.html'));
    await page.getByText('but not its documents').waitFor();
    await page.getByRole('searchbox').fill(report.terms[report.cells[0]][0]);
    await page.getByRole('button', { name: placeOf(report.cells[0]), exact: true }).waitFor();
  });

  test('draws no more for 200,000 documents, and still finds the last', async () => {
    const html = readFileSync(path, 'utf8');
    const rows = (value) => Array.from({ length: 2e5 }, (_, row) => value(row));
    const large = {
      ...JSON.parse(jsonInHtml(html)),
      names: rows((row) => `corpus.jsonl#line ${row + 1}`),
      cells: rows((row) => row % 2),
      distances: rows(() => 0.5),
      labels: undefined,
    };
    writeFileSync(join(cwd, 'large.html'), [...htmlPieces(html, large)].join(''));
    const page = await open(join(cwd, 'large.html'));
    await cellOf(page, 1).click();
    await page.getByText('(100,000)').waitFor();
    expect(await page.locator('*').count()).toBeLessThan(1500);
    await page.getByRole('searchbox').fill('line 200000');
    await page.getByText('corpus.jsonl#line 200000').waitFor();
    await page.getByText('The others are found by name.').waitFor();
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { run } from '../../cli-tui/test/run.ts';
import { eventually, go, hasNoBrowser, printed, reportOf, textOf, useBrowser, visit } from './pages.ts';
import { look } from './screens.ts';

const { prose } = writer(173);
const many = (count, entryOf) => Array.from({ length: count }, (_, i) => entryOf(`${i}`.padStart(3, '0'), i));

/** 400 essays: a ring of twelve, 24 who copy in twos and less each time, and honest ones. */
function essays() {
  const [ring, copies] = [prose(300), many(24, (_, i) => prose(280 - 8 * i))];
  return Object.fromEntries([
    ...many(12, (n) => [`in/ring${n}.txt`, ring]),
    ...many(48, (n, i) => [`in/copy${n}.txt`, `${prose(90)}\n\n${copies[i >> 1]}\n\n${prose(300)}`]),
    ...many(339, (n) => [`in/honest${n}.txt`, prose(60)]),
    ['in/فاطمة.txt', prose(60)],
  ]);
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const scrollOf = (page) => page.evaluate(() => scrollY);

async function exported(page, name) {
  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  await page.keyboard.press('Escape');
  const path = join(folderWith(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

describe.skipIf(hasNoBrowser)('the cases of a large class', () => {
  const open = useBrowser();
  let [large, remove] = [];
  beforeAll(() => {
    const cwd = folderWith(essays(), (atEnd) => {
      remove = atEnd;
    });
    large = reportOf(['in'], cwd);
  }, 120_000);
  afterAll(() => remove());

  test('a ring is one line, with one verdict and one evidence file', async () => {
    const page = await open(large.path);
    await textOf(page, '.cases').toMatch(
      /^25 cases, 25 undecided\.\s+1\s+12 documents: .*\s+100%[\s\S]*copy/,
    );
    await page.locator('.case-row a').first().click();
    await textOf(page, 'h1').toMatch(/Case 1/);
    await page.getByRole('radio', { name: 'Confirmed' }).click();
    await page.getByRole('textbox', { name: 'Note' }).fill('Heard on Monday');
    await look(page, 'case');
    await page.getByRole('link', { name: 'Evidence' }).click();
    await textOf(page, '.sheet').toMatch(/Confirmed[\s\S]*Heard on Monday/);
    const paper = await printed(page);
    expect(new Set(paper.match(/ring\d+/g)).size).toBe(12);
    expect(paper).not.toContain(large.cwd);
    await visit(page, large.path, large.link('ring005.txt'));
    await textOf(page).toMatch(/Confirmed/);
    await go(page, '');
    await textOf(page, '.cases h2').toBe('25 cases, 24 undecided.');
  });

  test('a match that is set aside leaves the scores, in other tabs, in a copy and on paper', async () => {
    const page = await open(large.path, large.link('copy000.txt', 'copy001.txt'));
    const other = await visit(await page.context().newPage(), large.path);
    await button(page, 'Set aside').click();
    await page.getByLabel('What').selectOption({ index: 0 });
    await page.getByLabel('Reason').selectOption('Their own earlier work');
    await page.getByLabel('Remark').fill('Agreed in May');
    await button(page, 'Take it out of the scores').click();
    await textOf(other, '.cases h2').toMatch(/^24 cases/);
    const copy = await open(await exported(other, /page/i), `${large.link('copy000.txt')}/evidence`);
    expect(await printed(copy)).toMatch(/\b0%[\s\S]*Their\s+own\s+earlier\s+work[\s\S]*Agreed\s+in\s+May/);
    await button(other, 'Count it again').click();
    await textOf(other, '.cases h2').toMatch(/^25 cases/);
  });

  test('reading on and typing a note move neither the verdict nor the page', async () => {
    const page = await open(large.path, large.link('copy000.txt', 'copy001.txt'), {
      viewport: { width: 900, height: 500 },
    });
    await page.getByRole('radio', { name: 'Confirmed' }).click();
    const start = await scrollOf(page);
    await page.keyboard.press('ArrowDown');
    await eventually(() => scrollOf(page)).toBeGreaterThan(start);
    expect(await page.getByRole('radio', { name: 'Confirmed' }).isChecked()).toBe(true);
    const place = await scrollOf(page);
    await page.getByRole('textbox', { name: 'Note' }).click();
    await page.keyboard.type('Seen it');
    expect(await scrollOf(page)).toBe(place);
  });

  test('a confirmed pair reaches the filter and the tables, which the command writes alike', async () => {
    const page = await open(large.path, large.link('copy046.txt', 'copy047.txt'));
    await page.evaluate(() =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ؤ', code: 'KeyC', bubbles: true })),
    );
    await go(page, '?filter=confirmed&min=100');
    await textOf(page, '.query-bar output').toBe('2 documents');
    const [documents, pairs] = [await exported(page, /documents/i), await exported(page, /pairs/i)];
    expect(readFileSync(documents, 'utf8').match(/^in\/copy04[67].*,confirmed,/gm)).toHaveLength(2);
    expect(readFileSync(pairs, 'utf8')).toMatch(/copy046.*(,[\d.]+){11},confirmed,/);
    const cwd = folderWith();
    run(['review', await exported(page, /JSON/), '--min-words', '100', '-o', 'marks.csv'], { cwd });
    expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toBe(readFileSync(documents, 'utf8'));
  });

  test('Back returns to the same row, and ] stays within a search', async () => {
    const page = await open(large.path);
    const link = page.locator('.list-row').getByRole('link', { name: 'honest100.txt' });
    await eventually(async () => {
      await page.evaluate(() => scrollBy(0, 500));
      return link.count();
    }).toBe(1);
    await link.scrollIntoViewIfNeeded();
    const { y } = await link.boundingBox();
    await link.click();
    await textOf(page, 'h1').toMatch(/honest100/);
    await page.goBack();
    await eventually(async () => Math.abs((await link.boundingBox()).y - y)).toBeLessThan(3);

    await page.getByRole('searchbox').fill('فاطمه');
    await textOf(page, '.query-bar output').toBe('1 document');
    await page.getByRole('searchbox').fill('00.txt');
    await page.locator('.list-row').getByRole('link', { name: 'honest100.txt' }).click();
    await textOf(page, 'h1').toMatch(/honest100/);
    await page.keyboard.press(']');
    await textOf(page, 'h1').toMatch(/honest200/);
  });

  test('the printed overview leads with the cases, and has every row', async () => {
    const paper = await printed(await open(large.path));
    expect(paper.split('\f')[0]).toContain('25 cases, 25 undecided.');
    expect(new Set(paper.match(/(ring|copy|honest)\d{3}/g)).size).toBe(399);
  });

  test('closing with verdicts that no file holds says where they are, until a copy is saved', async () => {
    const page = await open(large.path, large.link('copy000.txt'));
    await page.getByRole('radio', { name: 'Dismissed' }).click();
    const asked = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    await (await asked).dismiss();
    await textOf(page, 'dialog').toMatch(/only in this browser/);
    await page.keyboard.press('Escape');
    await exported(page, /JSON/);
    await go(page, '');
    expect(await page.locator('.uncopied').count()).toBe(0);
  });
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { zipOf } from '../../../packages/ingest/src/testing/files.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { run } from '../../cli-tui/test/run.ts';
import {
  classIn,
  essay,
  eventually,
  go,
  hasNoBrowser,
  reportOf,
  textOf,
  useBrowser,
  visit,
} from './pages.ts';

const { prose } = writer(5);
/** The storage of Chromium after three verdicts in version 0.1.0's page of the example class. */
const OLD_STORAGE = JSON.parse(readFileSync(new URL('fixtures/storage-0.1.0.json', import.meta.url), 'utf8'));

const decisionIn = (page) => textOf(page, '.decisions label:has(:checked)');
const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));
const store = (page, entries) => page.evaluate((given) => void Object.assign(localStorage, given), entries);
/** The documents that the overview shows a verdict or a note on. */
const decided = (page) =>
  eventually(async () =>
    (
      await page
        .locator('.list-row > div:first-child:has(.confirmed, .dismissed, .undecided) > .name')
        .allInnerTexts()
    ).sort(),
  );

describe.skipIf(hasNoBrowser)("verdicts in a browser's storage", () => {
  const open = useBrowser();

  test('stay with their documents in two tabs, one of which has a late essay and a twin', async () => {
    const cwd = folderWith({
      ...classIn('class'),
      'a-late/essay.txt': prose(200),
      'a-late/en-ferry.txt': essay('en-ferry.txt'),
    });
    const first = reportOf(['class'], cwd);
    const late = reportOf(['class', 'a-late'], cwd, 'late.html');
    const one = await open(first.path, first.link('en-ferry.txt'));
    const two = await visit(await one.context().newPage(), late.path);
    await one.keyboard.press('d');
    await decided(two).toEqual(['class/en-ferry.txt']);
    await go(two, late.link('a-late/en-ferry.txt'));
    await two.keyboard.press('c');
    await go(two, late.link('en-tap.txt', 'en-drinking-water.txt'));
    await two.keyboard.press('c');
    await go(one, first.link('en-drinking-water.txt', 'en-tap.txt'));
    await decisionIn(one).toBe('Confirmed');
    await one.getByLabel('Note').fill('Asked both');
    await eventually(() => two.getByLabel('Note').inputValue()).toBe('Asked both');
    await decisionIn(two).toBe('Confirmed');
    await visit(one, first.path, first.link('en-ferry.txt'));
    await decisionIn(one).toBe('Dismissed');
  });

  test('from 0.1.0 are found in new reports, and left as they were', async () => {
    const cwd = folderWith({
      ...classIn('class'),
      'late/essay.txt': prose(200),
      'class.zip': await zipOf(classIn('in')),
    });
    const reports = [['class'], ['class', 'late'], ['class.zip']].map((paths, i) =>
      reportOf(paths, cwd, `${i}.html`),
    );
    const page = await open(reports[0].path);
    await store(page, OLD_STORAGE);
    for (const { path, link } of reports) {
      await visit(page, path, link('en-tap.txt', 'en-drinking-water.txt'));
      await decisionIn(page).toBe('Confirmed');
      expect(await page.getByLabel('Note').inputValue()).toBe('Asked both on Monday');
      await go(page, link('en-ferry.txt'));
      await decisionIn(page).toBe('Dismissed');
    }
    await page.keyboard.press('c');
    await decisionIn(page).toBe('Confirmed');
    await page.reload();
    await decisionIn(page).toBe('Confirmed');
    expect(await storageOf(page)).toMatchObject(OLD_STORAGE);
  });

  test('from 0.1.0 are found on archived work, and for an author whose namesake hands in late', async () => {
    const cwd = folderWith({
      ...classIn('class'),
      'in/Mai_101_assignsubmission_file/tap.txt': essay('en-tap.txt'),
      'late/Mai_102_assignsubmission_file/tap.txt': prose(200),
    });
    run('archive add class/en-drinking-water.txt --archive past.db'.split(' '), { cwd });
    const { path, link } = reportOf('in late --archive past.db'.split(' '), cwd);
    const page = await open(path, link('101_assignsubmission_file/tap.txt', 'en-drinking-water.txt'));
    // As that version's page named them, when it listed the first as "Mai: tap.txt".
    const documents = ['1141790469-4228721495-1517', '3700328348-archived-1-290'];
    const verdict = { documents, decision: 'confirmed', note: '', at: '2026-01-01T00:00:00.000Z' };
    await store(page, { [`dittograph verdict ${documents.join(' ')}`]: JSON.stringify(verdict) });
    await page.reload();
    await decisionIn(page).toBe('Confirmed');
  });

  test('from 0.1.0 go to neither of two twins, nor to a copy under another name', async () => {
    const cwd = folderWith({
      ...classIn('class'),
      'late/en-ferry.txt': essay('en-ferry.txt'),
      'late/copy.txt': essay('vi-dykes.txt'),
    });
    const page = await open(reportOf(['class', 'late'], cwd).path);
    await store(page, OLD_STORAGE);
    await page.reload();
    await decided(page).toEqual(['class/en-drinking-water.txt', 'class/en-tap.txt', 'class/vi-dykes.txt']);
  });

  test('that cannot be read hide no others', async () => {
    const { path, reference } = reportOf();
    const sound = {
      documents: [reference('en-tap.txt')],
      decision: 'confirmed',
      note: '',
      at: '2026-01-01T00:00:00Z',
    };
    const changes = [
      { documents: 'x' },
      { documents: [7] },
      { decision: 'x' },
      { note: {} },
      { at: 'x' },
      { by: {} },
    ];
    const damaged = [
      '{"decision":',
      'null',
      '[]',
      ...changes.map((change) => JSON.stringify({ ...sound, ...change })),
    ];
    const page = await open(path);
    await store(page, {
      ...Object.fromEntries(damaged.map((json, i) => [`dittograph verdict ${i}`, json])),
      ...OLD_STORAGE,
    });
    await page.reload();
    await decided(page).toEqual(['en-drinking-water.txt', 'en-ferry.txt', 'en-tap.txt', 'vi-dykes.txt']);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test("take the reviewer's name, which is given once and may be given late", async () => {
    const { path, link } = reportOf();
    const page = await open(path);
    await store(page, OLD_STORAGE);
    await visit(page, path, link('en-tap.txt'));
    const other = await visit(await page.context().newPage(), path, link('ar-wadi.txt'));
    await page.keyboard.press('c');
    await go(page, link('en-ferry.txt'));
    // The letters of the name are keys for verdicts too.
    await page.getByLabel('Your name').pressSequentially(' Đuc du Lac ');
    await page.keyboard.press('Enter');
    await eventually(() => other.getByLabel('Your name').inputValue()).toBe('Đuc du Lac');
    await decisionIn(page).toBe('Dismissed');
    expect(await page.locator('.signature').count()).toBe(0);

    await visit(page, path, link('en-tap.txt'));
    await textOf(page, '.signature').toBe('by Đuc du Lac');
    await page.getByLabel('Your name').fill('Omar');
    await page.keyboard.press('Enter');
    await eventually(() => other.getByLabel('Your name').inputValue()).toBe('Omar');
    await textOf(page, '.signature').toBe('by Đuc du Lac');
    await other.keyboard.press('d');
    await textOf(other, '.signature').toBe('by Omar');
  });
});

import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { htmlPieces } from '@dittograph/core/review';
import { describe, expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { zipOf } from '../../../packages/ingest/src/testing/files.ts';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { run } from '../../cli-tui/test/run.ts';
import { essay, eventually, go, hasNoBrowser, printed, reportOf, textOf, useBrowser } from './pages.ts';

const { prose } = writer(8);
const sha256 = (content) => createHash('sha256').update(content).digest('hex');

describe.skipIf(hasNoBrowser || isMissing('pdftotext'))('what a report says of itself', () => {
  const open = useBrowser();

  test("its version and date, each file's SHA-256, and who decided", async () => {
    const template = prose(60);
    const { path, link, report } = reportOf(
      [EXAMPLE, '--template', 'task.txt'],
      folderWith({ 'task.txt': template }),
    );
    const { version, analyzer, at } = report.made;
    const made = `Dittograph ${version} (analyzer ${analyzer}), ${at.slice(0, 10)} ${at.slice(11, 16)} UTC`;
    const page = await open(path);
    await textOf(page).toContain(`Checked by ${made}`);
    for (const names of [['en-tap.txt', 'en-drinking-water.txt'], ['en-tap.txt']]) {
      await go(page, link(...names));
      await page.getByLabel('Your name').fill('Lan Phạm');
      await page.getByLabel('Confirmed').check();
      const text = await printed(page);
      const digests = [essay('en-tap.txt'), essay('en-drinking-water.txt'), template].map(sha256);
      for (const words of [made, 'Confirmed by Lan Phạm', ...digests]) expect(text).toContain(words);
    }
  });

  test('in format 1, no more than it knows', async () => {
    const { path, link, report } = reportOf();
    const { made: _, ...rest } = report;
    const documents = report.documents.map(({ identity, sha256, ...document }) => document);
    writeFileSync(
      path,
      [...htmlPieces(readFileSync(path, 'utf8'), { ...rest, formatVersion: 1, documents })].join(''),
    );
    const page = await open(path);
    await textOf(page).toMatch(/Checked by Dittograph 0.1.0 \(analyzer 1\)$/m);
    await go(page, link('en-tap.txt', 'en-drinking-water.txt'));
    const text = await printed(page);
    expect(text).toMatch(/Verdict +Undecided\n[\s\S]*Checked by +Dittograph 0.1.0 \(analyzer 1\)\n/);
    expect(text).not.toMatch(/SHA|undefined/);
  });

  test("the other names of a team's upload, unless names are hidden", async () => {
    const cwd = folderWith({
      'submissions.zip': await zipOf({
        'haddadomar_11_5001_dam.txt': essay('en-mill-dam.txt'),
        'tranmai_12_5001_dam.txt': essay('en-mill-dam.txt'),
        'reedsam_13_5002_salmon.txt': essay('en-salmon.txt'),
      }),
    });
    const { path, link } = reportOf(['submissions.zip'], cwd);
    const page = await open(path);
    const pair = link('dam.txt', 'salmon.txt');
    for (const view of [link('dam.txt'), pair, `${pair}/evidence`]) {
      await go(page, view);
      await textOf(page).toMatch(/Also handed in as \S*tranmai_12_5001_dam.txt/);
    }
    await page.getByLabel('Hide names').check();
    await textOf(page).not.toContain('tranmai');
  });

  test("a namesake's earlier work, own work, and what the archive already holds", async () => {
    const [namesake, own] = [prose(90), prose(90)];
    const stored = Object.fromEntries([1, 2, 3, 4, 5].map((i) => [`new/stored-${i}.txt`, prose(90)]));
    const cwd = folderWith({
      ...stored,
      'namesake.txt': namesake,
      'own.txt': own,
      'new/essay.txt': `${namesake}\n\n${prose(120)}\n\n${own}`,
    });
    const add = (...args) =>
      run(['archive', 'add', ...args, ...'--author Lan --date 2025-03-01 --archive past.db'.split(' ')], {
        cwd,
      });
    add('namesake.txt');
    add('own.txt', ...Object.keys(stored), '--author-id', 'lan');
    const { path, link } = reportOf('new --author Lan --author-id lan --archive past.db'.split(' '), cwd);
    const page = await open(path);
    const note = (name) => page.getByRole('region', { name, exact: true });
    const lines = (name) => eventually(() => note(name).getByRole('listitem').allInnerTexts());
    await lines('Own earlier work').toEqual([
      'Lan: essay.txt: 90 words from work dated 2025-03-01: Lan: own.txt',
    ]);
    await lines('Already in the archive').toHaveLength(3);
    await note('Already in the archive').getByRole('button', { name: 'Show 2 more' }).click();
    await lines('Already in the archive').toContain('Lan: stored-5.txt: 90 words, dated 2025-03-01');

    const sameName = 'The authors have the same name';
    await note('Earlier work under the same name').getByRole('link', { name: 'namesake.txt' }).click();
    await textOf(page, '.notice').toContain(sameName);
    expect(await printed(page)).toContain(sameName);
    await go(page, `${link('essay.txt')}/evidence`);
    await textOf(page, '.notice').toContain(sameName);
    await go(page, link('essay.txt', 'own.txt'));
    await textOf(page).not.toContain(sameName);
  });
});

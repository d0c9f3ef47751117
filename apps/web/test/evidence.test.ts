import { describe, expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { hasNoBrowser, printed, reportOf, textOf, useBrowser } from './pages.ts';

const filesIn = (text) => [...new Set(text.match(/(en|ar|vi)-[\w-]+\.txt/g))].sort();

describe.skipIf(hasNoBrowser || isMissing('pdftotext'))('printed evidence', () => {
  const open = useBrowser();

  test('of a pair has its passages side by side, the particulars, and nobody else', async () => {
    const { path, link } = reportOf();
    const page = await open(path, `${link('en-patchwork.txt', 'en-mill-dam.txt')}?min=12`);
    await page.keyboard.press('c');
    await page.getByLabel('Note').fill('Asked both on Monday');
    const text = await printed(page);
    expect(filesIn(text)).toEqual(['en-mill-dam.txt', 'en-patchwork.txt']);
    expect(text).toMatch(/Of course, a town.* {2,}Of course, a town/);
    expect(text).toMatch(
      /Confirmed[\s\S]*Asked both on Monday[\s\S]*under\s+12\s+words[\s\S]*Printed +\d+ \w+ \d{4}/,
    );
    expect(text).toMatch(/Page 1 of \d/);
    expect(text).not.toMatch(/Hide names|The stone dam|Ask ten people/);
    await textOf(page).toContain('Whole texts');
  });

  test('of a long text is whole, though the screen shows only its start', async () => {
    const { prose } = writer();
    const text = `${Array.from({ length: 120 }, () => prose(15)).join('\n\n')} Finis.`;
    const { path, link } = reportOf(['.'], folderWith({ 'a.txt': text, 'b.txt': text }));
    const page = await open(path, `${link('a.txt')}/evidence`);
    await textOf(page).toContain('This preview leaves out 20 paragraphs');
    await textOf(page).not.toContain('Finis');
    const whole = await printed(page);
    // Once in the text, and once on each side of the passage.
    expect(whole.match(/Finis/g)).toHaveLength(3);
    expect(whole).not.toContain('preview');
  });

  test('of a document holds, of the others, only what matched', async () => {
    const { path, link } = reportOf();
    const text = await printed(await open(path, `${link('en-patchwork.txt')}/evidence`));
    expect(filesIn(text)).toEqual(['en-drinking-water.txt', 'en-mill-dam.txt', 'en-patchwork.txt']);
    expect(text).toContain('Ask ten people');
    expect(text).not.toContain('The stone dam');
  });
});

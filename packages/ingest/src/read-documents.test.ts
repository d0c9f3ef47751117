import { symlinkSync } from 'node:fs';
import { InputError } from '@dittograph/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDocuments, readTextFile } from './index.ts';
import { type Files, fixture, fixturePath, folderOf, zipOf } from './testing/files.ts';

test('names continue the path as given, in a fixed order', async () => {
  const folder = folderOf({
    'b.txt': 'two',
    'a/z.txt': 'one',
    'c.zip': await zipOf({ 'y.txt': '', 'dir\\bài.txt': 'three' }),
  });
  expect(await readDocuments([`${folder}/`])).toMatchObject({
    documents: [
      { name: `${folder}/a/z.txt`, text: 'one' },
      { name: `${folder}/b.txt`, text: 'two' },
      { name: `${folder}/c.zip/dir/bài.txt`, text: 'three' },
      { name: `${folder}/c.zip/y.txt`, text: '' },
    ],
    skipped: [],
  });
});

test('a zip’s names are only labels, and need no UTF-8 flag', async () => {
  const zip = await zipOf({ 'XX/مقال.txt': 'one' }, { useUnicodeFileNames: false });
  const folder = folderOf({
    'a.zip': Buffer.from(zip.toString('latin1').replaceAll('XX/', '../'), 'latin1'),
  });
  expect((await readDocuments([folder])).documents).toMatchObject([
    { name: `${folder}/a.zip/../مقال.txt`, text: 'one' },
  ]);
});

test('a file is read once, however it is reached', async () => {
  const folder = folderOf({ 'class/a.txt': 'one' });
  symlinkSync(`${folder}/class/a.txt`, `${folder}/class/link.txt`);
  symlinkSync(folder, `${folder}/class/loop`);
  symlinkSync(`${folder}/gone`, `${folder}/class/dangling.txt`);
  const { documents, skipped } = await readDocuments([
    `${folder}/class`,
    folder,
    `${folder}/class/../class/a.txt`,
  ]);
  expect([documents, skipped]).toMatchObject([
    [{ name: `${folder}/class/a.txt` }],
    [{ reason: 'unreadable' }],
  ]);
});

test('system and lock files are ignored, in folders, in zips and by name', async () => {
  const names = [
    '.DS_Store',
    '__MACOSX/a.txt',
    '._a.txt',
    'Thumbs.db',
    'desktop.ini',
    '~$essay.docx',
    '.~lock.essay.odt#',
    '.git/HEAD',
  ];
  const files = { ...Object.fromEntries(names.map((name) => [name, 'x'])), '.essay.txt': 'work' };
  const folder = folderOf({ ...files, 'a.zip': await zipOf(files) });
  const { documents, skipped } = await readDocuments([`${folder}/~$essay.docx`, folder]);
  expect([documents.map(({ text }) => text), skipped]).toEqual([['work', 'work'], []]);
});

test('each bad file costs only itself', async () => {
  const corrupted = await zipOf({ 'bad.txt': 'these bytes change', 'good.txt': 'fine' }, { level: 0 });
  corrupted[corrupted.indexOf('bytes')] ^= 1;
  const folder = folderOf({
    'corrupted.zip': corrupted,
    'cut.zip': corrupted.subarray(0, 80),
    'empty.zip': await zipOf({}),
    'essay.pdf': fixture('printed/en.pdf'),
    'locked.zip': await zipOf({ 'a.txt': 'secret' }, { password: 'secret' }),
    'scan.pdf': fixture('printed/scan.pdf'),
  });
  const { documents, skipped } = await readDocuments([folder]);
  expect(documents.map(({ text }) => text.slice(0, 7))).toEqual(['fine', 'Objects', 'Objects']);
  expect(skipped.map(({ name, reason }) => `${name.slice(folder.length)} ${reason}`)).toEqual([
    '/corrupted.zip/bad.txt damaged',
    '/cut.zip damaged',
    '/empty.zip too-little-text',
    '/locked.zip/a.txt locked',
  ]);
});

test('every file comes back once, the same on any number of threads, and progress reaches its total', () => {
  const content = fc.constantFrom<string | Uint8Array>(
    'words',
    '',
    '<html>words',
    '{\\rtf1 cut',
    fixture('unreadable/essay.pages'),
  );
  const files = fc.dictionary(fc.stringMatching(/^[a-z]{1,6}$/), content, { minKeys: 1 });
  return fc.assert(
    fc.asyncProperty(files, files, async (outer: Files, inner: Files) => {
      const folder = folderOf({ ...outer, 'a.zip': await zipOf({ 'b.zip': await zipOf(inner) }) });
      let progress: number[] = [];
      const reading = await readDocuments([folder], {
        threads: 3,
        onProgress: (...counts) => (progress = counts),
      });
      const names = [...Object.keys(outer), ...Object.keys(inner).map((name) => `a.zip/b.zip/${name}`)];
      expect(
        [...reading.documents, ...reading.skipped].map(({ name }) => name.slice(folder.length + 1)).sort(),
      ).toEqual(names.sort());
      expect(progress).toEqual([names.length, names.length]);
      expect(await readDocuments([folder], { threads: 1 })).toEqual(reading);
    }),
    { numRuns: 4 },
  );
});

test('a missing path is the caller’s fault', async () => {
  await expect(readDocuments(['no/such.txt'])).rejects.toEqual(
    new InputError('Cannot read no/such.txt: no such file or directory.'),
  );
});

test('reading stops with the signal’s reason', async () => {
  const controller = new AbortController();
  const onProgress = (): void => controller.abort(new Error('Enough'));
  await expect(
    readDocuments([fixturePath('printed')], { signal: controller.signal, onProgress }),
  ).rejects.toThrow('Enough');
});

test('a list is read in any encoding, or refused by name', async () => {
  expect(await readTextFile(fixturePath('encodings/windows-1256.txt'))).toContain('الماء');
  await expect(readTextFile(fixturePath('saved-as/essay.docx'))).rejects.toThrow(
    /essay\.docx: it is not plain text/,
  );
  await expect(readTextFile(fixturePath('printed'))).rejects.toThrow(InputError);
});

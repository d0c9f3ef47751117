import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDocuments } from '../read-documents.ts';
import { fixture, folderOf } from '../testing/files.ts';
import { garbledSpans, isUnfamiliar } from './garbling.ts';

const [en, ar, vi] = ['en', 'ar', 'vi'].map((language) => fixture(`printed/${language}.txt`).toString());
const misread = (text, encoding) => legacyHookDecode(Buffer.from(text), encoding);

test.each([
  ...['windows-1252', 'windows-1256', 'windows-1251', 'macintosh'].map((code) => [
    `Arabic as ${code}`,
    misread(ar, code),
  ]),
  ...['windows-1252', 'windows-1258', 'macintosh'].map((code) => [
    `Vietnamese as ${code}`,
    misread(vi, code),
  ]),
  ['Windows-1256 as Windows-1252', legacyHookDecode(fixture('encodings/windows-1256.txt'), 'windows-1252')],
  ['VISCII', 'Ð¥u mùa nß¾c n±i, ngß¶i dân vùng ð°ng b¢ng thä lß¾i trên nhæng cánh ð°ng. '.repeat(3)],
  ['UTF-16 as bytes', Buffer.from(en, 'utf16le').toString()],
  ['Arabic from left to right', [...ar].reverse().join('')],
  ['Arabic saved as question marks', ar.replace(/\p{L}/gu, '?')],
  ['Vietnamese saved with question marks', vi.replace(/[^\0-ÿ]/g, '?')],
])('%s is garbled', (_, text) => expect(garbledSpans(text)).toEqual([[0, text.length]]));

test.each([
  en,
  ar,
  vi,
  vi.normalize('NFD'),
  vi.toUpperCase(),
  en.replaceAll('e', 'е'),
  'L’été dernier, « l’élève » a créé un récit très réussi à côté de l’hôtel où il était né. '.repeat(5),
  'Большая часть пластика приходит во время трёх или четырёх штормов. '.repeat(5),
  'for (int i = 0; i < n; i++) { sum += getValue(rows[i]); } // x² ≤ 5 µm ± 3 °C '.repeat(5),
  'تعمل الـAPI وGoogle مع PDF في عام 2020 م. '.repeat(9),
])('%s is not', (text) => expect(garbledSpans(text)).toEqual([]));

test('only the spoilt part of a long text is named', () => {
  const [[start, end], ...more] = garbledSpans(
    `${en} `.repeat(4) + misread(vi, 'macintosh') + ` ${en}`.repeat(4),
  );
  expect([start > 3 * en.length, end < 7 * en.length, more]).toEqual([true, true, []]);
});

test('spans lie in order within any text', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 3000, size: 'max' }), (text) => {
      const edges = [0, ...garbledSpans(text).flat(), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    }),
  );
});

test('prose is familiar until its letters are swapped', () => {
  expect(
    [en, ar, vi, en.replace(/[a-y]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 1))].map(
      isUnfamiliar,
    ),
  ).toEqual([false, false, false, true]);
});

test.each([
  ar,
  vi,
  'The farmers’ cattle were moved to the hills, and they called it “luck” afterwards. '.repeat(2),
])('a UTF-8 file with one bad byte is read right, or flagged', async (text) => {
  const { documents } = await readDocuments([
    folderOf({ 'a.txt': Buffer.concat([Buffer.from(text), Buffer.from([0x20, 0x93, 0x20])]) }),
  ]);
  expect(documents[0].text.includes(text) || documents[0].marks[0].flag === 'garbled-text').toBe(true);
});

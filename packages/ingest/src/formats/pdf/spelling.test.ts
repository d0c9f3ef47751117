import { describe, expect, test } from 'vitest';
import { pdfOf, utf16Hex } from '../../testing/documents.ts';
import { contentOf } from '../../testing/files.ts';

/** Each line is operators that draw from left to right, in a font that gives its glyphs these names. */
async function read(names: Record<string, string>, ...lines: string[]): Promise<string> {
  const page = lines.map((shown, row) => `BT /Named 12 Tf 72 ${700 - 14 * row} Td ${shown} ET\n`).join('');
  return (await contentOf(pdfOf([page], { names }))).text.replace(/\s+/g, ' ');
}

const stated = (text: string, shown: string): string =>
  `/Span<</ActualText<feff${utf16Hex(text)}>>>BDC ${shown} EMC`;

describe('a glyph that stands for several letters', () => {
  test('keeps each vowel mark on its letter', async () => {
    expect(await read({ a: 'كَتَبَ', b: 'دَرْسًا' }, '(b a) Tj')).toBe('كَتَبَ دَرْسًا');
  });

  test('may be a ligature inside a word', async () => {
    expect(await read({ a: 'س', b: 'لَا', c: 'م' }, '(cba) Tj')).toBe('سلَام');
  });
});

describe('stated text (ActualText)', () => {
  const names = { a: 'ا', b: 'ب', c: 'ت' };

  test.each(['لَا', 'أَ', 'قَرَأَهُ', 'آل', 'عبد الله'])('gives %s as it is stated', async (text) => {
    expect(await read(names, `(cb ) Tj ${stated(text, '(abc) Tj')}`)).toBe(`${text} بت`);
  });

  test('is read once, however many pieces show it', async () => {
    expect(await read(names, stated('مَاءٌ', '(ab) Tj 2 Ts (c) Tj'))).toBe('مَاءٌ');
  });

  test('may be Latin', async () => {
    expect(await read({}, `(an ) Tj ${stated('office', '(oXce) Tj')} ( key) Tj`)).toBe('an office key');
  });
});

describe('a wrong name', () => {
  const names = { a: 'ا', b: 'ب', c: 'ت' };

  test('for a ligature or for ư is put right', async () => {
    expect(await read({ X: 'Ɵ', Y: 'Ō', Z: 'ƣ' }, '(Xmber aYer Yita chZa) Tj')).toBe(
      'timber after Ōita chưa',
    );
  });

  test.each([
    ['a flat stroke that is called a letter', { '-': 'ت' }, '(c--ba) Tj'],
    ['a mark that is called a letter', { '"': 'م' }, '[(c") 355 (ba)] TJ'],
    ['a mark that is called a space', { '"': ' ' }, '[(c") 355 (ba)] TJ'],
    ['a space that takes no room', {}, '[(c ) 278 (ba)] TJ'],
  ])('for %s stays out of an Arabic word', async (_, more, shown) => {
    expect(await read({ ...names, ...more }, shown)).toBe('ابت');
  });

  test('in the stated text gives way to the glyphs’ own', async () => {
    const shown = [...'the sun and the rain are in the air of the town'].map((letter, at, all) =>
      stated(all[at + 1] ?? 'x', `(${letter}) Tj`),
    );
    expect(await read({}, shown.join(' '))).toBe('the sun and the rain are in the air of the town');
  });
});

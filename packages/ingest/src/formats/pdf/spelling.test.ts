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

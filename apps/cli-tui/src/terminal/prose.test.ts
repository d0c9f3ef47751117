import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test, vi } from 'vitest';
import { proseLines } from './prose.ts';

vi.hoisted(() => vi.stubEnv('NO_COLOR', '1'));

const unit = fc.constantFrom(
  'a',
  'river',
  ' ',
  ' ',
  '\n',
  '…',
  'ệ',
  'e\u0323\u0302',
  'كَتَبَ',
  '漢',
  '😀',
  'x'.repeat(50),
);

test('wrapping fills each line exactly, and loses no letter', () => {
  const texts = fc.array(fc.string({ unit }));
  fc.assert(
    fc.property(
      texts,
      fc.integer({ min: 4, max: 60 }),
      fc.constantFrom('ltr', 'rtl'),
      (pieces, width, direction) => {
        const lines = proseLines({ segments: pieces.map((text) => ({ start: 0, text })), direction }, width);
        for (const line of lines) expect(stringWidth(line)).toBe(width);
        const letters = (text) => stripVTControlCharacters(text).replace(/[\s\u200e]/g, '');
        expect(letters(lines.join(''))).toBe(letters(pieces.join('')));
      },
    ),
  );
});

test('without colour, one change has one pair of brackets, whatever masks lie within it', () => {
  const segments = [
    { text: 'the ' },
    { text: 'so-called "', isChanged: true },
    { text: 'face', isChanged: true, standing: 'quotation' },
    { text: '" on Mars' },
  ];
  expect(proseLines({ segments, direction: 'ltr' }, 40)[0].trim()).toBe('the [so-called "face]" on Mars');
});

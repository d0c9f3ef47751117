import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { proseLines } from './prose.ts';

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

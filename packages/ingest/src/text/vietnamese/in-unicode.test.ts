import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { docxOf, paragraph, run } from '../../testing/documents.ts';
import { contentOf, quotesIn } from '../../testing/files.ts';
import { inUnicode } from './in-unicode.ts';

const UNICODE =
  'Người gác đèn của đảo không ngủ, và những cơn bão đã được ghi kỹ trong một cuốn sổ nhỏ ở Đà Nẵng.';
const VNI =
  'Ngöôøi gaùc ñeøn cuûa ñaûo khoâng nguû, vaø nhöõng côn baõo ñaõ ñöôïc ghi kyõ trong moät cuoán soå nhoû ôû Ñaø Naüng.';
const TCVN3 =
  'Ng\u00adêi g¸c ®Ìn cña ®¶o kh«ng ngñ, vµ nh÷ng c¬n b·o ®· ®\u00adîc ghi kü trong mét cuèn sæ nhá ë §µ N½ng.';

describe.each([
  ['VNI', VNI],
  ['TCVN3', TCVN3],
])('%s', (_, legacy) => {
  test.each(['latin1', 'utf8', 'utf16le'] as const)(
    'is converted in plain text saved as %s',
    async (encoding) => {
      const bytes = Buffer.from(encoding === 'utf16le' ? `\ufeff${legacy}` : legacy, encoding);
      expect((await contentOf(bytes)).text.normalize()).toBe(UNICODE);
    },
  );

  test('is converted across runs, and places stay true', async () => {
    const letters = [...legacy].map((letter) => run(letter)).join('');
    const content = await contentOf(`<html><p>${legacy}<blockquote>${legacy}</blockquote><p>end`);
    expect(quotesIn(content).map((quote) => quote.normalize())).toEqual([UNICODE]);
    expect((await contentOf(await docxOf(paragraph(letters)))).text.normalize()).toBe(UNICODE);
  });

  test('leaves the Unicode and the foreign words around it alone', () => {
    const own = 'Tôi thấy cô có mét vải - e-mail từ café Müller.';
    expect(inUnicode(`${own} ${legacy} ${own}`).normalize()).toBe(`${own} ${UNICODE} ${own}`);
  });

  test('keeps the length of any text', () => {
    const noise = fc.string({ unit: fc.constantFrom(...`${VNI}${TCVN3}${VNI.toUpperCase()}\u0302\u0301`) });
    fc.assert(
      fc.property(noise, (text) => inUnicode(`${legacy} ${text}`).length === `${legacy} ${text}`.length),
    );
  });
});

test('capitals and abbreviations are converted', () => {
  expect(inUnicode(`${TCVN3} §H Quèc gia`)).toBe(`${UNICODE} ĐH Quốc gia`);
  expect(inUnicode(`${VNI} VIEÄT NAM ÑOÅI MÔÙI`).normalize()).toBe(`${UNICODE} VIỆT NAM ĐỔI MỚI`);
});

test('TCVN3’s ư may have become a hyphen', () => {
  expect(inUnicode(`${TCVN3.replaceAll('\u00ad', '-')} kinh tÕ-x· héi`)).toBe(`${UNICODE} kinh tế-xã hội`);
});

test.each([UNICODE, 'Où est le café où il a été là ?', 'A irmã tem uma cã e uma maçã só .'])(
  '%s is left as it is',
  (text) => expect(inUnicode(text)).toBe(text),
);

test('an optional hyphen is ư in TCVN3, and nothing elsewhere', async () => {
  const saved = (text: string): (string | Promise<Buffer>)[] => [
    docxOf(
      paragraph(
        text
          .split('\u00ad')
          .map((part) => run(part))
          .join('<w:r><w:softHyphen/></w:r>'),
      ),
    ),
    `{\\rtf1 ${text.replaceAll('\u00ad', '\\-').replace(/[¡-ÿ]/g, (code) => `\\u${code.charCodeAt(0)}?`)}}`,
  ];
  for (const file of saved(TCVN3)) expect((await contentOf(await file)).text).toBe(UNICODE);
  for (const file of saved('light\u00adhouse')) expect((await contentOf(await file)).text).toBe('lighthouse');
});

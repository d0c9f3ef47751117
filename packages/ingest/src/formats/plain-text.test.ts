import { expect, test } from 'vitest';
import { decodeText } from './plain-text.ts';

test.each(['BMI', 'MZ', 'OTTOMAN', 'ID3', 'PAR1', 'Mùa'])('a text that begins with %s is text', (word) => {
  const text = `${word} is the subject of this short essay.`;
  for (const encoding of ['utf8', 'utf16le']) expect(decodeText(Buffer.from(text, encoding))).toBe(text);
});

test('a real bitmap is not', () => {
  expect(
    decodeText(Buffer.from('424d3a0000000000000036000000280000000100000001000000010018000000', 'hex')),
  ).toBeUndefined();
});

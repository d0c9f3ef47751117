import { readdirSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { expect, test } from 'vitest';
import { decodeText, LABELS } from './plain-text.ts';

test.each(['BMI', 'MZ', 'OTTOMAN', 'ID3', 'PAR1', 'Mùa'])('a text that begins with %s is text', (word) => {
  const text = `${word} is the subject of this short essay.`;
  for (const encoding of ['utf8', 'utf16le']) expect(decodeText(Buffer.from(text, encoding))).toBe(text);
});

test('a real bitmap is not', () => {
  expect(
    decodeText(Buffer.from('424d3a0000000000000036000000280000000100000001000000010018000000', 'hex')),
  ).toBeUndefined();
});

const encodings = new URL('../fixtures/encodings/', import.meta.url);

test.each(readdirSync(encodings))(
  '%s, cut off anywhere, is read as the public detector would have it',
  (name) => {
    const whole = readFileSync(new URL(name, encodings));
    for (let length = whole.length; length >= 0; length -= 23) {
      const bytes = Buffer.concat([whole.subarray(0, length), Buffer.from('  ')]);
      if (/[A-Za-z]/.test(String.fromCharCode(bytes[0]))) bytes[0] = 32;
      const { encoding } = chardet.detect(bytes, {
        includeEncodings: Object.keys(LABELS),
        compatNames: false,
      });
      expect(decodeText(bytes)).toBe(
        encoding === null ? undefined : legacyHookDecode(bytes, LABELS[encoding]),
      );
    }
  },
);

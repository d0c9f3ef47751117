import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze } from './analyze.ts';

const PLAIN_WORD = /[\p{L}\p{N}]+(?:[\u200b\xad]*['’]?[\u200b\xad]*[\p{L}\p{N}]+)*/gu;

const wordsOf = (text) => {
  const { words, entries } = analyze([text]);
  return Array.from(words.entry, (entry, i) => [words.start[i], words.end[i], entries[entry].written]);
};
const plainWordsOf = (text) =>
  Array.from(text.matchAll(PLAIN_WORD), ({ 0: word, index }) => [index, index + word.length, word]);

test('the scan finds the words that a plain pattern finds', () => {
  const unit = fc.constantFrom(..."ab7ếب𝐚'’\u200b\xad  .\n😀");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 24, size: 'max' }), (text) => {
      expect(wordsOf(text)).toEqual(plainWordsOf(text));
    }),
    { numRuns: 300 },
  );
});

test.each([2 ** 16, 2 ** 16 + 1])('a text of %i characters is scanned to its end', (length) => {
  const text = 'a '.repeat(length).slice(-1 - length, -1);
  expect(wordsOf(text).join()).toBe(plainWordsOf(text).join());
});

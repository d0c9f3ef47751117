import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyzeEach } from '../analysis/analysed-text.ts';
import { statementsOf, wordingOf } from './statements.ts';

function wordingsOf(text) {
  const [analysed] = analyzeEach([text]);
  return statementsOf(analysed).map((statement) => wordingOf(analysed, statement));
}

test('a short sentence is read with the next, but not across a paragraph', () => {
  expect(
    wordingsOf('Title\n\nWhy? Because the river floods in spring. It has done so for\ncenturies now.'),
  ).toEqual(['Title', 'Why? Because the river floods in spring.', 'It has done so for centuries now.']);
});

test('a sentence that runs on is cut at its commas', () => {
  const clause = 'the water rose over the lower road and stayed there until the end of the week, '.repeat(2);
  expect(wordingsOf(clause.repeat(3))).toEqual(new Array(3).fill(clause.slice(0, -2)));
});

test.each([
  ['The riv\u200ber fl\u043e\u043eds in spring.', 'The river floods in spring.'],
  ['THE RIVER FLOODS IN SPRING.', 'the river floods in spring.'],
  ['يَفِيضُ النهـــر في الربيع.', 'يفيض النهر في الربيع.'],
  ['Sông dâng lũ vào mùa xuân.'.normalize('NFD'), 'Sông dâng lũ vào mùa xuân.'],
])('the model sees through %s', (typed, plain) => {
  expect(wordingsOf(typed)).toEqual([plain]);
});

test('statements hold every word once, and none is long', () => {
  const piece = fc.constantFrom(
    'river ',
    'floods, ',
    'a ',
    'نهر ',
    'sông ',
    '. ',
    '\n\n',
    'x'.repeat(20),
    ' ',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 400, size: 'max' }), (pieces) => {
      const [analysed] = analyzeEach([pieces.join('')]);
      const statements = statementsOf(analysed);
      const words = statements.flatMap(([first, end]) =>
        Array.from({ length: end - first }, (_, i) => first + i),
      );
      expect(words).toEqual([...analysed.words.entry.keys()]);
      for (const statement of statements) expect(wordingOf(analysed, statement).length).toBeLessThan(350);
    }),
  );
});

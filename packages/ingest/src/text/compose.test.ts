import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hiddenIn, quotesIn } from '../testing/files.ts';
import { compose } from './compose.ts';
import { type Look, WHITE } from './look.ts';
import type { Paragraph, StyledText } from './paragraph.ts';

const seen = (text: string): StyledText => ({ text, look: {} });
const joined = (parts: string[], between: string, look: Look): Paragraph => ({
  inlines: parts.flatMap((part) => [{ text: between, look }, seen(part)]).slice(1),
});
const WORDS = 'keepers trimmed the wick at dusk and wound the clockwork'.split(' ');
const TRICKS: Look[] = [{ hidden: true }, { color: WHITE }, { size: 1 }, { color: WHITE, size: 1 }];

test.each(TRICKS)('letters that look like %j and replace every space still separate words', (look) => {
  const content = compose([joined(WORDS, 'x', look)]);
  expect([content.text, hiddenIn(content).length]).toEqual([WORDS.join(' '), WORDS.length - 1]);
});

test.each(['x', ' '])('a tiny or hidden %j inside a word does not split it', (between) => {
  for (const look of [{ hidden: true }, { size: 1 }]) {
    const content = compose([joined(['kee', 'pers trim', 'med it'], between, look)]);
    expect([content.text, hiddenIn(content)]).toEqual(['keepers trimmed it', [between, between]]);
  }
});

test('white spaces are spaces', () => {
  expect(compose([joined(WORDS, ' ', { color: WHITE })])).toEqual({ text: WORDS.join(' ') });
});

test('an indent is measured from the body’s own, and needs prose before it', () => {
  const at = (indent: number, text: string): Paragraph => ({ inlines: [seen(text)], indent });
  const body = `${WORDS.join(' ')}.`;
  expect(quotesIn(compose([at(36, body), at(72, 'quoted'), at(72, 'again'), at(36, body)]))).toEqual([
    'quoted\n\nagain',
  ]);
  expect(quotesIn(compose([at(0, 'Why was the wick trimmed?'), at(36, 'an answer'), at(0, body)]))).toEqual(
    [],
  );
});

test('every letter ends up visible or recorded, in order, and every place lies in the text', () => {
  const run = fc.record({
    text: fc.string({ unit: fc.constantFrom('a', 'ب', ' ', '\n', '\t') }),
    look: fc.constantFrom({}, {}, ...TRICKS),
  });
  const paragraph = fc.record({
    inlines: fc.array(fc.oneof(run, fc.constant('page-start' as const))),
    quote: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(paragraph), (paragraphs) => {
      const { text, marks = [], pages = [], blockQuotes = [] } = compose(paragraphs);
      const inlines = paragraphs.flatMap(({ inlines }) => inlines);
      const restored = marks.reduceRight(
        (all, { span: [at], detail }) => all.slice(0, at) + detail + all.slice(at),
        text,
      );
      const letters = (value: string): string => value.replace(/\s/g, '');
      expect(letters(restored)).toBe(
        letters(inlines.map((inline) => (typeof inline === 'string' ? '' : inline.text)).join('')),
      );
      expect(text).not.toMatch(/^\s|\s$| \s|\s |\n{3}/);
      expect(pages).toEqual(pages.filter((page) => page <= text.length).sort((a, b) => a - b));
      expect(pages).toHaveLength(inlines.filter((inline) => inline === 'page-start').length);
      for (const span of blockQuotes) expect(text.slice(...span)).toMatch(/^\S(?:.*\S)?$/s);
    }),
  );
});

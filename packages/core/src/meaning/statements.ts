// A model reads one statement at a time: a sentence, or a part of one that runs on. Statements depend on their text
// alone, so that its vectors can be stored.
import type { AnalysedText } from '../analysis/analysed-text.ts';
import { unmask } from '../analysis/normalize.ts';
import { PARAGRAPH, type Words } from '../analysis/scan.ts';
import type { Span } from '../document/document.ts';

/** In characters. A longer sentence says several things, and its one vector would be close to none of them. */
const LONGEST = 280;
/** In characters: what such a sentence is cut down to. It is an ordinary sentence's length. */
const USUAL = 150;
/** In characters. A shorter sentence, such as "Why?", is read with the next. Alone it would match anywhere. */
export const SHORTEST = 25;
/** In characters: how much further from the even place a cut may lie, if it is at a comma or the like. */
const BY_PUNCTUATION = 60;

/** In the text's own words, in order and with no gap. */
export function statementsOf({ words }: Pick<AnalysedText, 'words'>): Span[] {
  const statements: Span[] = [];
  const count = words.entry.length;
  for (let first = 0, end = 1; end <= count; end++) {
    const endsParagraph = end === count || words.opens[end] === PARAGRAPH;
    if (!endsParagraph && (words.opens[end] === 0 || lengthOf(words, first, end) < SHORTEST)) continue;
    const isLong = lengthOf(words, first, end) > LONGEST;
    while (first < end) {
      const cut = isLong ? nextCut(words, first, end) : end;
      statements.push([first, cut]);
      first = cut;
    }
  }
  return statements;
}

const lengthOf = (words: Words, first: number, end: number): number =>
  words.end[end - 1] - words.start[first];

/** Where the first part of these words ends, if they are shared out evenly. */
function nextCut(words: Words, first: number, end: number): number {
  const parts = Math.round(lengthOf(words, first, end) / USUAL);
  if (parts <= 1) return end;
  const even = lengthOf(words, first, end) / parts;
  let [best, leastCost] = [end, Infinity];
  for (let cut = first + 1; cut < end; cut++) {
    const beyond = lengthOf(words, first, cut) - even;
    const isPunctuated = words.start[cut] - words.end[cut - 1] > 1;
    const cost = Math.abs(beyond) - (isPunctuated ? BY_PUNCTUATION : 0);
    if (cost < leastCost) [best, leastCost] = [cut, cost];
    if (beyond > BY_PUNCTUATION) break;
  }
  return best;
}

/** Arabic vowel marks and stretched letters, which a model reads as other words. */
const ARABIC_ORNAMENTS = /[\u0640\u064b-\u0652\u0670]/g;

/** A statement as the model is given it: with its closing stop, and without disguises. */
export function wordingOf({ text, words, vocabulary }: AnalysedText, [first, end]: Span): string {
  let wording = '';
  for (let word = first; word < end; word++) {
    const { written, language } = vocabulary.entries[words.entry[word]];
    const after = text.slice(words.end[word], words.start[word + 1]);
    wording += unmask(written, language === 'en' || language === 'vi');
    wording += word + 1 < end ? after : (/^[.!?؟]/.exec(after)?.[0] ?? '');
  }
  // Text in capitals would be read letter by letter.
  const inCase = wording === wording.toUpperCase() ? wording.toLowerCase() : wording;
  return inCase.replace(ARABIC_ORNAMENTS, '').replace(/\s+/g, ' ');
}

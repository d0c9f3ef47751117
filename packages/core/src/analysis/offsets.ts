import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import type { Tokens } from './analyze.ts';

export type TextWords = Pick<Tokens, 'words' | 'wordStarts'>;

/** The characters from the first of these words to the last. */
export const charactersOf = ({ words }: TextWords, [first, end]: Span): Span => [
  words.start[first],
  words.end[end - 1],
];

export const wordsOfText = ({ wordStarts }: TextWords, text: number): Span => [
  wordStarts[text],
  wordStarts[text + 1],
];

/** The words of a text that begin within these characters. */
export function wordsWithin({ words, wordStarts }: TextWords, text: number, [start, end]: Span): Span {
  const first = lowerBound(words.start, start, wordStarts[text], wordStarts[text + 1]);
  return [first, lowerBound(words.start, end, first, wordStarts[text + 1])];
}

/** The next word after `first` that opens a sentence, or else `limit`. */
export function endOfSentence(opens: Uint8Array, first: number, limit: number): number {
  let end = first + 1;
  while (end < limit && opens[end] === 0) end++;
  return end;
}

import type { Document, Skipped } from '../document/document.ts';
import { coded, skipCause } from '../messages/report-codes.ts';
import { normalize, stopWordTest } from './normalize.ts';

/** A shorter text could not show a passage, and must not pass for one with nothing copied. */
const LEAST_WORDS = 10;
const LEAST_CONTENT_WORDS = 4;

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
const UNSPACED =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}\p{Script=Tibetan}]/gu;

function countUpTo(
  most: number,
  pattern: RegExp,
  text: string,
  counts = (_: string): boolean => true,
): number {
  let count = 0;
  for (const [match] of text.matchAll(pattern)) {
    if (count >= most) break;
    if (counts(match)) count++;
  }
  return count;
}

/** Why a document cannot be checked, if it cannot. */
export function screen(
  { name, author, sha256, text, question }: Document,
  // A short answer is no wrong file. It stays with its author's others, and is compared with nothing.
  leastWords = question ? 0 : LEAST_WORDS,
): Skipped | undefined {
  // About two such characters make a word.
  const unspaced = Math.floor(countUpTo(Infinity, UNSPACED, text) / 2);
  if (countUpTo(unspaced, WORD, text) < unspaced)
    return { name, author, sha256, ...skipCause('unsupported-script', coded('unspaced-script')) };
  if (countUpTo(leastWords, WORD, text) < leastWords)
    return {
      name,
      author,
      sha256,
      ...skipCause('too-little-text', coded('too-few-words', { count: leastWords })),
    };
  if (leastWords > 0 && countUpTo(LEAST_CONTENT_WORDS, WORD, text, hasContent) < LEAST_CONTENT_WORDS)
    return { name, author, sha256, ...skipCause('too-little-text', coded('only-stop-words')) };
  return undefined;
}

const isStopWord = stopWordTest();

function hasContent(word: string): boolean {
  const language = /\p{Script=Arabic}/u.test(word) ? 'ar' : 'en';
  return !isStopWord(normalize(word, language), language);
}

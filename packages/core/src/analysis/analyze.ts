import { sharedArray } from '../document/arrays.ts';
import { type AnalysedText, analyzeEach, wordArrays } from './analysed-text.ts';
import { JointVocabulary } from './joint-vocabulary.ts';
import { LANGUAGES } from './languages/rules.ts';
import { type Entry, STOP_WORD } from './lexicon.ts';
import type { Words } from './scan.ts';

/** The words that are not stop words. An index into these arrays is a "position". */
export interface Content {
  term: Uint32Array;
  word: Uint32Array;
  /** Text t holds the positions from starts[t] up to starts[t + 1]. */
  starts: Uint32Array;
  termCount: number;
}

/** A collection's words, text after text, in typed arrays that threads can share. */
export interface Tokens {
  words: Words;
  /** Text t holds the words from wordStarts[t] up to wordStarts[t + 1]. */
  wordStarts: Uint32Array;
  /** By entry. */
  spellings: Uint32Array;
  /** By entry: an index into LANGUAGES. */
  languages: Uint8Array;
  content: Content;
}

export interface Prose extends Tokens {
  texts: readonly string[];
}

export interface Analysis extends Prose {
  entries: Entry[];
  /** The stem of each term. */
  terms: readonly string[];
}

/** Lays analysed texts end to end, and numbers their words alike. No text is read again. */
export function gather(analysed: readonly AnalysedText[]): Analysis {
  const wordStarts = sharedArray(Uint32Array, analysed.length + 1);
  for (const [t, { words }] of analysed.entries()) wordStarts[t + 1] = wordStarts[t] + words.entry.length;
  const words = wordArrays(wordStarts[analysed.length]);
  const vocabulary = new JointVocabulary();
  for (const [t, text] of analysed.entries()) {
    for (const field of ['start', 'end', 'opens'] as const)
      words[field].set(text.words[field], wordStarts[t]);
    vocabulary.renumber(text, words.entry, wordStarts[t]);
  }
  const { entries, terms } = vocabulary;
  const spellings = sharedArray(Uint32Array, entries.length);
  spellings.set(entries.map((entry) => entry.spelling));
  const languages = sharedArray(Uint8Array, entries.length);
  languages.set(entries.map((entry) => LANGUAGES.indexOf(entry.language)));
  const content = contentOf(words, wordStarts, vocabulary);
  const texts = analysed.map(({ text }) => text);
  return { texts, entries, terms: terms.values, words, wordStarts, spellings, languages, content };
}

export const analyze = (texts: readonly string[]): Analysis => gather(analyzeEach(texts));

function contentOf({ entry }: Words, wordStarts: Uint32Array, { entries, terms }: JointVocabulary): Content {
  const termOfEntry = new Int32Array(entries.map(({ term }) => term));
  const term = sharedArray(Uint32Array, wordStarts[wordStarts.length - 1]);
  const word = sharedArray(Uint32Array, term.length);
  const starts = sharedArray(Uint32Array, wordStarts.length);
  let count = 0;
  for (let t = 1; t < wordStarts.length; t++) {
    for (let w = wordStarts[t - 1]; w < wordStarts[t]; w++) {
      if (termOfEntry[entry[w]] === STOP_WORD) continue;
      term[count] = termOfEntry[entry[w]];
      word[count++] = w;
    }
    starts[t] = count;
  }
  return {
    term: term.subarray(0, count),
    word: word.subarray(0, count),
    starts,
    termCount: terms.values.length,
  };
}

/** A view of the same words in which text `count` is text 0. */
export const withoutFirstTexts = (analysis: Analysis, count: number): Analysis => ({
  ...analysis,
  texts: analysis.texts.slice(count),
  wordStarts: analysis.wordStarts.subarray(count),
  content: { ...analysis.content, starts: analysis.content.starts.subarray(count) },
});

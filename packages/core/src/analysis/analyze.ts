import { sharedArray } from '../document/arrays.ts';
import { type Entry, Lexicon, STOP_WORD } from './lexicon.ts';
import { scanWords, type Words } from './scan.ts';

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
  content: Content;
}

export interface Analysis extends Tokens {
  texts: readonly string[];
  entries: Entry[];
  /** The stem of each term. */
  terms: readonly string[];
}

/** Splits texts into words, sentences and paragraphs, and reads each word in its sentence's language. */
export function analyze(texts: readonly string[]): Analysis {
  const steps = analyzeInSteps(texts);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const WORDS_A_STEP = 100_000;

/** The same, pausing now and then with the number of texts done. */
export function* analyzeInSteps(texts: readonly string[]): Generator<number, Analysis> {
  // A word and its separator take two code units. Pages that are never written cost no memory.
  const most = texts.reduce((sum, text) => sum + Math.ceil(text.length / 2), 0);
  const words: Words = {
    entry: sharedArray(Uint32Array, most),
    start: sharedArray(Uint32Array, most),
    end: sharedArray(Uint32Array, most),
    opens: sharedArray(Uint8Array, most + 1),
  };
  const wordStarts = sharedArray(Uint32Array, texts.length + 1);
  const lexicon = new Lexicon();
  for (let t = 0, pauseAt = 0; t < texts.length; t++) {
    if (wordStarts[t] >= pauseAt) {
      yield t;
      pauseAt = wordStarts[t] + WORDS_A_STEP;
    }
    wordStarts[t + 1] = scanWords(texts[t], lexicon.forms, words, wordStarts[t]);
    lexicon.read(words, wordStarts[t], wordStarts[t + 1]);
  }
  const { entries } = lexicon;
  const spellings = sharedArray(Uint32Array, entries.length);
  spellings.set(entries.map((entry) => entry.spelling));
  const content = contentOf(words, wordStarts, lexicon);
  return { texts, entries, terms: lexicon.terms.values, words, wordStarts, spellings, content };
}

function contentOf({ entry }: Words, wordStarts: Uint32Array, lexicon: Lexicon): Content {
  const termOfEntry = new Int32Array(lexicon.entries.map(({ term }) => term));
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
    termCount: lexicon.terms.values.length,
  };
}

/** A view of the same words in which text `count` is text 0. */
export const withoutFirstTexts = (analysis: Analysis, count: number): Analysis => ({
  ...analysis,
  texts: analysis.texts.slice(count),
  wordStarts: analysis.wordStarts.subarray(count),
  content: { ...analysis.content, starts: analysis.content.starts.subarray(count) },
});

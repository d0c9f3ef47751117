import { sharedArray } from '../document/arrays.ts';
import { type Entry, Lexicon } from './lexicon.ts';
import { scanWords, type Words } from './scan.ts';

/** The distinct words of the texts that were analysed together. Its ids mean nothing outside it. */
export interface Vocabulary {
  readonly entries: readonly Entry[];
  readonly spellings: readonly string[];
  readonly terms: readonly string[];
}

/** A text as words and sentences. It never changes, and is plain data that can pass between threads. */
export interface AnalysedText {
  readonly text: string;
  readonly words: Words;
  readonly vocabulary: Vocabulary;
}

const WORDS_A_STEP = 100_000;

/** Room for this many words. `opens` has one more, so that the place after the last word can be read. */
export const wordArrays = (count: number): Words => ({
  entry: sharedArray(Uint32Array, count),
  start: sharedArray(Uint32Array, count),
  end: sharedArray(Uint32Array, count),
  opens: sharedArray(Uint8Array, count + 1),
});

/**
 * Splits texts into words, sentences and paragraphs, and reads each word in its sentence's language. What a text
 * gives depends on that text alone. It pauses now and then, with the number of texts done.
 */
export function* analyzeInSteps(texts: readonly string[]): Generator<number, AnalysedText[]> {
  // A word and its separator take two code units. Pages that are never written cost no memory.
  const all = wordArrays(texts.reduce((sum, text) => sum + Math.ceil(text.length / 2), 0));
  const lexicon = new Lexicon();
  const { entries, spellings, terms } = lexicon;
  const vocabulary: Vocabulary = { entries, spellings: spellings.values, terms: terms.values };
  const analysed: AnalysedText[] = [];
  let [first, pauseAt] = [0, 0];
  for (const text of texts) {
    if (first >= pauseAt) {
      yield analysed.length;
      pauseAt = first + WORDS_A_STEP;
    }
    const end = scanWords(text, lexicon.forms, all, first);
    lexicon.read(all, first, end);
    const words: Words = {
      entry: all.entry.subarray(first, end),
      start: all.start.subarray(first, end),
      end: all.end.subarray(first, end),
      opens: all.opens.subarray(first, end),
    };
    analysed.push({ text, words, vocabulary });
    first = end;
  }
  return analysed;
}

/** The same, without a pause. */
export function analyzeEach(texts: readonly string[]): AnalysedText[] {
  const steps = analyzeInSteps(texts);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

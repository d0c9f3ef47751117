import { sharedArray } from '../document/arrays.ts';
import { batchesOf, type Routine } from '../document/crew.ts';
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

const CHARACTERS_A_STEP = 500_000;

/** Room for this many words. `opens` has one more, so that the place after the last word can be read. */
export const wordArrays = (count: number): Words => ({
  entry: sharedArray(Uint32Array, count),
  start: sharedArray(Uint32Array, count),
  end: sharedArray(Uint32Array, count),
  opens: sharedArray(Uint8Array, count + 1),
});

/**
 * Gives a function that splits a text into words, sentences and paragraphs, and reads each word in its sentence's
 * language. Its texts share one vocabulary, but what a text gives depends on that text alone.
 */
export function analyzer(): (text: string) => AnalysedText {
  const lexicon = new Lexicon();
  const { entries, spellings, terms } = lexicon;
  const vocabulary: Vocabulary = { entries, spellings: spellings.values, terms: terms.values };
  let room = wordArrays(0);
  let end = 0;
  return (text) => {
    // A word and its separator take two code units. Pages that are never written cost no memory.
    const most = Math.ceil(text.length / 2);
    if (end + most > room.entry.length) [room, end] = [wordArrays(most + 4 * end), 0];
    const first = end;
    end = scanWords(text, lexicon.forms, room, first);
    lexicon.read(room, first, end);
    const words: Words = {
      entry: room.entry.subarray(first, end),
      start: room.start.subarray(first, end),
      end: room.end.subarray(first, end),
      opens: room.opens.subarray(first, end),
    };
    return { text, words, vocabulary };
  };
}

/** A text is not sent back: the thread that asked has it already. */
export const ANALYSIS: Routine<undefined, string[], Omit<AnalysedText, 'text'>[]> = {
  name: 'analysis',
  start() {
    const analyze = analyzer();
    return (texts) =>
      texts.map((text) => analyze(text)).map(({ words, vocabulary }) => ({ words, vocabulary }));
  },
};

/** Pauses now and then, with the number of texts done. */
export function* analyzeInSteps(texts: readonly string[]): Generator<number, AnalysedText[]> {
  const analyze = analyzer();
  const analysed: AnalysedText[] = [];
  for (const batch of batchesOf(texts, ({ length }) => length, CHARACTERS_A_STEP)) {
    yield analysed.length;
    for (const text of batch) analysed.push(analyze(text));
  }
  return analysed;
}

/** The same, without a pause. */
export const analyzeEach = (texts: readonly string[]): AnalysedText[] => texts.map(analyzer());

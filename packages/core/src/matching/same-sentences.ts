// A pasted sentence of everyday words has no rare seed to nominate its source. Its exact wording does that instead.
import type { Tokens } from '../analysis/analyze.ts';
import { endOfSentence } from '../analysis/offsets.ts';
import { sharedArray } from '../document/arrays.ts';
import { hashPair, PairNumbering } from '../document/pair-numbering.ts';

/** In characters: about 11 English words. That suffices for a whole sentence, which must also begin and end alike. */
export const PASTED_SENTENCE = 60;

/** Only to guess how many there are. */
const WORDS_A_SENTENCE = 20;

/** The earlier texts that have a sentence of text t are `texts[starts[t]]` up to `texts[starts[t + 1]]`. */
export interface SameSentences {
  starts: Uint32Array;
  texts: Uint32Array;
}

/** Each sentence leads to its first and its latest holder, so the work stays linear. Hashes only nominate. */
export function findSameSentences(tokens: Tokens): SameSentences {
  const { words, wordStarts } = tokens;
  const sentences = new PairNumbering(words.entry.length / WORDS_A_SENTENCE);
  const [firstHolders, latestHolders, found]: number[][] = [[], [], []];
  const starts = sharedArray(Uint32Array, wordStarts.length);
  for (let text = 0; text + 1 < wordStarts.length; text++) {
    const holders = new Set<number>();
    for (let first = wordStarts[text], end = first; first < wordStarts[text + 1]; first = end) {
      end = endOfSentence(words.opens, first, wordStarts[text + 1]);
      if (words.end[end - 1] - words.start[first] < PASTED_SENTENCE) continue;
      const sentence = sentences.idOf(hashOfWords(tokens, first, end), end - first);
      if (sentence < firstHolders.length) holders.add(firstHolders[sentence]).add(latestHolders[sentence]);
      else firstHolders.push(text);
      latestHolders[sentence] = text;
    }
    holders.delete(text);
    for (const holder of holders) found.push(holder);
    starts[text + 1] = found.length;
  }
  const texts = sharedArray(Uint32Array, found.length);
  texts.set(found);
  return { starts, texts };
}

function hashOfWords({ words: { entry }, spellings }: Tokens, first: number, end: number): number {
  let hash = 0;
  for (let word = first; word < end; word++) hash = hashPair(hash ^ (hash >>> 15), spellings[entry[word]]);
  return hash;
}

// A pasted sentence of everyday words has no rare seed to nominate its source. Its exact wording does that instead.
import type { Tokens } from '../analysis/analyze.ts';
import { sharedArray } from '../document/arrays.ts';
import { hashPair, PairNumbering } from '../document/pair-numbering.ts';

/** In characters: about 11 English words. That suffices for a whole sentence, which must also begin and end alike. */
export const PASTED_SENTENCE = 60;

/** The earlier texts that have a sentence of text t are `texts[starts[t]]` up to `texts[starts[t + 1]]`. */
export interface SameSentences {
  starts: Uint32Array;
  texts: Uint32Array;
}

/** Each sentence leads to its first and its latest holder, so the work stays linear. Hashes only nominate. */
export function findSameSentences({ words, wordStarts, spellings }: Tokens): SameSentences {
  const sentences = new PairNumbering();
  const [firstHolders, latestHolders, found]: number[][] = [[], [], []];
  const starts = sharedArray(Uint32Array, wordStarts.length);
  for (let text = 0; text + 1 < wordStarts.length; text++) {
    const holders = new Set<number>();
    for (let first = wordStarts[text], end = first; first < wordStarts[text + 1]; first = end) {
      let hash = 0;
      do hash = hashPair(hash ^ (hash >>> 15), spellings[words.entry[end++]]);
      while (end < wordStarts[text + 1] && words.opens[end] === 0);
      if (words.end[end - 1] - words.start[first] < PASTED_SENTENCE) continue;
      const sentence = sentences.idOf(hash, end - first);
      firstHolders[sentence] ??= text;
      holders.add(firstHolders[sentence]).add(latestHolders[sentence] ?? text);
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

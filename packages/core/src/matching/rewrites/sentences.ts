import { lowerBound } from '../../document/arrays.ts';
import type { Span } from '../../document/document.ts';
import type { Corpus } from '../corpus.ts';

/** In positions. Text that runs on without a stop is cut after this many, or any word would be near any other. */
const LONGEST_SENTENCE = 30;

/** The sentences of one text that hold a content word. */
export interface Sentences {
  text: number;
  /** Sentence s holds the positions from starts[s] up to starts[s + 1]. */
  starts: number[];
  /** By sentence: how many of its positions lie under no mask. */
  sizes: number[];
}

export function sentencesOf({ content, words, wordStarts, masks }: Corpus, text: number): Sentences {
  const starts: number[] = [];
  const sizes: number[] = [];
  const end = content.starts[text + 1];
  for (let p = content.starts[text], word = wordStarts[text]; p < end; p++) {
    let opens = 0;
    while (word <= content.word[p]) opens |= words.opens[word++];
    if (opens !== 0 || p - starts[starts.length - 1] === LONGEST_SENTENCE) {
      starts.push(p);
      sizes.push(0);
    }
    if (masks[content.word[p]] === 0) sizes[sizes.length - 1]++;
  }
  starts.push(end);
  return { text, starts, sizes };
}

/** The words of the sentences from `first` up to `end`, with the stop words at either end. */
export function wordsOfSentences(corpus: Corpus, { text, starts }: Sentences, [first, end]: Span): Span {
  const { content, words, wordStarts } = corpus;
  const earliest = first > 0 ? content.word[starts[first] - 1] + 1 : wordStarts[text];
  const latest = end + 1 < starts.length ? content.word[starts[end]] : wordStarts[text + 1];
  let from = content.word[starts[first]];
  let to = content.word[starts[end] - 1] + 1;
  while (from > earliest && words.opens[from] === 0) from--;
  // Where a sentence was cut for its length, the stop words at the cut go to the second part.
  if (latest === wordStarts[text + 1] || words.opens.subarray(to, latest + 1).some(Boolean))
    while (to < latest && words.opens[to] === 0) to++;
  return [from, to];
}

/** The sentences that have a content word among these words. */
export function sentencesAt({ content }: Corpus, { starts }: Sentences, words: Span): Span {
  const [first, end] = words.map((word) => lowerBound(content.word, word, starts[0], starts.at(-1)));
  return [lowerBound(starts, first + 1) - 1, lowerBound(starts, end)];
}

import type { Span } from '../document/document.ts';
import { unionOf } from '../document/spans.ts';

/** A gap of more words than this between two matches is the author's own writing. */
const BRIDGE = 8;
const SENTENCE_EDGE = 4;

/**
 * The words of a passage that count as matched text: the matched words, and the short stretches between them
 * or up to their sentence's ends. No stretch crosses the end of a sentence, so a sentence without a match never
 * counts. `opens` tells, by word, whether it begins a sentence.
 */
export function coveredWords(matched: readonly Span[], passage: Span, opens: Uint8Array): Span[] {
  const spans = unionOf(matched);
  const extendStart = (start: number): number => {
    for (let word = start; word >= Math.max(passage[0], start - SENTENCE_EDGE); word--)
      if (opens[word]) return word;
    return start;
  };
  const extendEnd = (end: number, nextMatch = Infinity): number => {
    for (let word = end; word <= Math.min(passage[1], end + BRIDGE); word++) {
      if (opens[word] || word === passage[1]) return word - end <= SENTENCE_EDGE ? word : end;
      if (word === nextMatch) return word;
    }
    return end;
  };
  return unionOf(spans.map(([start, end], i) => [extendStart(start), extendEnd(end, spans[i + 1]?.[0])]));
}

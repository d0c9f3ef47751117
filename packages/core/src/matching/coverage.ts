import type { Span } from '../document/document.ts';
import { unionOf } from '../document/spans.ts';

/** A gap of more words than this between two matches is the author's own writing. */
const BRIDGE = 8;
const SENTENCE_EDGE = 4;

/**
 * The words of a passage that count as matched text: the matched words, and the short stretches between them
 * or up to their sentence's ends. Nothing is bridged across a sentence, so an unmatched one never counts.
 */
export function coveredWords(matched: readonly Span[], passage: Span, opens: Uint8Array): Span[] {
  const spans = unionOf(matched);
  const reachBack = (start: number): number => {
    for (let word = start; word >= Math.max(passage[0], start - SENTENCE_EDGE); word--)
      if (opens[word]) return word;
    return start;
  };
  const reachOn = (end: number, next = Infinity): number => {
    for (let word = end; word <= Math.min(passage[1], end + BRIDGE); word++) {
      if (opens[word] || word === passage[1]) return word - end <= SENTENCE_EDGE ? word : end;
      if (word === next) return word;
    }
    return end;
  };
  return unionOf(spans.map(([start, end], i) => [reachBack(start), reachOn(end, spans[i + 1]?.[0])]));
}

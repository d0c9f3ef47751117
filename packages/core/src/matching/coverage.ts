import type { Span } from '../document/document.ts';
import { unionOf } from '../document/spans.ts';

/**
 * In words. A gap up to this long between two matches counts as an edit of the copy, and a longer one as the
 * author's own writing. It is a rule of scoring that the manual states, and not a tuned value.
 */
const BRIDGE = 8;
/**
 * In words: the same between a match and the edge of its sentence. It is half of `BRIDGE`, since only one
 * side has a match. If it is higher, a short borrowed phrase would make its whole sentence count.
 */
const SENTENCE_EDGE = 4;

/**
 * The words of a passage that count as matched text: the matched words, and the short stretches between them
 * or up to their sentence's ends. No stretch crosses the end of a sentence, so a sentence without a match
 * never counts. `opens` tells, by word, whether it begins a sentence.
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

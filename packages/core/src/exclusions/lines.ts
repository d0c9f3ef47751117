import type { Analysis } from '../analysis/analyze.ts';
import { wordsOfText } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';

/** A text's words, cut at each sentence and each line break, since a cover sheet has no full stops. */
export function* linesOf(
  analysis: Analysis,
  text: number,
  direction: 'forwards' | 'backwards',
): Generator<Span> {
  const { start, end, opens } = analysis.words;
  const [first, last] = wordsOfText(analysis, text);
  const source = analysis.texts[text];
  const isEdge = (word: number): boolean =>
    word === last || opens[word] !== 0 || /[\r\n]/.test(source.slice(end[word - 1], start[word]));
  const step = direction === 'forwards' ? 1 : -1;
  for (let edge = step > 0 ? first : last; edge !== (step > 0 ? last : first); ) {
    let next = edge + step;
    while (!isEdge(next)) next += step;
    yield step > 0 ? [edge, next] : [next, edge];
    edge = next;
  }
}

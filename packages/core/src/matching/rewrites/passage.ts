import { SIDES, type Side, type Span } from '../../document/document.ts';
import { sizeOf } from '../../document/spans.ts';
import type { Corpus } from '../corpus.ts';
import type { FoundPassage } from '../matcher.ts';
import { growRuns, type Link, oneToOne } from '../runs.ts';
import type { Cell } from './cells.ts';
import type { Path } from './paths.ts';
import { type Sentences, wordsOfSentences } from './sentences.ts';

/** In sentences. More than this in a row, with no evidence in any, may be their author's own. */
const LONGEST_GAP = 3;

type Spans = Record<Side, Span>;

export function passageOf(corpus: Corpus, sentences: Record<Side, Sentences>, path: Path): FoundPassage {
  const groups = answeringSentences(path.cells);
  const covers = groups.map(({ a, b }) => ({
    a: wordsOfSentences(corpus, sentences.a, a),
    b: wordsOfSentences(corpus, sentences.b, b),
  }));
  const hull = (side: Side): Span => [covers[0][side][0], covers[covers.length - 1][side][1]];
  const runs = groups.flatMap((group, i) => {
    const links = sharedWords(corpus, sentences, group).map(([a, b]) => ({ a, b, a2: a, b2: b }));
    return growRuns(corpus, links).map(({ a, b, length }) => {
      // A run of identical words may have grown past its sentence.
      const before = Math.max(0, covers[i].a[0] - a, covers[i].b[0] - b);
      const end = Math.min(length, covers[i].a[1] - a, covers[i].b[1] - b);
      return { a: a + before, b: b + before, length: end - before };
    });
  });
  return {
    a: hull('a'),
    b: hull('b'),
    kind: 'reworded',
    evidence: { by: 'word order', strength: path.strength },
    runs: oneToOne(runs).sort((x, y) => x.a - y.a),
    covers,
  };
}

/**
 * Spans of sentences that answer to each other. Cells that share a sentence are one group. So is a short gap that
 * both sides have, but a sentence that only one side has there is its author's own.
 */
export function answeringSentences(cells: readonly Cell[]): Spans[] {
  const groups: Spans[] = [];
  for (const { a, b } of cells) {
    const last = groups.at(-1);
    const gap: Spans | undefined = last && { a: [last.a[1], a], b: [last.b[1], b] };
    if (gap && SIDES.every((side) => sizeOf(gap[side]) > 0 && sizeOf(gap[side]) <= LONGEST_GAP))
      groups.push(gap);
    if (last && (a < last.a[1] || b < last.b[1])) [last.a[1], last.b[1]] = [a + 1, b + 1];
    else groups.push({ a: [a, a + 1], b: [b, b + 1] });
  }
  return groups;
}

/** Pairs off the uses of each term in these sentences, in turn. */
function sharedWords({ content }: Corpus, sentences: Record<Side, Sentences>, group: Spans): Link[] {
  const positionsOf = (side: Side): number[] => {
    const [first, end] = group[side].map((sentence) => sentences[side].starts[sentence]);
    return Array.from({ length: end - first }, (_, i) => first + i);
  };
  const spare = new Map<number, number[]>();
  for (const q of positionsOf('b')) spare.set(content.term[q], [...(spare.get(content.term[q]) ?? []), q]);
  return positionsOf('a').flatMap((p): Link[] => {
    const q = spare.get(content.term[p])?.shift();
    return q === undefined ? [] : [[p, q]];
  });
}

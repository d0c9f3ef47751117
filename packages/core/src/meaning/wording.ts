// What the wording matcher has found is not found again by meaning.

import { lowerBound } from '../document/arrays.ts';
import { bySide, type Side, type Span } from '../document/document.ts';
import { sizeOf, totalSize, unionOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import { coveredWords } from '../matching/coverage.ts';
import type { FoundPassage } from '../matching/matcher.ts';
import { isExplained } from '../matching/rewrites/rewrite-finder.ts';
import { spanOf } from '../matching/runs.ts';
import type { Part } from './parts.ts';
import type { Table } from './space.ts';

/** Two statements with this share of their terms in common have the same wording. */
const SAME_TERMS = 0.8;
/** Below this cosine they never do, which spares counting the terms. */
const LEAST_COSINE = 0.6;

/** The share of a span that lies within some others, which do not overlap. */
export const shareWithin = (span: Span, others: readonly Span[]): number =>
  totalSize(
    others
      .map(([start, end]): Span => [Math.max(start, span[0]), Math.min(end, span[1])])
      .filter((both) => sizeOf(both) > 0),
  ) / sizeOf(span);

/** Those that lie mostly within these spans. */
export const statementsWithin = ({ statements }: Part, spans: readonly Span[]): Set<number> =>
  new Set([...statements.keys()].filter((i) => shareWithin(statements[i].words, spans) > 0.5));

/** The words on one side that these passages match. */
export const matchedBy = ({ words }: Corpus, passages: readonly FoundPassage[], side: Side): Span[] =>
  unionOf(
    passages.flatMap((passage) => [
      ...coveredWords(
        passage.runs.map((run) => spanOf(run, side)),
        passage[side],
        words.opens,
      ),
      ...(passage.covers ?? []).map((cover) => cover[side]),
    ]),
  );

/**
 * The statements that are alike because they were pasted, or retell a reading. Not every pair of a ring is aligned by
 * wording, so the statements themselves are compared too.
 */
export function explainedIn(
  corpus: Corpus,
  parts: Record<Side, Part>,
  { columns, cosines }: Table,
  byWording: readonly FoundPassage[],
): Record<Side, Set<number>> {
  const explained = bySide((side) =>
    statementsWithin(parts[side], unionOf(byWording.filter(isExplained).map((passage) => passage[side]))),
  );
  for (let cell = 0; cell < cosines.length; cell++) {
    if (cosines[cell] < LEAST_COSINE) continue;
    const at = { a: Math.floor(cell / columns), b: cell % columns };
    const { a, b } = bySide((side) => termsOf(corpus, parts[side].statements[at[side]].words));
    if (2 * [...a].filter((term) => b.has(term)).length < SAME_TERMS * (a.size + b.size)) continue;
    explained.a.add(at.a);
    explained.b.add(at.b);
  }
  return explained;
}

const termsOf = ({ content }: Corpus, [first, end]: Span): Set<number> =>
  new Set(content.term.subarray(lowerBound(content.word, first), lowerBound(content.word, end)));

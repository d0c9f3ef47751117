import type { Analysis } from '../analysis/analyze.ts';
import type { Span } from '../document/document.ts';
import type { Passage } from '../report/schema.ts';
import { withPunctuation } from './blocks.ts';
import { type Alike, bySide, SIDES, type Side } from './findings.ts';

/** Two stretches that say the same, or else what lies between such stretches, which may be empty on one side. */
export type SentenceRow = Record<Side, Span> & { isCover: boolean };

/** Cuts a passage by meaning at its covers. What has no twin keeps its place, so the likeness seems no closer than it is. */
export function sentenceRows(analysis: Analysis, pair: Alike, passage: Passage): SentenceRow[] {
  const widened = (spans: Record<Side, Span>): Record<Side, Span> =>
    bySide((side) => withPunctuation(analysis, pair[side], spans[side]));
  const whole = widened(passage);
  const covers = (passage.covers ?? []).map(([startA, endA, startB, endB]) =>
    widened({ a: [startA, endA], b: [startB, endB] }),
  );
  const gapBefore = (i: number): SentenceRow[] => {
    const gap = bySide((side): Span => {
      const start = covers[i - 1]?.[side][1] ?? whole[side][0];
      return [start, Math.max(start, covers[i]?.[side][0] ?? whole[side][1])];
    });
    return SIDES.some((side) => gap[side][0] < gap[side][1]) ? [{ ...gap, isCover: false }] : [];
  };
  return [
    ...covers.flatMap((cover, i) => [...gapBefore(i), { ...cover, isCover: true }]),
    ...gapBefore(covers.length),
  ];
}

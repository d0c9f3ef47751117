import type { Analysis } from '../analysis/analyze.ts';
import { wordsWithin } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';
import { isByMeaning } from '../matching/kinds.ts';
import { blocksOf, openingOf, withPunctuation } from './blocks.ts';
import { bySide, type Findings, type Side } from './findings.ts';
import { lineUp } from './line-up.ts';
import { outOfOrder } from './moves.ts';
import type { PairView, PassageView } from './pair-view.ts';
import type { Block, Layer } from './segments.ts';
import { sentenceRows } from './sentence-rows.ts';

/** One line of the side-by-side table. In `sentences` the two sides say the same, and `between` has no twin there. */
export type PairRow =
  | { type: 'heading'; passage: PassageView }
  | {
      type: 'passage' | 'sentences' | 'between' | 'context';
      isMoved?: boolean;
      /** The text that it shows of each side. */
      spans: Partial<Record<Side, Span>>;
      paint(side: Side, finds?: Layer): Block | undefined;
    };

/** How much of the text outside the passages to show. */
export type Context = 'none' | 'lead-in' | 'whole';

const LEAD_IN_WORDS = 16;

/** In the order of A, or by the words that count. The whole texts can only be shown in the order of A. */
export type PassageOrder = 'text' | 'longest';

const inOrder = (passages: PassageView[], order: PassageOrder): PassageView[] =>
  order === 'text' ? passages : passages.toSorted((x, y) => y.words - x.words);

/** The text before a passage is what precedes it in each side's own order. */
export function pairRows(
  findings: Findings,
  view: PairView,
  context: Context,
  order: PassageOrder = 'text',
): PairRow[] {
  const { analysis } = findings.reading;
  const { pair, passages } = view;
  const gaps = bySide((side) =>
    gapsOf(
      passages.map(({ passage }) => withPunctuation(analysis, pair[side], passage[side])),
      analysis.texts[pair[side]].length,
    ),
  );
  const blocksIn = (side: Side, gap: Span): { span: Span; isCut?: boolean }[] => {
    const [first, end] = wordsWithin(analysis, pair[side], gap);
    // Around an archived excerpt lie only other excerpts.
    if (context === 'none' || first === end || findings.report.documents[pair[side]].archived) return [];
    const from = context === 'whole' ? first : Math.max(first, end - LEAD_IN_WORDS);
    const shown: Span = [openingOf(analysis, pair[side], from), gap[1]];
    if (context === 'whole') return blocksOf(analysis, pair[side], shown).map((span) => ({ span }));
    return [{ span: shown, isCut: from > first }];
  };
  const contextRows = (index: number): PairRow[] => {
    const blocks = bySide((side) => blocksIn(side, gaps[side][index]));
    return Array.from({ length: Math.max(blocks.a.length, blocks.b.length) }, (_, row) => ({
      type: 'context',
      spans: bySide((side) => blocks[side][row]?.span),
      paint(side, finds) {
        if (!blocks[side][row]) return undefined;
        const { span, isCut = false } = blocks[side][row];
        const block = view.paint(side, span, finds);
        return context === 'whole' ? block : asLeadIn(block, isCut);
      },
    }));
  };
  const isMoved = outOfOrder(passages.map(({ passage }) => passage.b[0]));
  const rows = inOrder(passages, context === 'whole' ? 'text' : order).flatMap((passage): PairRow[] => {
    const heading: PairRow = { type: 'heading', passage };
    const before = contextRows(passage.index);
    const parts = rowsOf(analysis, view, passage).map((row, i) =>
      i === 0 && isMoved[passage.index] ? { ...row, isMoved: true } : row,
    );
    return context === 'whole' ? [...before, heading, ...parts] : [heading, ...before, ...parts];
  });
  return context === 'whole' ? [...rows, ...contextRows(passages.length)] : rows;
}

function rowsOf(analysis: Analysis, view: PairView, { passage, paint }: PassageView): PairRow[] {
  if (!isByMeaning(passage))
    return lineUp(analysis, view.pair, passage).map((part) => ({
      type: 'passage',
      isMoved: part.isMoved,
      spans: part,
      paint: (side, finds) => paint(side, part[side], finds),
    }));
  return sentenceRows(analysis, view.pair, passage).map((row) => ({
    type: row.isCover ? 'sentences' : 'between',
    spans: row,
    paint: (side, finds) => (sizeOf(row[side]) > 0 ? paint(side, row[side], finds) : undefined),
  }));
}

/** For each span, the text between it and those before it; and then the rest of the text. */
function gapsOf(spans: Span[], length: number): Span[] {
  const gaps: Span[] = [];
  let reached = 0;
  for (const [i, [start, end]] of [...spans.entries()].sort(([, x], [, y]) => x[0] - y[0])) {
    gaps[i] = [Math.min(reached, start), start];
    reached = Math.max(reached, end);
  }
  return [...gaps, [reached, length]];
}

function asLeadIn(block: Block, isCut: boolean): Block {
  const segments = block.segments.map((segment) => ({
    ...segment,
    text: segment.text.replaceAll('\n', ' '),
  }));
  return { ...block, segments: isCut ? [{ start: -1, text: '… ' }, ...segments] : segments };
}

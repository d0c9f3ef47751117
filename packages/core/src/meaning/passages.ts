import { bySide, SIDES, type Side, type Span } from '../document/document.ts';
import { hullOf, unionOf } from '../document/spans.ts';
import type { FoundPassage } from '../matching/matcher.ts';
import type { Cell } from '../matching/rewrites/cells.ts';
import { answeringSentences } from '../matching/rewrites/passage.ts';
import { commonest, type Part } from './parts.ts';
import { shareWithin } from './wording.ts';

/** Statements with this share of their words matched by wording, on both sides, are shown as wording alone. */
const WORDED = 0.6;

/** One series of cells as a passage, less what wording has matched. Undefined if that is all of it. */
export function passageOf(
  parts: Record<Side, Part>,
  cells: readonly Cell[],
  byWording: Record<Side, Span[]>,
): FoundPassage | undefined {
  const languages = bySide((side) =>
    commonest(cells.map((cell) => parts[side].statements[cell[side]].language)),
  );
  const isTranslated = languages.a !== languages.b;
  const covers = answeringSentences(cells)
    .map((group) =>
      bySide((side) => {
        const { statements } = parts[side];
        return hullOf(statements[group[side][0]].words, statements[group[side][1] - 1].words);
      }),
    )
    .filter(
      (cover) => isTranslated || SIDES.some((side) => shareWithin(cover[side], byWording[side]) < WORDED),
    );
  if (covers.length === 0) return undefined;
  return {
    ...bySide((side) => hullOf(covers[0][side], covers[covers.length - 1][side])),
    kind: isTranslated ? 'translated' : 'paraphrased',
    evidence: { by: 'meaning', strength: cells.reduce((sum, { evidence }) => sum + evidence, 0) },
    runs: [],
    covers,
  };
}

/** How many pairs of statements answer to each other, and how many of those have another right before or after. */
export function countsOf(series: readonly Cell[][]): { sentences: number; inOrder: number } {
  const sizes = series.map((cells) =>
    Math.min(...SIDES.map((side) => new Set(cells.map((cell) => cell[side])).size)),
  );
  const sum = (some: number[]): number => some.reduce((total, size) => total + size, 0);
  return { sentences: sum(sizes), inOrder: sum(sizes.filter((size) => size > 1)) };
}

/** A translation keeps names and numbers, which can pass for a rewording. Where it is known for one, that is dropped. */
export function withoutFalseRewordings(passages: readonly FoundPassage[]): FoundPassage[] {
  const translated = bySide((side) =>
    unionOf(passages.filter(({ kind }) => kind === 'translated').map((each) => each[side])),
  );
  return passages.filter(
    (passage) =>
      passage.kind !== 'reworded' ||
      SIDES.some((side) => shareWithin(passage[side], translated[side]) < WORDED),
  );
}

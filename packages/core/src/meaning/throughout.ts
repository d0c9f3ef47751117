// The second test asks whether nearly every statement is answered better by this one peer than by the rest of the
// class. It needs no order, and so finds an essay that was rearranged. It does need a class.
import { bySide, SIDES, type Side } from '../document/document.ts';
import type { Cell } from '../matching/rewrites/cells.ts';
import { answeringSentences } from '../matching/rewrites/passage.ts';
import type { Party } from './party.ts';
import { mean } from './standing.ts';
import { SHORTEST } from './statements.ts';

/** The lead that counts. Two chatbot essays from one prompt come close to it, and students' own seldom do. */
export const CLEAR_LEAD = 0.68;

/** A mean of fewer statements is too often high by chance. */
const FEWEST_STATEMENTS = 7;
/** Essays on one question have 0.2 or more of common ground, and texts on all sorts of things under 0.15. */
const ONE_SUBJECT = 0.18;
/** Two parts that are nearer to each other than this share of the way to their class have a subject of their own. */
const OWN_SUBJECT = 0.63;
/** Those rank first with each other anyway. Their statements must then have at least this mean cosine. */
const CLOSE = 0.38;
/** The evidence that shows a statement of the part with the lesser lead. The other's need only have some. */
const WELL_ANSWERED = 1;
/** In statements, on either side, from one cell of a series to the next. */
const LONGEST_STEP = 2;

export interface Throughout {
  /** The mean evidence of a statement, less what the next best peers reach. */
  lead: number;
  /** The evidence of all statements together, and that of the best other peer. */
  strength: number;
  nextBest: number;
  /** The well answered statements that were not counted before. */
  series: Cell[][];
}

const otherThan = (side: Side): Side => (side === 'a' ? 'b' : 'a');

/** `counted` is what the first test has found. Undefined where this test can tell nothing. */
export function throughoutOf(
  parties: Record<Side, Party>,
  counted: readonly Cell[][],
  subjectDistance: number,
): Throughout | undefined {
  const sides = bySide((side) => recordOf(parties, side, counted));
  if (SIDES.some((side) => sides[side].size < FEWEST_STATEMENTS || !parties[side].standing.hasClass))
    return undefined;
  if (mean(SIDES.map((side) => parties[side].standing.classGround)) < ONE_SUBJECT) return undefined;
  const chief = sides.a.lead >= sides.b.lead ? 'a' : 'b';
  const { size, evidence, nextBest, rest } = sides[chief];
  const hasOwnSubject = SIDES.every(
    (side) => subjectDistance < OWN_SUBJECT * parties[side].standing.classDistance,
  );
  if (hasOwnSubject && rest.cosine < CLOSE) return undefined;

  const other = otherThan(chief);
  const first = sides[chief].cells.filter((cell) => cell.evidence >= 0);
  const more = sides[other].cells.filter(
    (cell) =>
      cell.evidence >= WELL_ANSWERED &&
      !sides[chief].done.has(cell[chief]) &&
      !first.some((each) => each[other] === cell[other]),
  );
  // The honest rest of an essay must not ride on its one copied section.
  const isRestCopied = counted.length === 0 || rest.lead >= CLEAR_LEAD;
  return {
    lead: (sides.a.lead + sides.b.lead) / 2,
    strength: size * evidence,
    nextBest: size * nextBest,
    series: isRestCopied ? inSeries([...first, ...more]) : [],
  };
}

/** How one side's statements fare: all of them, and the rest that is not done with. */
function recordOf(parties: Record<Side, Party>, side: Side, counted: readonly Cell[][]) {
  const { part, standing, answers, explained, free } = parties[side];
  const { part: other } = parties[otherThan(side)];
  const byStatement = standing.evidenceFor(other, answers);
  const rivals = standing.rivalsOf(other);
  const done = new Set(explained);
  for (const group of counted.flatMap(answeringSentences))
    for (let i = group[side][0]; i < group[side][1]; i++) done.add(i);
  const evidence = standing.meanOf(byStatement, explained);
  const cellOf = (i: number): Cell => ({
    ...bySide((each) => (each === side ? i : answers.partner[i])),
    evidence: byStatement[i],
  });
  return {
    size: free.reduce((sum, share, i) => sum + (explained.has(i) ? 0 : share), 0),
    evidence,
    nextBest: rivals[0],
    lead: evidence - mean(rivals),
    done,
    rest: {
      lead: standing.meanOf(byStatement, done) - mean(rivals),
      cosine: standing.meanOf(answers.closest, done),
    },
    cells: [...byStatement.keys()]
      .filter((i) => !done.has(i) && part.statements[i].length >= SHORTEST)
      .map(cellOf),
  };
}

/** Strings cells together where each follows the last closely on both sides. */
function inSeries(cells: readonly Cell[]): Cell[][] {
  const series: Cell[][] = [];
  const follows = (last: Cell, next: Cell): boolean =>
    SIDES.every((side) => next[side] >= last[side] && next[side] <= last[side] + LONGEST_STEP);
  for (const cell of cells.toSorted((x, y) => x.a - y.a || x.b - y.b)) {
    const open = series.find((each) => follows(each[each.length - 1], cell));
    if (open) open.push(cell);
    else series.push([cell]);
  }
  return series;
}

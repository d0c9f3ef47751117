// The first test looks for statements that answer to each other in order. It finds a translation, a rewrite, or one
// rewritten paragraph. Its constants were searched for together, on classes with planted rewrites.
import { SIDES, type Side } from '../document/document.ts';
import type { Cell } from '../matching/rewrites/cells.ts';
import { type Costs, type Path, strongPaths } from '../matching/rewrites/paths.ts';
import { bestOf } from './answers.ts';
import type { Part } from './parts.ts';
import type { Party } from './party.ts';
import type { Table } from './space.ts';

/** The strength that counts. Of 100,000 pairs of honest essays on one question, two or three reach it. */
export const CONVINCING = 15;

/** A cosine is evidence from this share of its statements' level on, less the allowance. */
const BY_LEVEL = 0.8;
/** An honest peer seldom reaches a statement's level, and next to never for several statements in a row. */
const ALLOWANCE = 0.12;
/** Evidence for each unit of cosine beyond that. */
const SLOPE = 20;
/** Honest texts may give a fact or two in the same way, so it takes three cells at least to convince. */
const MOST_EVIDENCE = 6;
/** Added to the cosine of two statements that both open a paragraph, or both close one. */
const AT_PARAGRAPH_EDGE = 0.05;
/** Taken off among the first few statements of both, where honest essays restate the question. */
const AT_OPENING = 0.08;
const OPENING = 3;
/** Both are dear, because honest texts on one point match loosely, many statements to many. */
const COSTS: Costs = { cell: 0, skip: 1.5, stay: 3.5 };
/** A weaker path is not kept even as a pair's best. */
const LEAST_PATH = 4;
/** Any path but the strongest adds only what it has beyond this, which honest pairs often reach. */
const FURTHER_PATH = 9.5;

export interface InOrder {
  strength: number;
  /** Each goes forward in both parts. */
  series: Cell[][];
}

export function inOrderOf(parties: Record<Side, Party>, table: Table): InOrder {
  const [first, ...others] = apart(strongPaths(cellsOf(parties, table), LEAST_PATH, COSTS));
  if (!first) return { strength: 0, series: [] };
  // A copy that wording has found already is no reason to believe in a weak path elsewhere.
  const isWorded = 2 * first.cells.filter(({ a }) => parties.a.worded.has(a)).length > first.cells.length;
  const further = others.filter(({ strength }) => strength >= (isWorded ? CONVINCING : FURTHER_PATH));
  return {
    strength: further.reduce((sum, { strength }) => sum + strength - FURTHER_PATH, first.strength),
    series: [first, ...further].map(({ cells }) => cells),
  };
}

function cellsOf({ a, b }: Record<Side, Party>, table: Table): Cell[] {
  const levels = {
    a: a.standing.levelsWithout(b.part, a.answers),
    b: b.standing.levelsWithout(a.part, b.answers),
  };
  const { ofRow, ofColumn } = bestOf(table);
  const cells: Cell[] = [];
  for (let i = 0; i < table.rows; i++) {
    for (let j = 0; j < table.columns; j++) {
      if (a.explained.has(i) || b.explained.has(j)) continue;
      const cosine = table.cosines[i * table.columns + j];
      // A rewritten statement is its original's best match, and the other way round.
      const shortfall = (ofRow[i] + ofColumn[j]) / 2 - cosine;
      const bar = (BY_LEVEL * (levels.a[i] + levels.b[j])) / 2 - ALLOWANCE;
      const margin = cosine - shortfall + byPlace(a.part, i, b.part, j) - bar;
      const evidence = Math.min(MOST_EVIDENCE, SLOPE * margin) * a.free[i] * b.free[j];
      if (evidence > 0) cells.push({ a: i, b: j, evidence });
    }
  }
  return cells;
}

function byPlace(a: Part, i: number, b: Part, j: number): number {
  const edge = edgeOf(a, i);
  const isAtEdge = edge !== undefined && edge === edgeOf(b, j);
  return (isAtEdge ? AT_PARAGRAPH_EDGE : 0) - (i < OPENING && j < OPENING ? AT_OPENING : 0);
}

/** None for a paragraph of one statement, such as an item of a list, nor for the ends of the part. */
function edgeOf({ statements }: Part, i: number): 'opens' | 'closes' | undefined {
  const [opens, closes] = [statements[i].opensParagraph, statements[i + 1]?.opensParagraph];
  if (opens) return i > 0 && closes === false ? 'opens' : undefined;
  return closes ? 'closes' : undefined;
}

/** The strongest first, without those that a stronger one crosses on both sides. They would show nothing new. */
function apart(paths: Path[]): Path[] {
  const kept: Path[] = [];
  const overlap = (x: Cell[], y: Cell[], side: Side): boolean =>
    x[0][side] <= y[y.length - 1][side] && y[0][side] <= x[x.length - 1][side];
  for (const path of paths.toSorted((x, y) => y.strength - x.strength))
    if (!kept.some(({ cells }) => SIDES.every((side) => overlap(cells, path.cells, side)))) kept.push(path);
  return kept;
}

import type { Cell } from './cells.ts';

export interface Costs {
  /** For each cell, so that a path of chance matches loses more than it gains as it grows. */
  cell: number;
  /** For each sentence that a step passes over. */
  skip: number;
  /** For using a sentence again, as where one was split. */
  stay: number;
}

/**
 * For evidence from single words. A skip is cheap, because many a rewritten sentence keeps no uncommon word. Staying
 * is not, because the sentence's words may then count twice.
 */
const BY_WORDS: Costs = { cell: 1.2, skip: 0.25, stay: 1 };
/** On either side, in one step. With fewer, a paraphraser's output falls into pieces that are each too weak. */
const MOST_SKIPPED = 4;
/** A path begins and ends with this much evidence. With less, it strays into honest prose on the same topic. */
const LEAST_AT_END = 3;
/** An end needs this much more for each sentence that it draws in on both sides, since one cell may be chance. */
const BY_SKIP_AT_END = 1;

/** Cells that go forward in both texts. */
export interface Path {
  cells: Cell[];
  /** Their evidence, less the costs. */
  strength: number;
}

/** What it costs to go from one cell to another. Infinity if the step goes back or too far. */
export function costOfStep(from: Cell, to: Cell, { skip, stay }: Costs = BY_WORDS): number {
  const shorter = Math.min(to.a - from.a, to.b - from.b);
  const longer = Math.max(to.a - from.a, to.b - from.b);
  if (shorter < 0 || longer > MOST_SKIPPED + 1) return Infinity;
  return skip * (longer - 1) + (shorter === 0 ? stay : skip * (shorter - 1));
}

export const strengthOf = (path: readonly Cell[], costs: Costs = BY_WORDS): number =>
  path.reduce(
    (sum, cell, i) => sum + cell.evidence - costs.cell - (i > 0 ? costOfStep(path[i - 1], cell, costs) : 0),
    0,
  );

/** The paths of at least this strength, strongest first. No two use one cell. */
export function strongPaths(unordered: readonly Cell[], least: number, costs: Costs = BY_WORDS): Path[] {
  if (mostStrength(unordered, costs) < least) return [];
  const cells = unordered.toSorted((x, y) => x.b - y.b || x.a - y.a);
  const { strengths, previous } = bestPathsTo(cells, costs);
  const ends = [...cells.keys()].filter((i) => strengths[i] >= least && cells[i].evidence >= LEAST_AT_END);
  const taken = new Set<number>();
  const paths: Path[] = [];
  for (const end of ends.sort((x, y) => strengths[y] - strengths[x])) {
    const path: Cell[] = [];
    for (let i = end; i >= 0 && !taken.has(i); i = previous[i]) {
      taken.add(i);
      path.push(cells[i]);
    }
    // A branch off a stronger path stops where it meets that, and must stand by itself.
    dropWeakEnd(path);
    dropWeakEnd(path.reverse());
    const strength = strengthOf(path, costs);
    if (strength >= least) paths.push({ cells: path, strength });
  }
  return paths;
}

/** No path is stronger than all the cells that pay for themselves. A little is added for rounding. */
function mostStrength(cells: readonly Cell[], costs: Costs): number {
  let sum = 1e-6;
  for (const { evidence } of cells) sum += Math.max(0, evidence - costs.cell);
  return sum;
}

/** Drops cells from the end until the last is strong enough for its distance from the rest. */
function dropWeakEnd(path: Cell[]): void {
  for (; path.length > 1; path.pop()) {
    const last = path[path.length - 1];
    // A cell that shares a sentence with it is no support.
    const before = path.findLast(({ a, b }) => a !== last.a && b !== last.b) ?? last;
    const skipped = Math.min(Math.abs(last.a - before.a), Math.abs(last.b - before.b)) - 1;
    if (last.evidence >= LEAST_AT_END + BY_SKIP_AT_END * Math.max(0, skipped)) return;
  }
}

/** By cell: the strength of the best path that ends there, and the cell before it on that path, or −1. */
function bestPathsTo(cells: readonly Cell[], costs: Costs): { strengths: number[]; previous: number[] } {
  const strengths: number[] = [];
  const previous: number[] = [];
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    let best = cell.evidence >= LEAST_AT_END ? 0 : -Infinity;
    let before = -1;
    for (let j = i - 1; j >= 0 && cell.b - cells[j].b <= MOST_SKIPPED + 1; j--) {
      const carried = strengths[j] - costOfStep(cells[j], cell, costs);
      if (carried <= best) continue;
      best = carried;
      before = j;
    }
    strengths.push(best + cell.evidence - costs.cell);
    previous.push(before);
  }
  return { strengths, previous };
}

import { runnerUpOf, scoreOf, type Winners, winnerOf } from '../devices/winners.ts';
import { touch } from '../grid.ts';
import { tally } from '../matrix/buckets.ts';

/** Where rows lie on a map, and how well it fits them. Empty rows count in no figure. */
export interface Placement {
  /** Each row's cell, numbered row by row from the top left; null for a row with nothing in it. */
  cells: (number | null)[];
  /** Each row's distance, at unit length, from its cell's vector, to four decimals. */
  distances: (number | null)[];
  /** The number of rows in each cell. */
  counts: number[];
  /** The mean distance from a unit-length row to its cell's vector. */
  quantizationError: number;
  /** The share of rows whose two nearest cells do not touch, even at a corner. */
  topographicError: number;
}

export function cellsOf(winners: Winners): Int32Array {
  const cells = new Int32Array(winners.length / 4);
  for (let row = 0; row < cells.length; row++) cells[row] = winnerOf(winners, row);
  return cells;
}

/** `winners` covers the rows listed in `kept`, out of `rows` in all. */
export function placementOf(winners: Winners, onGrid: Float32Array, kept: number[], rows: number): Placement {
  const size = Math.sqrt(onGrid.length);
  const found = cellsOf(winners);
  const cells: Placement['cells'] = new Array(rows).fill(null);
  const distances: Placement['distances'] = new Array(rows).fill(null);
  let total = 0;
  let torn = 0;
  for (const [i, cell] of found.entries()) {
    const distance = Math.sqrt(Math.max(0, 1 + scoreOf(winners, i)));
    cells[kept[i]] = cell;
    distances[kept[i]] = Math.round(distance * 1e4) / 1e4;
    total += distance;
    if (!touch(onGrid[cell * size + runnerUpOf(winners, i)])) torn++;
  }
  if (!Number.isFinite(total)) throw new Error("The map's kernels returned a distance that is not a number.");
  const placed = kept.length || 1;
  const counts = Array.from(tally(found, size));
  return { cells, distances, counts, quantizationError: total / placed, topographicError: torn / placed };
}

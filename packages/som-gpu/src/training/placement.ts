import { runnerUpOf, scoreOf, type Winners, winnerOf } from '../devices/winners.ts';
import { touch } from '../grid.ts';
import { tally } from '../matrix/buckets.ts';

/** Where rows lie on a map, and how well it fits them. Empty rows count in no figure. */
export interface Placement {
  /** Each row's cell, numbered row by row from the top left; null for a row with nothing in it. */
  cells: (number | null)[];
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
export function placementOf(
  winners: Winners,
  distances: Float32Array,
  kept: number[],
  rows: number,
): Placement {
  const size = Math.sqrt(distances.length);
  const found = cellsOf(winners);
  const cells: Placement['cells'] = new Array(rows).fill(null);
  let distance = 0;
  let torn = 0;
  for (const [i, cell] of found.entries()) {
    cells[kept[i]] = cell;
    distance += Math.sqrt(Math.max(0, 1 + scoreOf(winners, i)));
    if (!touch(distances[cell * size + runnerUpOf(winners, i)])) torn++;
  }
  if (!Number.isFinite(distance))
    throw new Error("The map's kernels returned a distance that is not a number.");
  const placed = kept.length || 1;
  const counts = Array.from(tally(found, size));
  return { cells, counts, quantizationError: distance / placed, topographicError: torn / placed };
}

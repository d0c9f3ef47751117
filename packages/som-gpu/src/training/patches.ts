// While σ is wide, neighbouring cells have nearly the same vector. So those epochs search one vector for each
// square patch of cells, which takes a fraction of the time.
import { centre, type Layout, type Point, squaredDistances } from '../grid.ts';
import { bucketed } from '../matrix/buckets.ts';

/** With fewer patches along a side, the map would lose its shape. So a map under 16 cells wide has none. */
const FEWEST_ACROSS = 8;

export interface Patches {
  /** A line for each patch: its middle's squared distance from each cell. */
  distances: Float32Array;
  /** Each row's next cell. It stays where it is if that lies in its nearest patch, or else takes any cell there. */
  settle(cells: Int32Array, nearest: Int32Array, random: () => number): Int32Array;
}

/** Patches no wider than σ. Late in training, each is one cell. */
export function patchesOf(layout: Layout, distances: Float32Array, radius: number): Patches {
  const { width, height } = layout;
  const side = Math.floor(Math.min(radius, Math.min(width, height) / FEWEST_ACROSS));
  if (side <= 1) return { distances, settle: (_, nearest) => nearest };

  const size = width * height;
  const [across, down] = [Math.ceil(width / side), Math.ceil(height / side)];
  const patchOf = new Uint32Array(size).map((_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return Math.floor((y * down) / height) * across + Math.floor((x * across) / width);
  });
  const { starts, order } = bucketed(patchOf, across * down);
  const sizeOf = (patch: number): number => starts[patch + 1] - starts[patch];
  const middles = Array.from({ length: across * down }, (): Point => [0, 0]);
  for (const [cell, patch] of patchOf.entries())
    for (const [axis, value] of centre(layout, cell).entries()) middles[patch][axis] += value / sizeOf(patch);
  return {
    distances: squaredDistances(layout, middles),
    settle: (cells, nearest, random) =>
      nearest.map((patch, row) =>
        patchOf[cells[row]] === patch
          ? cells[row]
          : order[starts[patch] + Math.floor(random() * sizeOf(patch))],
      ),
  };
}

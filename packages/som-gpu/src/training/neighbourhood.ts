import type { Mixture } from '../devices/device.ts';
import type { Layout } from '../grid.ts';
import { tally } from '../matrix/buckets.ts';

/** On essays, 0.5 doubles the topographic error, and 0.6 costs 1% more quantization error. */
const FINAL_RADIUS = 0.55;
/** A weaker pull, beside the nearest row's, changes nothing in float32 and would give slow subnormal numbers. */
const LEAST_PULL = 1e-11;

/** The Gaussian's σ, in cells, when `progress` (0 to 1) of the training is done. */
export function radiusAt({ width, height }: Layout, progress: number): number {
  const first = Math.max(width / 4, height / 4, FINAL_RADIUS);
  return FINAL_RADIUS + (first - FINAL_RADIUS) * (1 - progress) ** 1.5;
}

/**
 * The batch rule: each vector is the mean of all rows, weighted by a Gaussian of grid distance. `distances` has
 * a line for each vector, with its squared distance from each of the map's `size` cells.
 */
export function batchMixture(
  distances: Float32Array,
  cells: Int32Array,
  radius: number,
  size = Math.sqrt(distances.length),
): Mixture {
  const counts = tally(cells, size);
  const spread = 2 * radius ** 2;
  const pulls = new Float64Array(Math.ceil(-spread * Math.log(LEAST_PULL))).map((_, gap) =>
    Math.exp(-gap / spread),
  );
  const weights = new Float32Array(distances.length);
  for (let line = 0; line < distances.length; line += size)
    weigh(distances.subarray(line, line + size), counts, pulls, weights.subarray(line, line + size));
  return { groups: cells, groupCount: size, weights };
}

/** Writes what a row in each cell weighs in one vector. `pulls` is the Gaussian at each whole squared distance. */
function weigh(
  distances: Float32Array,
  counts: Uint32Array,
  pulls: Float64Array,
  weights: Float32Array,
): void {
  // Distances count from the nearest cell with a row, so that a remote cell's weights do not all underflow.
  let nearest = Infinity;
  for (let cell = 0; cell < counts.length; cell++)
    if (counts[cell] > 0 && distances[cell] < nearest) nearest = distances[cell];
  let total = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    const gap = (distances[cell] - nearest + 0.5) | 0;
    if (counts[cell] === 0 || gap >= pulls.length) continue;
    weights[cell] = pulls[gap];
    total += counts[cell] * weights[cell];
  }
  for (let cell = 0; total > 0 && cell < counts.length; cell++) weights[cell] /= total;
}

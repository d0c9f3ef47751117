import type { Mixture } from '../devices/device.ts';
import type { Evaluate } from '../devices/tfjs.ts';
import type { Layout } from '../grid.ts';
import { tally } from '../matrix/buckets.ts';

const FINAL_RADIUS = 0.5;
/** Weights below e⁻²⁵ change nothing in float32, and their products would be slow subnormal numbers. */
const LEAST_EXPONENT = -25;
const FAR = 1e9;

/** The Gaussian's σ, in cells, when `progress` (0 to 1) of the training is done. */
export function radiusAt({ width, height }: Layout, progress: number): number {
  const first = Math.max(width / 4, height / 4, FINAL_RADIUS);
  return first + (FINAL_RADIUS - first) * progress;
}

/** The batch rule: each cell's vector is the mean of all rows, weighted by a Gaussian of grid distance. */
export async function batchMixture(
  evaluate: Evaluate,
  distances: Float32Array,
  cells: Int32Array,
  radius: number,
): Promise<Mixture> {
  const size = Math.sqrt(distances.length);
  const counts = Float32Array.from(tally(cells, size));
  const weights = await evaluate((tf) => {
    const emptyIsFar = counts.map((count) => (count > 0 ? 0 : FAR));
    const toOccupied = tf.add(tf.tensor2d(distances, [size, size]), emptyIsFar);
    // Measured from the nearest occupied cell, so that a remote cell's weights do not all vanish.
    const excess = tf.sub(toOccupied, tf.min(toOccupied, 1, true));
    const gaussian = tf.exp(tf.maximum(tf.mul(excess, -0.5 / radius ** 2), LEAST_EXPONENT));
    return tf.div(gaussian, tf.sum(tf.mul(gaussian, counts), 1, true));
  });
  return { groups: cells, groupCount: size, weights };
}

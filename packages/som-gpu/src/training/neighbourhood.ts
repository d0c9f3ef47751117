import { evaluateOnCpu } from '../devices/cpu.ts';
import type { Mixture } from '../devices/device.ts';
import type { Layout } from '../grid.ts';
import { tally } from '../matrix/buckets.ts';

/** On essays, 0.5 doubles the topographic error, and 0.6 costs 1% more quantization error. */
const FINAL_RADIUS = 0.55;
/** Smaller shares change nothing in float32, and their products would be slow subnormal numbers. */
const LEAST_SHARE = 1e-11;
const LOG_OF_NONE = -1e9;

/** The Gaussian's σ, in cells, when `progress` (0 to 1) of the training is done. */
export function radiusAt({ width, height }: Layout, progress: number): number {
  const first = Math.max(width / 4, height / 4, FINAL_RADIUS);
  return FINAL_RADIUS + (first - FINAL_RADIUS) * (1 - progress) ** 1.5;
}

/** The batch rule: each cell's vector is the mean of all rows, weighted by a Gaussian of grid distance. */
export async function batchMixture(
  distances: Float32Array,
  cells: Int32Array,
  radius: number,
): Promise<Mixture> {
  const size = Math.sqrt(distances.length);
  const counts = Float32Array.from(tally(cells, size));
  // Never on a GPU, whose results are checked against these weights.
  const weights = await evaluateOnCpu((tf) => {
    const logCounts = counts.map((count) => Math.max(Math.log(count), LOG_OF_NONE));
    const logGaussian = tf.mul(tf.tensor2d(distances, [size, size]), -0.5 / radius ** 2);
    // Each cell's share in each vector. In this form a remote cell's shares do not all underflow.
    const shares = tf.maximum(tf.softmax(tf.add(logGaussian, logCounts)), LEAST_SHARE);
    return tf.mul(
      shares,
      counts.map((count) => 1 / (count || 1)),
    );
  });
  return { groups: cells, groupCount: size, weights };
}

import type { Mixture, SparseKernels } from '../devices/device.ts';
import { shareSide } from '../grid.ts';

/** Each cell's mean distance to the vectors of the cells that share a side with it. */
export async function uMatrixOf(
  kernels: SparseKernels,
  distances: Float32Array,
  mixture: Mixture,
): Promise<number[]> {
  const size = Math.sqrt(distances.length);
  const sides: [number, number][] = [];
  for (let a = 0; a < size; a++) {
    for (let b = 0; b < a; b++) if (shareSide(distances[a * size + b])) sides.push([a, b]);
  }
  const gaps: number[][] = Array.from({ length: size }, () => []);
  for (let first = 0; first < sides.length; first += size) {
    const batch = sides.slice(first, first + size);
    // The difference of two vectors is itself a mixture, and measuring it so loses no digits.
    const weights = differences(mixture, batch);
    const squares = await kernels.squaredLengths({ ...mixture, weights });
    for (const [i, side] of batch.entries()) for (const cell of side) gaps[cell].push(Math.sqrt(squares[i]));
  }
  return gaps.map((own) => own.reduce((sum, gap) => sum + gap) / own.length);
}

function differences({ weights, groupCount }: Mixture, sides: [number, number][]): Float32Array {
  const result = new Float32Array(sides.length * groupCount);
  for (const [i, [a, b]] of sides.entries()) {
    for (let group = 0; group < groupCount; group++) {
      result[i * groupCount + group] = weights[a * groupCount + group] - weights[b * groupCount + group];
    }
  }
  return result;
}

import type { Tensor, Tensor2D } from '@tensorflow/tfjs-core';
import { MapError } from '../map-error.ts';
import { adder, rowBlocks, splitRows, transpose } from '../matrix/reshape.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import type { Capacity, Device, Mixture, SparseKernels } from './device.ts';
import { loadTfjs, type Tfjs } from './tfjs.ts';
import { mergeWinners, noWinners } from './winners.ts';

/** A sparse matrix that stays on a device. */
export interface Resident {
  times(dense: Tensor): Tensor2D;
  dispose(): void;
}

/** All that a GPU back end adds to tfjs: a sparse matrix times a dense one. */
export interface Gpu extends Omit<Device, 'load'> {
  /** The most numbers in one tensor. */
  mostElements: number;
  /** The most entries in one upload, when it will multiply `width` dense columns. */
  mostEntries(width: number): number;
  upload(block: SparseMatrix): Resident;
}

/** 512 MB. The winner search holds a few such tensors at once. */
export const LARGEST_TENSOR = 2 ** 27;

/** A frequent column can hold a million entries: in pieces it keeps every GPU thread busy, and its sum exact. */
const LONGEST_ROW = 1024;

export const gpuDevice = (gpu: Gpu): Device => ({
  provenance: gpu.provenance,
  evaluate: gpu.evaluate,
  load: async (matrix, capacity) => loadGpuKernels(gpu, matrix, capacity),
});

/** Works on slabs of as many vectors as keep every tensor within the device's limit. */
function loadGpuKernels(
  gpu: Gpu,
  matrix: SparseMatrix,
  { vectors, groups, signal }: Capacity,
): SparseKernels {
  const tallest =
    Math.max(matrix.rows, matrix.columns, groups) + Math.ceil(matrix.values.length / LONGEST_ROW);
  if (4 * tallest > gpu.mostElements) {
    const most = (gpu.mostElements / 4).toLocaleString('en');
    throw new MapError(`This GPU's limit is about ${most} rows or shared columns. Use the CPU.`);
  }
  const slab = Math.ceil(vectors / Math.ceil(vectors / Math.floor(gpu.mostElements / tallest)));
  const uploads: Resident[] = [];

  function multiplier(sparse: SparseMatrix): Resident['times'] {
    const { pieces, join } = splitRows(sparse, LONGEST_ROW);
    const blocks = Array.from(rowBlocks(pieces, gpu.mostEntries(slab)), gpu.upload);
    uploads.push(...blocks);
    const rejoin = pieces.rows > sparse.rows ? multiplier(join) : (whole: Tensor2D) => whole;
    const tf = loadTfjs();
    return (dense) => tf.tidy(() => rejoin(tf.concat(blocks.map((block) => block.times(dense)))));
  }
  const byRow = multiplier(matrix);
  const byColumn = multiplier(transpose(matrix));
  const total = multiplier(adder(Uint32Array.of(0, matrix.columns)));

  /** Builds the mixture's vectors slab by slab, as the columns of a tensor, and reads `program`'s result. */
  async function* eachSlab(mixture: Mixture, program: (tf: Tfjs, vectors: Tensor, first: number) => Tensor) {
    const { groupCount } = mixture;
    for (let first = 0; first * groupCount < mixture.weights.length; first += slab) {
      signal?.throwIfAborted();
      const weights = mixture.weights.subarray(first * groupCount, (first + slab) * groupCount);
      yield await gpu.evaluate((tf) => {
        const byGroup = tf.transpose(tf.tensor2d(weights, [weights.length / groupCount, groupCount]));
        return program(
          tf,
          tf.tidy(() => byColumn(tf.gather(byGroup, mixture.groups))),
          first,
        );
      });
    }
  }

  return {
    async nearest(mixture) {
      const winners = noWinners(matrix.rows);
      const search = (tf: Tfjs, vectors: Tensor, first: number) =>
        twoLeast(
          tf,
          tf.tidy(() => tf.add(byRow(tf.mul(vectors, -2)), total(tf.square(vectors)))),
          first,
        );
      for await (const found of eachSlab(mixture, search)) mergeWinners(winners, found);
      return winners;
    },
    async squaredLengths(mixture) {
      const lengths: number[] = [];
      for await (const found of eachSlab(mixture, (tf, vectors) => total(tf.square(vectors))))
        lengths.push(...found);
      return Float32Array.from(lengths);
    },
    async close() {
      for (const upload of uploads) upload.dispose();
    },
  };
}

/** Each row's two least scores, laid out as `Winners`. argMin would not promise the lowest index in a tie. */
function twoLeast(tf: Tfjs, scores: Tensor, firstIndex: number): Tensor {
  const beyond = 1e30;
  const indices = new Float32Array(scores.shape[1] as number).map((_, column) => firstIndex + column);
  const least = (among: Tensor) =>
    tf.tidy(() => {
      const score = tf.min(among, 1, true);
      return [score, tf.min(tf.add(tf.mul(tf.sign(tf.sub(among, score)), beyond), indices), 1, true)];
    });
  const [score, index] = least(scores);
  const others = tf.tidy(() => tf.add(scores, tf.mul(tf.cast(tf.equal(index, indices), 'float32'), beyond)));
  return tf.concat([score, index, ...least(others)], 1);
}

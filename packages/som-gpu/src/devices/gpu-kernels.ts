import type { Tensor, Tensor2D } from '@tensorflow/tfjs-core';
import { adder, rowBlocks, splitRows } from '../matrix/reshape.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import { transposeOnThreads } from '../matrix/transpose-on-threads.ts';
import { type Capacity, type Mixture, type SparseKernels, vectorCount } from './device.ts';
import { FAR, type Gpu, type Resident } from './gpu.ts';
import { loadTfjs } from './tfjs.ts';

/** The bytes that a map may take on a card beside its matrix and winners. WebGPU cannot tell a card's size. */
const WORKING_BYTES = 2 ** 31;
/** A slab's tensors together hold at most this many numbers for each vector and each row or column. */
const COPIES = 6;
/** Vectors in a slab, widest first. The kernels work on four at a time. */
const SLABS = [128, 64, 32, 16, 8, 4];

/** A frequent column can hold a million entries: in pieces it keeps every GPU thread busy, and its sum exact. */
const LONGEST_ROW = 1024;

/** The widest slab that keeps within the budget and within the device's limit for one tensor. */
function slabFor(gpu: Gpu, matrix: SparseMatrix, { vectors, groups }: Capacity, bytes: number): number {
  const height = matrix.rows + matrix.columns + groups + Math.ceil(matrix.values.length / LONGEST_ROW);
  const room = Math.min(gpu.mostElements, bytes / 4 / COPIES);
  const slab = SLABS.find((width) => width * height <= room && width < 2 * Math.max(vectors, 4));
  if (slab) return slab;
  const most = Math.floor(room / 4).toLocaleString('en');
  throw new Error(`Its limit is about ${most} rows and shared columns together.`);
}

/** A call queues all its slabs before it first waits, so the CPU is free while the card works. */
export async function loadGpuKernels(
  gpu: Gpu,
  matrix: SparseMatrix,
  capacity: Capacity,
  workingBytes = WORKING_BYTES,
): Promise<SparseKernels> {
  const tf = loadTfjs();
  const slab = slabFor(gpu, matrix, capacity, workingBytes);
  const uploads: Resident[] = [];

  function multiplier(sparse: SparseMatrix): Resident['times'] {
    const { pieces, join } = splitRows(sparse, LONGEST_ROW);
    const blocks = Array.from(rowBlocks(pieces, gpu.mostEntries(slab)), gpu.upload);
    uploads.push(...blocks);
    const rejoin = pieces.rows > sparse.rows ? multiplier(join) : (whole: Tensor2D) => whole;
    return (dense, picks) =>
      tf.tidy(() => rejoin(tf.concat(blocks.map((block) => block.times(dense, picks)))));
  }
  const byColumn = multiplier(await transposeOnThreads(matrix, capacity.threads));
  const byRow = multiplier(matrix);
  const total = multiplier(adder(Uint32Array.of(0, matrix.columns)));

  /** Builds the mixture's vectors slab by slab, as the columns of a tensor. Zeros fill the last slab. */
  function eachSlab(mixture: Mixture, use: (vectors: Tensor, first: number) => Tensor): Tensor[] {
    const { groupCount, weights } = mixture;
    const groups = tf.tensor1d(mixture.groups, 'int32');
    return Array.from({ length: Math.ceil(vectorCount(mixture) / slab) }, (_, i) =>
      tf.tidy(() => {
        const own = new Float32Array(slab * groupCount);
        own.set(weights.subarray(i * own.length, (i + 1) * own.length));
        return use(byColumn(tf.transpose(tf.tensor2d(own, [slab, groupCount])), groups), i * slab);
      }),
    );
  }

  function search(mixture: Mixture): Tensor {
    let winners: Tensor = tf.fill([matrix.rows, 4], FAR);
    eachSlab(mixture, (vectors, first) => {
      const fillers = new Float32Array(slab).fill(FAR, vectorCount(mixture) - first);
      const earlier = winners;
      winners = gpu.keepNearest(earlier, byRow(vectors), tf.add(total(tf.square(vectors)), fillers), first);
      earlier.dispose();
      return winners;
    });
    return winners;
  }

  return {
    nearest: (mixture) => gpu.evaluate(() => search(mixture)),
    async squaredLengths(mixture) {
      const all = await gpu.evaluate(() => tf.concat(eachSlab(mixture, (slab) => total(tf.square(slab)))));
      return all.subarray(0, vectorCount(mixture));
    },
    async close() {
      for (const upload of uploads) upload.dispose();
    },
  };
}

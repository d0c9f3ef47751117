// Full rows need no kernel of their own: the vectors are one tfjs product, and their search is another.
import { setImmediate } from 'node:timers/promises';
import type { Tensor } from '@tensorflow/tfjs-core';
import { addRow } from '../matrix/row-algebra.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import { type Capacity, type Mixture, type SparseKernels, vectorCount } from './device.ts';
import { FAR, type Gpu } from './gpu.ts';
import { loadTfjs } from './tfjs.ts';

/** In one block of rows, or in its products. A search holds about eight such tensors, which is 512 MiB. */
const MOST_ELEMENTS = 2 ** 24;

/** The winner search takes four vectors at a time. */
const inFours = (count: number): number => 4 * Math.ceil(count / 4);

export function loadDenseKernels(
  { evaluate, keepNearest, mostElements }: Pick<Gpu, 'evaluate' | 'keepNearest' | 'mostElements'>,
  matrix: SparseMatrix,
  { vectors: mostVectors, signal }: Capacity,
): SparseKernels {
  const tf = loadTfjs();
  const { rows, columns } = matrix;
  const widest = Math.max(columns, inFours(mostVectors));
  const blockRows = Math.ceil(Math.min(mostElements / 2, MOST_ELEMENTS) / widest);
  /** By its first row. A block goes to the device once, and stays. */
  const blocks = new Map<number, Tensor>();
  let summed: { groups: Int32Array; sums: Float32Array } | undefined;

  function blockAt(first: number): Tensor {
    if (!blocks.has(first)) {
      const count = Math.min(blockRows, rows - first);
      const values = sumRows(matrix, first, first + count, (row) => row - first, count);
      blocks.set(first, tf.keep(tf.tensor2d(values, [count, columns])));
    }
    return blocks.get(first) as Tensor;
  }

  /** The mixture's vectors, as the columns of a tensor. Zeros fill the last four. */
  function vectorsOf(mixture: Mixture): Tensor {
    const { groups, groupCount, weights } = mixture;
    if (summed?.groups !== groups)
      summed = { groups, sums: sumRows(matrix, 0, rows, (row) => groups[row], groupCount) };
    const count = inFours(vectorCount(mixture));
    const filled = new Float32Array(count * groupCount);
    filled.set(weights);
    const sums = tf.tensor2d(summed.sums, [groupCount, columns]);
    return tf.transpose(tf.matMul(tf.tensor2d(filled, [count, groupCount]), sums));
  }

  const lengthsOf = (vectors: Tensor): Tensor => tf.sum(tf.square(vectors), 0);

  return {
    async nearest(mixture) {
      const winners = new Float32Array(4 * rows);
      const fillers = new Float32Array(inFours(vectorCount(mixture))).fill(FAR, vectorCount(mixture));
      const held: Tensor[] = [];
      try {
        for (let first = 0; first < rows; first += blockRows) {
          const found = await evaluate(() => {
            if (first === 0) {
              held.push(tf.keep(vectorsOf(mixture)));
              held.push(tf.keep(tf.add(lengthsOf(held[0]), fillers)));
            }
            const [vectors, lengths] = held;
            const dots = tf.matMul(blockAt(first), vectors);
            return keepNearest(tf.fill([dots.shape[0], 4], FAR), dots, lengths, 0);
          });
          winners.set(found, 4 * first);
          await setImmediate();
          signal?.throwIfAborted();
        }
      } finally {
        tf.dispose(held);
      }
      return winners;
    },
    async squaredLengths(mixture) {
      return (await evaluate(() => lengthsOf(vectorsOf(mixture)))).subarray(0, vectorCount(mixture));
    },
    close: async () => tf.dispose([...blocks.values()]),
  };
}

/** Adds each row from `first` up to `end` to one of `count` dense lines. */
function sumRows(
  matrix: SparseMatrix,
  first: number,
  end: number,
  lineOf: (row: number) => number,
  count: number,
): Float32Array {
  const lines = new Float64Array(count * matrix.columns);
  for (let row = first; row < end; row++)
    addRow(matrix, row, 1, lines.subarray(lineOf(row) * matrix.columns));
  return new Float32Array(lines);
}

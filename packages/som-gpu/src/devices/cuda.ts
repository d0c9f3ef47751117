import util from 'node:util';
import type { Tensor, Tensor2D } from '@tensorflow/tfjs-core';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import { type Gpu, LARGEST_TENSOR, type Resident } from './gpu-kernels.ts';
import { requirePeer } from './peers.ts';
import { evaluateOn, loadTfjs } from './tfjs.ts';

/** What is used of tfjs-node's back end. Its own tensors cannot hold the int64 that sparse ops want. */
interface NativeBackend {
  isUsingGpuDevice: boolean;
  getInputTensorIds(tensors: Tensor[]): number[];
  createOutputTensor(output: unknown): Tensor2D;
  binding: Record<'TF_FLOAT' | 'TF_INT64' | 'TF_ATTR_TYPE' | 'TF_ATTR_BOOL', number> & {
    createTensor(shape: number[], type: number, values: Int32Array | Float32Array): number;
    deleteTensor(id: number): void;
    executeOp(name: string, attributes: object[], inputs: number[], outputs: number): unknown[];
  };
}

export async function openCuda(): Promise<Gpu> {
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  // tfjs-node still calls these two, which newer Nodes remove or warn of.
  const legacy = util as unknown as Record<string, unknown>;
  legacy.isNullOrUndefined ??= (value: unknown) => value === null || value === undefined;
  legacy.isArray = Array.isArray;

  const tf = loadTfjs();
  requirePeer('cuda', '@tensorflow/tfjs-node-gpu');
  const backend = tf.findBackend('tensorflow') as unknown as NativeBackend;
  return {
    // TensorFlow falls back to the CPU without a word.
    provenance: backend.isUsingGpuDevice
      ? { device: 'cuda', backend: 'cuda', hardware: 'NVIDIA GPU, through TensorFlow' }
      : { device: 'cpu', backend: 'cuda', hardware: 'TensorFlow without a GPU' },
    evaluate: evaluateOn('tensorflow'),
    mostElements: LARGEST_TENSOR,
    // TensorFlow's GPU kernel numbers its entry-by-column products in an int32.
    mostEntries: (width) => Math.min(2 ** 24, Math.floor((2 ** 31 - 1) / width)),
    upload: (block) => upload(backend, block),
  };
}

function upload(
  backend: NativeBackend,
  { rows, columns, rowStarts, columnIds, values }: SparseMatrix,
): Resident {
  const { binding } = backend;
  // (row, column) pairs of int64, as low and high words. The binding would leave int32 in host memory.
  const indices = new Int32Array(4 * values.length);
  for (let row = 0; row < rows; row++) {
    for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) {
      indices[4 * entry] = row;
      indices[4 * entry + 2] = columnIds[entry];
    }
  }
  const sparse = [
    binding.createTensor([values.length, 2], binding.TF_INT64, indices),
    binding.createTensor([values.length], binding.TF_FLOAT, values),
    binding.createTensor([2], binding.TF_INT64, Int32Array.of(rows, 0, columns, 0)),
  ];
  const attributes = [
    { name: 'T', type: binding.TF_ATTR_TYPE, value: binding.TF_FLOAT },
    { name: 'Tindices', type: binding.TF_ATTR_TYPE, value: binding.TF_INT64 },
    { name: 'adjoint_a', type: binding.TF_ATTR_BOOL, value: false },
    { name: 'adjoint_b', type: binding.TF_ATTR_BOOL, value: false },
  ];
  return {
    times(dense) {
      const inputs = [...sparse, ...backend.getInputTensorIds([dense])];
      return backend.createOutputTensor(
        binding.executeOp('SparseTensorDenseMatMul', attributes, inputs, 1)[0],
      );
    },
    dispose() {
      for (const id of sparse) binding.deleteTensor(id);
    },
  };
}

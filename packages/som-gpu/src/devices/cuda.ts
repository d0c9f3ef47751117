import { execFile } from 'node:child_process';
import util from 'node:util';
import type { Tensor, Tensor2D } from '@tensorflow/tfjs-core';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import type { Gpu, GpuDriver, Resident } from './gpu.ts';
import { keepNearest } from './keep-nearest.ts';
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

/**
 * TensorFlow's GPU kernel counts its entry-by-column products in an int32, and steps that count by the
 * number of threads. Near 2³¹ the last step would wrap.
 */
const MOST_PRODUCTS = 2 ** 30 - 1;

/** CUDA 11.2 has no code for compute capability 9 and up. Compiling it can take TensorFlow half an hour. */
export async function cudaSuitsCards(): Promise<boolean> {
  const query = ['--query-gpu=compute_cap', '--format=csv,noheader'];
  return util
    .promisify(execFile)('nvidia-smi', query, { timeout: 10_000 })
    .then(
      ({ stdout }) =>
        stdout
          .trim()
          .split('\n')
          .every((capability) => Number.parseFloat(capability) < 9),
      () => false,
    );
}

export async function openCuda(): Promise<GpuDriver> {
  // Warnings stay on, since one of them explains that half hour.
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '1';
  // Otherwise TensorFlow takes nearly all of the card's memory at once.
  process.env.TF_FORCE_GPU_ALLOW_GROWTH ??= 'true';
  // Newer cards would round a dense product's inputs to ten bits, which the check against the CPU refuses.
  process.env.NVIDIA_TF32_OVERRIDE ??= '0';
  // tfjs-node still calls these two, which newer Nodes remove or warn of.
  const legacy = util as unknown as Record<string, unknown>;
  legacy.isNullOrUndefined ??= (value: unknown) => value === null || value === undefined;
  legacy.isArray = Array.isArray;

  const tf = loadTfjs();
  requirePeer('cuda', '@tensorflow/tfjs-node-gpu');
  const backend = tf.findBackend('tensorflow') as unknown as NativeBackend;
  const gpu: Gpu = {
    evaluate: evaluateOn('tensorflow'),
    mostElements: MOST_PRODUCTS,
    mostEntries: (width) => Math.min(2 ** 24, Math.floor(MOST_PRODUCTS / width)),
    upload: (block) => upload(backend, block),
    keepNearest,
    close: () => {},
  };
  return {
    // TensorFlow falls back to the CPU without a word.
    provenance: backend.isUsingGpuDevice
      ? { device: 'cuda', backend: 'cuda', hardware: 'NVIDIA GPU, through TensorFlow' }
      : { device: 'cpu', backend: 'cuda', hardware: 'TensorFlow without a GPU' },
    start: async () => gpu,
  };
}

function upload(
  backend: NativeBackend,
  { rows, columns, rowStarts, columnIds, values }: SparseMatrix,
): Resident {
  const tf = loadTfjs();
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
    times: (dense, picks) =>
      tf.tidy(() => {
        const inputs = [...sparse, ...backend.getInputTensorIds([picks ? tf.gather(dense, picks) : dense])];
        const [product] = binding.executeOp('SparseTensorDenseMatMul', attributes, inputs, 1);
        return backend.createOutputTensor(product);
      }),
    dispose() {
      for (const id of sparse) binding.deleteTensor(id);
    },
  };
}

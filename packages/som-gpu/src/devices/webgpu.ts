import type { Tensor, Tensor2D, TensorInfo } from '@tensorflow/tfjs-core';
import { MapError } from '../map-error.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import { type Gpu, LARGEST_TENSOR, type Resident } from './gpu-kernels.ts';
import { requirePeer, unavailable } from './peers.ts';
import { type Evaluate, evaluateOn, loadTfjs, onBackend } from './tfjs.ts';

// The peers are optional, so what is used of them is declared here.
interface Dawn {
  globals: object;
  create(flags: string[]): { requestAdapter(options: object): Promise<Adapter | null> };
}
interface Adapter {
  info: { device: string; description: string; isFallbackAdapter: boolean };
}
interface WebgpuBackend {
  device: {
    limits: { maxStorageBufferBindingSize: number; maxBufferSize: number };
    pushErrorScope(kind: string): void;
    popErrorScope(): Promise<{ message: string } | null>;
  };
  runWebGPUProgram(program: object, inputs: Tensor[], type: 'float32'): TensorInfo;
}

/** Dawn lives only as long as something refers to it. */
let dawn: ReturnType<Dawn['create']> | undefined;

export async function openWebgpu(): Promise<Gpu> {
  const tf = loadTfjs();
  const { create, globals } = requirePeer<Dawn>('webgpu', 'webgpu');
  dawn ??= create([]);
  const adapter = await dawn.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw unavailable('webgpu', 'no adapter was found; on Linux it needs a Vulkan driver');

  // tfjs looks for WebGPU where a browser keeps it.
  Object.assign(globalThis, globals);
  const host = globalThis as { navigator?: { gpu?: object } };
  host.navigator ??= {};
  host.navigator.gpu = dawn;
  requirePeer('webgpu', '@tensorflow/tfjs-backend-webgpu');
  if (!(await tf.setBackend('webgpu'))) throw unavailable('webgpu', 'its adapter did not start');

  const backend = tf.findBackend('webgpu') as unknown as WebgpuBackend;
  const { maxStorageBufferBindingSize, maxBufferSize } = backend.device.limits;
  const mostElements = Math.min(
    LARGEST_TENSOR,
    Math.floor(Math.min(maxStorageBufferBindingSize, maxBufferSize) / 4),
  );
  const { device, description, isFallbackAdapter } = adapter.info;
  const name = device || description;
  return {
    provenance: isFallbackAdapter
      ? { device: 'cpu', backend: 'webgpu', hardware: `software adapter ${name}` }
      : { device: 'webgpu', backend: 'webgpu', hardware: name },
    evaluate: checked(backend, evaluateOn('webgpu')),
    mostElements,
    mostEntries: () => mostElements,
    upload: (block) => upload(backend, block),
  };
}

/** WebGPU skips a command that breaks a limit or finds no memory, and says so only when asked. */
function checked({ device }: WebgpuBackend, evaluate: Evaluate): Evaluate {
  const kinds = ['validation', 'out-of-memory', 'internal'];
  return async (program) => {
    for (const kind of kinds) device.pushErrorScope(kind);
    // Every command is submitted before `evaluate` first waits.
    const result = evaluate(program);
    const faults = kinds.map(async () => {
      const fault = await device.popErrorScope();
      if (fault) throw new MapError(`WebGPU failed, so try the CPU: ${fault.message}`);
    });
    return (await Promise.all([result, ...faults]))[0];
  };
}

const WORKGROUP = 64;

/** A thread for each number of the product, so that neighbouring threads read neighbouring memory. */
const SPARSE_PRODUCT = /* wgsl */ `
  fn main(index: i32) {
    if (index >= uniforms.size) { return; }
    let width = uniforms.outShape[1];
    let row = index / width;
    let column = index % width;
    var sum = 0.0;
    for (var entry = starts[row]; entry < starts[row + 1]; entry++) {
      sum += values[entry] * dense[ids[entry] * width + column];
    }
    result[index] = sum;
  }`;

function upload(backend: WebgpuBackend, { rows, rowStarts, columnIds, values }: SparseMatrix): Resident {
  const signed = (words: Uint32Array) => new Int32Array(words.buffer, words.byteOffset, words.length);
  const sparse = onBackend('webgpu', (tf) =>
    [signed(rowStarts), signed(columnIds), values].map((all) => tf.tensor1d(all)),
  );
  return {
    times(dense) {
      const width = dense.shape[1] as number;
      const program = {
        shaderKey: 'sparseProduct',
        getUserCode: () => SPARSE_PRODUCT,
        variableNames: ['starts', 'ids', 'values', 'dense'],
        outputShape: [rows, width],
        size: true,
        workgroupSize: [WORKGROUP, 1, 1],
        dispatchLayout: { x: [0, 1] },
        dispatch: [Math.ceil((rows * width) / WORKGROUP), 1, 1],
      };
      const product = backend.runWebGPUProgram(program, [...sparse, dense], 'float32');
      return loadTfjs().engine().makeTensorFromTensorInfo(product) as Tensor2D;
    },
    dispose: () => loadTfjs().dispose(sparse),
  };
}

import type { KernelBackend, Tensor, Tensor2D, TensorInfo } from '@tensorflow/tfjs-core';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import { type CardDevice, describeAdapter, requestDevice } from './dawn.ts';
import type { Gpu, GpuDriver, Resident } from './gpu.ts';
import { requirePeer } from './peers.ts';
import { type Evaluate, evaluateOn, loadTfjs, onBackend } from './tfjs.ts';
import { KEEP_NEAREST, PICKING_PRODUCT, PRODUCT, type Program } from './webgpu-programs.ts';

// The peer is optional, so what is used of it is declared here.
interface WebgpuBackend extends KernelBackend {
  runWebGPUProgram(program: object, inputs: Tensor[], type: 'float32', uniforms: object[]): TensorInfo;
  ensureCommandEncoderReady(): void;
  endComputePassEncoder(): void;
  submitQueue(): void;
}
interface Peer {
  WebGPUBackend: new (device: CardDevice) => WebgpuBackend;
}

const WORKGROUP = 64;
let started = 0;

export async function openWebgpu(): Promise<GpuDriver> {
  const provenance = await describeAdapter();
  const { WebGPUBackend } = requirePeer<Peer>('webgpu', '@tensorflow/tfjs-backend-webgpu');
  return {
    provenance,
    async start() {
      const device = await requestDevice();
      return gpuOn(device, new WebGPUBackend(device));
    },
  };
}

/**
 * Each map has its own device and its own tfjs back end. tfjs never frees a buffer, so closing them is
 * what gives the memory back. It also means that a lost device fails only one map.
 */
function gpuOn(device: CardDevice, backend: WebgpuBackend): Gpu {
  const tf = loadTfjs();
  const name = `webgpu-map-${++started}`;
  tf.registerBackend(name, () => backend, 0);
  tf.copyRegisteredKernels('webgpu', name);
  const mostElements = Math.floor(device.limits.maxStorageBufferBindingSize / 4);
  return {
    evaluate: checked(device, evaluateOn(name)),
    mostElements,
    mostEntries: () => mostElements,
    upload: (block) => upload(name, backend, block),
    keepNearest: (winners, dots, lengths, first) =>
      run(backend, KEEP_NEAREST, [winners, dots, lengths], winners.shape, first),
    close() {
      // Left with no current back end, tfjs would start one of its own choice.
      if (tf.getBackend() === name) void tf.setBackend('wasm');
      tf.removeBackend(name);
      for (const { kernelName } of tf.getKernelsForBackend(name)) tf.unregisterKernel(kernelName, name);
      device.destroy();
    },
  };
}

/** WebGPU skips a command that breaks a limit or finds no memory, and says so only when asked. */
function checked(device: CardDevice, evaluate: Evaluate): Evaluate {
  const kinds = ['out-of-memory', 'validation', 'internal'];
  let loss: Error | undefined;
  void device.lost.then(({ message }) => {
    loss = new Error(`Its device was lost. ${message}`.trim());
  });
  return async (program) => {
    for (const kind of kinds.toReversed()) device.pushErrorScope(kind);
    // Every command is submitted before `evaluate` first waits.
    const result = evaluate(program);
    const faults = Promise.all(kinds.map(() => device.popErrorScope()));
    await Promise.allSettled([result, faults]);
    if (loss) throw loss;
    // The first fault is the cause of the others, and of a failed read.
    const fault = (await faults).find(Boolean);
    if (fault) throw new Error(fault.message);
    return result;
  };
}

function upload(name: string, backend: WebgpuBackend, block: SparseMatrix): Resident {
  const signed = (words: Uint32Array) => new Int32Array(words.buffer, words.byteOffset, words.length);
  const sparse = onBackend(name, (tf) =>
    [signed(block.rowStarts), signed(block.columnIds), block.values].map((all) => tf.tensor1d(all)),
  );
  return {
    times(dense, picks) {
      const shape = [block.rows, dense.shape[1] as number];
      return picks
        ? run(backend, PICKING_PRODUCT, [...sparse, dense, picks], shape)
        : run(backend, PRODUCT, [...sparse, dense], shape);
    },
    dispose: () => loadTfjs().dispose(sparse),
  };
}

function run(
  backend: WebgpuBackend,
  { shaderKey, inputs, uniforms, code }: Program,
  tensors: Tensor[],
  outputShape: number[],
  ...integers: number[]
): Tensor2D {
  const program = {
    shaderKey,
    uniforms,
    getUserCode: () => code,
    variableNames: Object.keys(inputs),
    variableComponents: Object.values(inputs),
    outputShape,
    outputComponent: 4,
    size: true,
    workgroupSize: [WORKGROUP, 1, 1],
    dispatchLayout: { x: [0, 1] },
    dispatch: [Math.ceil((outputShape[0] * outputShape[1]) / 4 / WORKGROUP), 1, 1],
  };
  const values = integers.map((integer) => ({ type: 'int32', data: [integer] }));
  const result = backend.runWebGPUProgram(program, tensors, 'float32', values);
  // tfjs reuses a buffer only once the commands that read it are submitted.
  backend.ensureCommandEncoderReady();
  backend.endComputePassEncoder();
  backend.submitQueue();
  return loadTfjs().engine().makeTensorFromTensorInfo(result) as Tensor2D;
}

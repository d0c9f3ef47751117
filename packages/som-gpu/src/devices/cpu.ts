import { MapError } from '../map-error.ts';
import { loadCpuKernels } from './cpu-kernels.ts';
import { loadDenseKernels } from './dense-kernels.ts';
import type { Device } from './device.ts';
import { keepNearest } from './keep-nearest.ts';
import { evaluateOn, loadTfjs, requirePackage } from './tfjs.ts';

/** In one tensor. WebAssembly never gives memory back, and a small block can be cancelled sooner. */
const MOST_ELEMENTS = 2 ** 21;

export const CPU: Device = {
  provenance: { device: 'cpu', backend: 'cpu', hardware: 'WebAssembly SIMD' },
  async load(matrix, capacity) {
    if (!capacity.dense) return loadCpuKernels(matrix, capacity);
    await startWasm();
    const engine = { evaluate: evaluateOn('wasm'), keepNearest, mostElements: MOST_ELEMENTS };
    return loadDenseKernels(engine, matrix, capacity);
  },
};

let started: Promise<void> | undefined;

/** Starts tfjs's WebAssembly back end, once. */
export function startWasm(): Promise<void> {
  started ??= withoutProcessHandlers(async () => {
    requirePackage('@tensorflow/tfjs-backend-wasm');
    if (await loadTfjs().setBackend('wasm')) return;
    throw new MapError("tfjs's WebAssembly back end did not start. A limit on memory can cause this.");
  });
  return started;
}

/** The wasm glue adds handlers that rethrow, which would defeat the host program's own. */
async function withoutProcessHandlers(start: () => Promise<void>): Promise<void> {
  const emitter: NodeJS.EventEmitter = process;
  const events = ['uncaughtException', 'unhandledRejection'];
  const before = new Set(events.flatMap((event) => emitter.listeners(event)));
  const started = start();
  // The glue runs within the pending microtasks. Waiting no longer spares handlers that others add.
  await new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
  for (const event of events) {
    for (const added of emitter.listeners(event))
      if (!before.has(added)) emitter.off(event, added as () => void);
  }
  await started;
}

import { GpuFault } from '../map-error.ts';
import { loadDenseKernels } from './dense-kernels.ts';
import type { Device } from './device.ts';
import type { GpuDriver } from './gpu.ts';
import { loadGpuKernels } from './gpu-kernels.ts';
import { spotChecked } from './spot-check.ts';

/** Starts the GPU afresh for each map, checks its results, and reports whatever goes wrong as a `GpuFault`. */
export function gpuDevice({ provenance, start }: GpuDriver): Device {
  return {
    provenance,
    async load(matrix, capacity) {
      async function attempt<T>(work: () => T | Promise<T>): Promise<T> {
        capacity.signal?.throwIfAborted();
        try {
          return await work();
        } catch (cause) {
          capacity.signal?.throwIfAborted();
          throw new GpuFault(cause);
        }
      }
      const gpu = await attempt(start);
      try {
        const load = capacity.dense ? loadDenseKernels : loadGpuKernels;
        const kernels = await attempt(async () => spotChecked(await load(gpu, matrix, capacity), matrix));
        return {
          nearest: (mixture, options) => attempt(() => kernels.nearest(mixture, options)),
          squaredLengths: (mixture) => attempt(() => kernels.squaredLengths(mixture)),
          close: () => kernels.close().finally(gpu.close),
        };
      } catch (error) {
        gpu.close();
        throw error;
      }
    },
  };
}

import { onDevice } from '../devices/choose-device.ts';
import type { Provenance, SparseKernels } from '../devices/device.ts';
import { isDense, type SparseMatrix } from '../matrix/sparse-matrix.ts';
import { type RunOptions, runSettingsFor } from './settings.ts';

/** Multiply-adds that repay starting one more thread. */
const THREAD_WORTHY_WORK = 5e8;

/** Loads the matrix onto the device that suits the job, for as long as `use` runs. `use` may be run again. */
export async function withKernels<T>(
  matrix: SparseMatrix,
  { vectors, groups, passes }: Record<'vectors' | 'groups' | 'passes', number>,
  options: RunOptions,
  use: (kernels: SparseKernels, provenance: Provenance) => Promise<T>,
): Promise<T> {
  const { signal } = options;
  signal?.throwIfAborted();
  const wanted = runSettingsFor(options);
  const work = matrix.values.length * vectors * passes;
  const threads = Math.min(wanted.threads, 1 + Math.floor(work / THREAD_WORTHY_WORK));
  // A matrix with no entries gives a GPU nothing to hold.
  return onDevice(work > 0 ? wanted.device : 'cpu', work / threads, async (device) => {
    const kernels = await device.load(matrix, { vectors, groups, threads, signal, dense: isDense(matrix) });
    try {
      return await use(kernels, device.provenance);
    } finally {
      await kernels.close();
    }
  });
}

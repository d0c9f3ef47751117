import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { GpuFault } from '../map-error.ts';
import { unitRows } from '../matrix/sparse-matrix.ts';
import { isMissing } from '../testing/backends.ts';
import { randomMixture, topicMatrix } from '../testing/matrices.ts';
import { trainMap } from '../training/train-map.ts';
import * as dawn from './dawn.ts';
import type { Gpu } from './gpu.ts';
import { loadGpuKernels } from './gpu-kernels.ts';
import { loadTfjs } from './tfjs.ts';
import { openWebgpu } from './webgpu.ts';

const matrix = topicMatrix(60, 3);
const options = { width: 4, epochs: 2, device: 'webgpu' } as const;

/** Collects the devices that are made from now on. */
function watchDevices(): dawn.CardDevice[] {
  const devices: dawn.CardDevice[] = [];
  const { requestDevice } = dawn;
  vi.spyOn(dawn, 'requestDevice').mockImplementation(async () => {
    devices.push(await requestDevice());
    return devices[devices.length - 1];
  });
  return devices;
}

async function startGpu(): Promise<Gpu> {
  const gpu = await (await openWebgpu()).start();
  onTestFinished(gpu.close);
  return gpu;
}

afterEach(() => void vi.restoreAllMocks());

describe.skipIf(await isMissing('webgpu'))('the webgpu back end', () => {
  it('gives its device back after a map, whether finished or cancelled', async () => {
    const devices = watchDevices();
    const backends = Object.keys(loadTfjs().engine().registry);
    await trainMap(matrix, options);
    const stop = new AbortController();
    const cancelled = trainMap(matrix, { ...options, signal: stop.signal, onProgress: () => stop.abort() });
    await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
    const ends = await Promise.all(devices.map((device) => device.lost));
    expect(ends).toMatchObject([{ reason: 'destroyed' }, { reason: 'destroyed' }]);
    expect(Object.keys(loadTfjs().engine().registry)).toEqual(backends);
  });

  it('keeps to its budget beside the matrix, over many searches', async () => {
    const gpu = await startGpu();
    const budget = 2 ** 21;
    const { unit } = unitRows(topicMatrix(4000, 4));
    const blockwise = { ...gpu, mostEntries: () => 30_000 };
    const kernels = await loadGpuKernels(blockwise, unit, { vectors: 128, groups: 9, threads: 1 }, budget);
    for (const vectors of [128, 127, 50]) {
      await kernels.nearest(randomMixture(unit.rows, 9, vectors));
      await kernels.squaredLengths(randomMixture(unit.rows, 9, vectors));
    }
    const { numBytesAllocatedInGPU } = loadTfjs().memory() as never as Record<string, number>;
    await kernels.close();
    const matrixBytes = 16 * unit.values.length;
    expect(numBytesAllocatedInGPU).toBeGreaterThan(matrixBytes);
    expect(numBytesAllocatedInGPU).toBeLessThan(matrixBytes + budget);
  });

  it('says that a device was lost, and trains the next map on a new one', async () => {
    const devices = watchDevices();
    const lost = trainMap(matrix, { ...options, onProgress: () => devices[0].destroy() });
    await expect(lost).rejects.toThrow(GpuFault);
    await expect(lost).rejects.toThrow('Its device was lost');
    expect((await trainMap(matrix, options)).cells).toEqual(
      (await trainMap(matrix, { ...options, device: 'cpu' })).cells,
    );
  });

  it('fails aloud when a command breaks a limit', async () => {
    const { evaluate, mostElements } = await startGpu();
    const side = Math.ceil(Math.sqrt(mostElements)) + 1;
    const tooLarge = evaluate((tf) =>
      tf.slice(tf.add(tf.ones([side, 1]), tf.ones([1, side])), [0, 0], [1, 1]),
    );
    await expect(tooLarge).rejects.toThrow(/larger than the maximum|exceeds the max/);
  });

  it('refuses a map when its sums come out wrong', async () => {
    const devices = watchDevices();
    // From the second epoch the device drops every write of a kernel's sizes, and reports nothing.
    const onProgress = () => {
      const { queue } = devices[0] as never as { queue: { writeBuffer(): void } };
      vi.spyOn(queue, 'writeBuffer').mockImplementation(() => {});
    };
    await expect(trainMap(matrix, { ...options, width: 20, onProgress })).rejects.toThrow(
      "differ from the CPU's",
    );
  });
});

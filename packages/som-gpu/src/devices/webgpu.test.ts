import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { GpuFault } from '../map-error.ts';
import { unitRows } from '../matrix/sparse-matrix.ts';
import { isMissing } from '../testing/backends.ts';
import { randomMixture, topicMatrix, topicVectors } from '../testing/matrices.ts';
import { trainMap } from '../training/train-map.ts';
import * as dawn from './dawn.ts';
import { loadDenseKernels } from './dense-kernels.ts';
import type { Gpu } from './gpu.ts';
import { loadGpuKernels } from './gpu-kernels.ts';
import { loadTfjs } from './tfjs.ts';
import { openWebgpu } from './webgpu.ts';

const matrix = topicMatrix(60, 3);
const KINDS = [
  { kind: 'sparse', rows: matrix },
  { kind: 'dense', rows: topicVectors(60, 3) },
];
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

const bytesOnCard = (): number =>
  (loadTfjs().memory() as never as Record<string, number>).numBytesAllocatedInGPU;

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
    const bytes = bytesOnCard();
    await kernels.close();
    const matrixBytes = 16 * unit.values.length;
    expect(bytes).toBeGreaterThan(matrixBytes);
    expect(bytes).toBeLessThan(matrixBytes + budget);
  });

  it('takes no more memory for dense rows, however often they are searched', async () => {
    const gpu = await startGpu();
    const { unit } = unitRows(topicVectors(400, 4));
    const kernels = loadDenseKernels({ ...gpu, mostElements: 2 ** 14 }, unit, {
      vectors: 16,
      groups: 9,
      threads: 1,
    });
    const bytes = [];
    for (let search = 0; search < 4; search++) {
      await kernels.nearest(randomMixture(unit.rows, 9, 16));
      bytes.push(bytesOnCard());
    }
    await kernels.close();
    expect(bytes[0]).toBeGreaterThan(4 * unit.values.length);
    expect(bytes[3]).toBe(bytes[1]);
    expect(bytes[3]).toBeLessThan(2 * 4 * unit.values.length);
  });

  it.each(KINDS)(
    'says that a device was lost, and trains the next $kind map on a new one',
    async ({ rows }) => {
      const devices = watchDevices();
      const lost = trainMap(rows, { ...options, onProgress: () => devices[0].destroy() });
      await expect(lost).rejects.toThrow(GpuFault);
      await expect(lost).rejects.toThrow('Its device was lost');
      expect((await trainMap(rows, options)).cells).toEqual(
        (await trainMap(rows, { ...options, device: 'cpu' })).cells,
      );
    },
  );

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

// Near-ties compound over epochs, so each back end is held to the reference one step at a time.
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { GRIDS, type Layout, squaredDistances } from '../grid.ts';
import { type SparseMatrix, unitRows } from '../matrix/sparse-matrix.ts';
import { placeRows } from '../model/place-rows.ts';
import { isMissing } from '../testing/backends.ts';
import { fromDense, fromEntries, randomMixture, topicMatrix, topicVectors } from '../testing/matrices.ts';
import * as plain from '../testing/reference.ts';
import { batchMixture } from '../training/neighbourhood.ts';
import { seededRandom } from '../training/random.ts';
import { trainMap } from '../training/train-map.ts';
import { uMatrixOf } from '../training/u-matrix.ts';
import * as devices from './choose-device.ts';
import { openCuda } from './cuda.ts';
import { BACKENDS, type Device, type Mixture, ownGroups, type SparseKernels, vectorCount } from './device.ts';
import type { Gpu, GpuDriver } from './gpu.ts';
import { gpuDevice } from './gpu-device.ts';
import { loadTfjs } from './tfjs.ts';
import { openWebgpu } from './webgpu.ts';
import { runnerUpOf, scoreOf, winnerOf } from './winners.ts';

const missing = { cpu: false, cuda: await isMissing('cuda'), webgpu: await isMissing('webgpu') };

async function using<T>(
  device: Device,
  matrix: SparseMatrix,
  mixture: Mixture,
  use: (kernels: SparseKernels) => Promise<T>,
  dense = false,
) {
  const vectors = vectorCount(mixture);
  const kernels = await device.load(matrix, { vectors, groups: mixture.groupCount, threads: 2, dense });
  return use(kernels).finally(kernels.close);
}

/** Holds both kernels against `vectors`, on the rows that `sample` gives by index. */
async function expectSearch(
  kernels: SparseKernels,
  mixture: Mixture,
  vectors: plain.Vector[],
  sample: Iterable<[number, plain.Vector]>,
  tolerance = 1e-5,
) {
  const lengths = vectors.map((vector) => plain.dot(vector, vector));
  expect(plain.largestGap(await kernels.squaredLengths(mixture), lengths)).toBeLessThan(tolerance);
  const winners = await kernels.nearest(mixture);
  for (const [i, row] of sample) {
    const scores = vectors.map((vector, k) => lengths[k] - 2 * plain.dot(row, vector));
    const [least, next] = scores.toSorted((a, b) => a - b);
    const found = [scoreOf(winners, i), scores[winnerOf(winners, i)], scores[runnerUpOf(winners, i)]];
    expect(plain.largestGap(found, [least, least, next])).toBeLessThan(tolerance);
    expect(runnerUpOf(winners, i)).not.toBe(winnerOf(winners, i));
  }
}

async function expectRandomSearch(
  device: Device,
  matrix: SparseMatrix,
  groups: number,
  vectors: number,
  dense = false,
) {
  const mixture = randomMixture(matrix.rows, groups, vectors);
  const rows = plain.toDense(matrix);
  await using(
    device,
    matrix,
    mixture,
    (kernels) => expectSearch(kernels, mixture, plain.vectorsOf(rows, mixture), rows.entries()),
    dense,
  );
}

const limited = (driver: GpuDriver, limits: Partial<Gpu>): Device =>
  gpuDevice({ ...driver, start: async () => ({ ...(await driver.start()), ...limits }) });

const topics = unitRows(topicMatrix(150, 4)).unit;
const full = unitRows(topicVectors(150, 4)).unit;

for (const backend of BACKENDS) {
  describe.skipIf(missing[backend])(`the ${backend} back end`, () => {
    let device: Device;
    beforeAll(async () => {
      device = await devices.openDevice(backend);
      // Whole runs go to this back end even where it drives no GPU.
      vi.spyOn(devices, 'onDevice').mockImplementation((_choice, _work, job) => job(device));
    });
    afterAll(() => void vi.restoreAllMocks());

    it.each(GRIDS.flatMap((grid) => [3, 0.5].map((radius) => ({ grid, radius }))))(
      'takes a batch step on a $grid grid at radius $radius',
      async ({ grid, radius }) => {
        const layout: Layout = { width: 11, height: 7, grid };
        const distances = squaredDistances(layout);
        // The last rows of the map stay empty, as at the start of a run.
        const cells = randomMixture(topics.rows, 30, 1).groups;
        const rows = plain.toDense(topics);
        const vectors = plain.batchStep(rows, cells, layout, radius);
        const mixture = batchMixture(distances, cells, radius);
        expect(plain.largestGap(plain.vectorsOf(rows, mixture).flat(), vectors.flat())).toBeLessThan(1e-5);
        await using(device, topics, mixture, async (kernels) => {
          await expectSearch(kernels, mixture, vectors, rows.entries());
          const uMatrix = await uMatrixOf(kernels, distances, mixture);
          expect(plain.largestGap(uMatrix, plain.uMatrix(vectors, layout))).toBeLessThan(1e-5);
        });
      },
    );

    it.each([2, 31, 32, 33, 130])('searches %i vectors', (vectors) =>
      expectRandomSearch(device, topics, 9, vectors),
    );

    it.each([2, 33, 130])('searches %i vectors of dense rows', (vectors) =>
      expectRandomSearch(device, full, 9, vectors, true),
    );

    it('takes negative values, and empty rows and columns', () =>
      expectRandomSearch(
        device,
        fromDense([
          [0, 0, 0],
          [-0.6, 0, 0.8],
          [0, 0, 0],
          [0, 0, -1],
          [0, 0, 0],
        ]),
        3,
        5,
      ));

    it('takes a very long column and a very long row', async () => {
      const long = plain.range(70_000);
      await expectRandomSearch(
        device,
        fromEntries(
          long.map((i) => [
            [0, 0.6],
            [1 + (i % 2), 0.8],
          ]),
          3,
        ),
        200,
        3,
      );
      const row = long.map((column): [number, number] => [column, (1 + (column % 7)) / 10_000]);
      await expectRandomSearch(device, fromEntries([row, row.slice(9000)], long.length), 2, 3);
    });

    it.each([false, true])('gives a tie to the lowest cell, dense: %s', async (dense) => {
      const weights = new Float32Array(200).map((_, cell) => ([70, 101, 133, 199].includes(cell) ? 1 : 0.5));
      const mixture = { groups: ownGroups(1), groupCount: 1, weights };
      const winners = await using(
        device,
        fromDense([[1]]),
        mixture,
        (kernels) => kernels.nearest(mixture),
        dense,
      );
      expect([winnerOf(winners, 0), runnerUpOf(winners, 0)]).toEqual([70, 101]);
    });

    it.each([false, true])('stops when cancelled, dense: %s', async (dense) => {
      const stop = new AbortController();
      const kernels = await device.load(topics, {
        vectors: 40,
        groups: 9,
        threads: 2,
        signal: stop.signal,
        dense,
      });
      stop.abort();
      const search = kernels.nearest(randomMixture(topics.rows, 9, 40)).finally(kernels.close);
      await expect(search).rejects.toMatchObject({ name: 'AbortError' });
    });

    it('trains two maps at once', async () => {
      const train = async (width: number) => (await trainMap(topics, { width, epochs: 3 })).quantizationError;
      const together = await Promise.all([train(4), train(5)]);
      expect(plain.largestGap(together, [await train(4), await train(5)])).toBeLessThan(1e-3);
    });

    it.each([
      { kind: 'sparse', rows: topics },
      { kind: 'dense', rows: full },
    ])(
      'trains a whole map of $kind rows, places rows on it, and frees its tensors',
      async ({ kind, rows }) => {
        const tensors = loadTfjs().memory().numTensors;
        const load = vi.spyOn(device, 'load').mockClear();
        const map = await trainMap(rows, { width: 6, height: 5 });
        expect(map).toMatchObject({ ...device.provenance, backend });
        expect(map.cells.filter((cell, row) => map.cells.indexOf(cell) % 4 !== row % 4)).toEqual([]);
        expect((await placeRows(map, rows)).cells).toEqual(map.cells);
        expect(load.mock.calls.map(([, { dense }]) => dense)).toEqual([kind === 'dense', kind === 'dense']);
        expect(loadTfjs().memory().numTensors).toBe(tensors);
      },
    );
  });
}

for (const [backend, open] of [
  ['cuda', openCuda],
  ['webgpu', openWebgpu],
] as const) {
  describe.skipIf(missing[backend])(`the ${backend} back end's chunks`, () => {
    it('change no result', async () => {
      const cramped = limited(await open(), { mostElements: 6000, mostEntries: () => 1100 });
      await expectRandomSearch(cramped, topics, 9, 50);
      await expectRandomSearch(cramped, full, 9, 50, true);
    });

    it.each([false, true])('are checked against the CPU, dense: %s', async (dense) => {
      const driver = await open();
      const faulty = gpuDevice({
        ...driver,
        async start() {
          const gpu = await driver.start();
          const keepNearest = (winners, dots, ...rest) =>
            gpu.keepNearest(winners, loadTfjs().mul(dots, 1.01), ...rest);
          return { ...gpu, keepNearest };
        },
      });
      await expect(expectRandomSearch(faulty, full, 9, 20, dense)).rejects.toThrow("differ from the CPU's");
    });

    it('cannot be thinner than a row of winners', async () => {
      const cramped = limited(await open(), { mostElements: 1000 });
      await expect(expectRandomSearch(cramped, topics, 9, 50)).rejects.toThrow('about 250 rows');
    });
  });
}

describe.skipIf(missing.webgpu)("above WebGPU's smallest buffer limit", () => {
  it.each([
    { what: 'entries', length: 512, vectors: 2 },
    { what: 'rows times cells', length: 2, vectors: 256 },
  ])('searches a matrix whose $what do not fit', async ({ length, vectors }) => {
    // The least that WebGPU allows, and the software adapter's real limit.
    const mostElements = 2 ** 25;
    const rows = mostElements / Math.max(length, 128) + 1000;
    // Row r repeats pattern r mod 61, so the reference needs only each group's count of each pattern.
    const random = seededRandom(3);
    const patterns = plain.range(61).map(() => plain.range(length).map(() => Math.fround(random() - 0.5)));
    const matrix = {
      rows,
      columns: length,
      rowStarts: new Uint32Array(rows + 1).map((_, row) => row * length),
      columnIds: new Uint32Array(rows * length).map((_, entry) => entry % length),
      values: new Float32Array(rows * length),
    };
    for (let row = 0; row < rows; row++) matrix.values.set(patterns[row % 61], row * length);
    const groups = ownGroups(rows).map((row) => row % 61);
    const mixture = { ...randomMixture(rows, 61, vectors), groups };
    const sums = patterns.map((pattern, p) => pattern.map((value) => value * Math.ceil((rows - p) / 61)));
    const expected = plain.vectorsOf(sums, { ...mixture, groups: ownGroups(61) });
    const sample = [...plain.range(100).map((i) => Math.floor((i * rows) / 100)), rows - 1];
    const sampled = sample.map((row): [number, plain.Vector] => [row, patterns[row % 61]]);
    await using(limited(await openWebgpu(), { mostElements }), matrix, mixture, (kernels) =>
      expectSearch(kernels, mixture, expected, sampled),
    );
  });
});

import { describe, expect, it } from 'vitest';
import { GRIDS } from '../grid.ts';
import { MapError } from '../map-error.ts';
import { fromDense, fromEntries, topicMatrix } from '../testing/matrices.ts';
import * as plain from '../testing/reference.ts';
import { RULES, STARTS, settingsFor, type TrainOptions } from './settings.ts';
import { trainMap } from './train-map.ts';

const variants = GRIDS.flatMap((grid) =>
  STARTS.flatMap((start) => RULES.map((rule) => ({ grid, start, rule }))),
);

describe.each(variants)('a $grid map, $start start, $rule rule', (variant) => {
  const matrix = topicMatrix(90, 3);
  const options = { ...variant, width: 7, height: 5 };

  it('reports what its own vectors give', async () => {
    const map = await trainMap(matrix, options);
    const rows = plain.toDense(map.codebook.basis);
    const vectors = plain.vectorsOf(rows, map.codebook);
    const rankings = rows.map((row) => plain.ranking(row, vectors));
    const errors = rows.map((row, i) => plain.distance(row, vectors[rankings[i][0]]));
    const torn = rankings.filter(([a, b]) => plain.gridDistance(map, a, b) > 1.5);
    expect(map.cells).toEqual(rankings.map(([nearest]) => nearest));
    expect(plain.largestGap(map.distances, errors)).toBeLessThan(1e-4);
    expect(map.counts).toEqual(vectors.map((_, cell) => map.cells.filter((own) => own === cell).length));
    expect(map.quantizationError).toBeCloseTo(plain.sum(errors) / 90, 5);
    expect(map.topographicError).toBe(torn.length / 90);
    expect(plain.largestGap(map.uMatrix, plain.uMatrix(vectors, map))).toBeLessThan(1e-5);
  });

  it('keeps topics apart', async () => {
    const { cells } = await trainMap(matrix, options);
    expect(cells.filter((cell, row) => cells.indexOf(cell) % 3 !== row % 3)).toEqual([]);
  });
});

it('gives the same map on any number of threads', async () => {
  const matrix = topicMatrix(6000, 8);
  const train = async (threads: number) => {
    const { codebook: _, ...map } = await trainMap(matrix, { width: 30, epochs: 30, threads });
    return map;
  };
  expect(await train(3)).toEqual(await train(1));
});

it('follows the seed', async () => {
  const train = async (seed: number) => (await trainMap(topicMatrix(40, 2), { start: 'random', seed })).cells;
  expect(await train(5)).toEqual(await train(5));
  expect(await train(5)).not.toEqual(await train(6));
});

it('puts rows that differ only in length together, and gives empty rows no cell', async () => {
  const map = await trainMap(
    fromEntries(
      [
        [
          [0, 1],
          [1, 2],
        ],
        [],
        [[2, 1]],
        [
          [1, 6],
          [0, 3],
        ],
        [[1, 0]],
      ],
      3,
    ),
  );
  expect(map).toMatchObject({ device: 'cpu', width: 9, height: 9, grid: 'rectangular' });
  expect(map.cells).toEqual([map.cells[3], null, expect.any(Number), expect.any(Number), null]);
  expect(map.cells[2]).not.toBe(map.cells[0]);
  expect(plain.sum(map.counts)).toBe(3);
});

it.each([
  [[]],
  [[[0]]],
  [[[1]]],
  [[[1], [1]]],
  [
    [
      [1, 0],
      [0, 1],
    ],
  ],
])('maps %j to finite figures', async (rows) => {
  for (const rule of RULES) {
    const map = await trainMap(fromDense(rows), { rule, width: 20 });
    expect(map.cells).toHaveLength(rows.length);
    expect([...map.uMatrix, map.quantizationError, map.topographicError].every(Number.isFinite)).toBe(true);
  }
});

it('grows with the collection', () => {
  expect([2, 200, 2500, 1e6].map((rows) => settingsFor({}, rows).width)).toEqual([9, 9, 16, 32]);
});

it.each(RULES)('reports the progress of the %s rule, and stops when cancelled', async (rule) => {
  const steps: string[] = [];
  await trainMap(topicMatrix(20, 2), {
    rule,
    epochs: 2,
    onProgress: (done, all) => steps.push(`${done}/${all}`),
  });
  expect(steps).toEqual(['1/3', '2/3', '3/3']);

  const stop = new AbortController();
  const cancelled = trainMap(topicMatrix(20, 2), {
    rule,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
});

it.each<[TrainOptions, string]>([
  [{ width: 1000, height: 1000 }, '4096 cells'],
  [{ width: 1 }, '1x1'],
  [{ width: -3, height: -3 }, '-3x-3'],
  [{ width: 2.5 }, '2.5x2.5'],
  [{ epochs: 0 }, 'epochs'],
  [{ seed: Number.NaN }, 'seed'],
  [{ threads: 0 }, 'threads'],
  [{ grid: 'round' as never }, 'rectangular, hexagonal'],
  [{ rule: 'online' }, 'at most 1000 rows'],
])('refuses %j', async (options, message) => {
  const refusal = trainMap(topicMatrix(1001, 2), options);
  await expect(refusal).rejects.toThrow(MapError);
  await expect(refusal).rejects.toThrow(message);
});

it.each([
  [fromEntries([[], [[2, 1]]], 2), 'Row 1 of the matrix uses column 2'],
  [
    fromEntries(
      [
        [
          [0, 1],
          [0, 1],
        ],
      ],
      2,
    ),
    'column 0 twice',
  ],
  [fromDense([[Number.NaN]]), 'holds NaN'],
  [{ ...fromDense([[1]]), rows: 2 }, 'do not agree'],
  [{ ...fromDense([[1]]), columns: 2 ** 31 }, 'number of columns'],
])('refuses malformed matrix %#', async (matrix, message) => {
  await expect(trainMap(matrix)).rejects.toThrow(message);
});

import { expect, it } from 'vitest';
import { ownGroups } from '../devices/device.ts';
import { GRIDS, squaredDistances } from '../grid.ts';
import { unitRows } from '../matrix/sparse-matrix.ts';
import { fromDense, topicMatrix } from '../testing/matrices.ts';
import * as plain from '../testing/reference.ts';
import { OnlineMap } from './online.ts';
import { seededRandom } from './random.ts';

it('pulls zero weights towards an input of 1 by 0.5 at the winner and 0.303265 beside it', () => {
  const distances = squaredDistances({ width: 2, height: 1, grid: 'rectangular' });
  const map = new OnlineMap(fromDense([[1]]), distances, {
    groups: ownGroups(1),
    groupCount: 1,
    weights: new Float32Array(2),
  });
  map.step(0, 0.5, 1);
  expect(plain.largestGap(map.mixture().weights, [0.5, 0.303265])).toBeLessThan(1e-6);
});

it.each(GRIDS)('follows the rule as written on dense vectors, on a %s grid', (grid) => {
  const layout = { width: 4, height: 3, grid };
  const matrix = unitRows(topicMatrix(15, 3)).unit;
  const rows = plain.toDense(matrix);
  const random = seededRandom(2);
  const start = {
    groups: ownGroups(15),
    groupCount: 15,
    weights: new Float32Array(12 * 15).map(() => random() / 8),
  };
  const map = new OnlineMap(matrix, squaredDistances(layout), start);
  let vectors = plain.vectorsOf(rows, start);
  for (const step of plain.range(45)) {
    const row = rows[step % 15];
    const [winner] = plain.ranking(row, vectors);
    vectors = vectors.map((vector, cell) => {
      const pull = 0.3 * Math.exp(-(plain.gridDistance(layout, winner, cell) ** 2) / (2 * 0.8 ** 2));
      return vector.map((weight, column) => weight + pull * (row[column] - weight));
    });
    map.step(step % 15, 0.3, 0.8);
  }
  expect(plain.largestGap(plain.vectorsOf(rows, map.mixture()).flat(), vectors.flat())).toBeLessThan(1e-6);
});

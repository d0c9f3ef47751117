import { expect, it } from 'vitest';
import { fromDense } from '../testing/matrices.ts';
import { range } from '../testing/reference.ts';
import { seededRandom } from './random.ts';
import { settingsFor } from './settings.ts';
import { startingCells } from './start.ts';

it.each([
  [6, 3],
  [3, 6],
])('lays the widest spread along the longer side of a %ix%i map', (width, height) => {
  // A 6×3 lattice, far from the origin: the mean is not a principal axis.
  const lattice = range(18).map((i) => [50, i % 6, 0.5 * Math.floor(i / 6)]);
  const cells = [...startingCells(fromDense(lattice), settingsFor({ width, height }), seededRandom(1))];
  const [xs, ys] = [cells.map((cell) => cell % width), cells.map((cell) => Math.floor(cell / width))];
  const [along, across] = width > height ? [xs, ys] : [ys, xs];
  // An axis may point either way.
  expect(along.map((place) => Math.abs(place - along[0]))).toEqual(range(18).map((i) => i % 6));
  expect(across.map((place) => Math.abs(place - across[0]))).toEqual(range(18).map((i) => Math.floor(i / 6)));
});

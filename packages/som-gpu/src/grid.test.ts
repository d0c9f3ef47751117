import { expect, it } from 'vitest';
import { type Grid, shareSide, squaredDistances, touch } from './grid.ts';
import { range } from './testing/reference.ts';

function around(cell: number, grid: Grid, near: typeof touch): number[] {
  const distances = squaredDistances({ width: 3, height: 3, grid });
  return range(9).filter((other) => other !== cell && near(distances[9 * cell + other]));
}

it('gives a square four sides and four corners', () => {
  expect(around(4, 'rectangular', shareSide)).toEqual([1, 3, 5, 7]);
  expect(around(4, 'rectangular', touch)).toEqual([0, 1, 2, 3, 5, 6, 7, 8]);
});

it.each([shareSide, touch])('gives a hexagon six neighbours, with odd rows shifted right', (near) => {
  expect(around(4, 'hexagonal', near)).toEqual([1, 2, 3, 5, 7, 8]);
  expect(around(0, 'hexagonal', near)).toEqual([1, 3]);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GRIDS, squaredDistances } from '../grid.ts';
import { topicMatrix } from '../testing/matrices.ts';
import { range } from '../testing/reference.ts';
import { patchesOf } from './patches.ts';
import { seededRandom } from './random.ts';
import { trainMap } from './train-map.ts';

it('gives every cell one patch, and moves only the rows whose nearest patch is another', () => {
  const side = fc.integer({ min: 16, max: 27 });
  const layouts = fc.record({ width: side, height: side, grid: fc.constantFrom(...GRIDS) });
  const property = fc.property(layouts, (layout) => {
    const size = layout.width * layout.height;
    const { distances, settle } = patchesOf(layout, squaredDistances(layout), 5);
    const cells = Int32Array.from(range(size));
    expect(distances.length / size).toBeLessThan(size / 3);
    const owned = range(distances.length / size).flatMap((patch) => {
      const next = settle(cells, new Int32Array(size).fill(patch), seededRandom(1));
      const own = range(size).filter((cell) => next[cell] === cell);
      expect(new Set(next)).toEqual(new Set(own));
      // A patch's vector stands at its own cells.
      expect(Math.max(...own.map((cell) => distances[patch * size + cell]))).toBeLessThan(5);
      return own;
    });
    expect(owned.sort((a, b) => a - b)).toEqual(range(size));
  });
  fc.assert(property, { numRuns: 8 });
});

it.each([
  [15, 9],
  [30, 1.9],
])('searches every cell of a map %i wide at a radius of %d', (width, radius) => {
  const layout = { width, height: width, grid: 'rectangular' } as const;
  const distances = squaredDistances(layout);
  expect(patchesOf(layout, distances, radius).distances).toBe(distances);
});

it.each(GRIDS)('still gives an ordered map that uses its cells, on a %s grid', async (grid) => {
  const { cells, counts, topographicError } = await trainMap(topicMatrix(3000, 6), { width: 24, grid });
  expect(cells.filter((cell, row) => cells.indexOf(cell) % 6 !== row % 6)).toEqual([]);
  expect(counts.filter((count) => count > 0).length).toBeGreaterThan(0.8 * counts.length);
  expect(topographicError).toBeLessThan(0.2);
});

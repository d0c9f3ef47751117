import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockStarts } from './blocks.ts';

test('a hash at the edge of a block lies where stored indexes have it', () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 50_000 }),
      fc.nat(),
      fc.integer({ min: -1, max: 1 }),
      (count, edge, step) => {
        const hashes = Uint32Array.of(Math.round(((edge % count) * 2 ** 32) / count) + step);
        expect(blockStarts(hashes, count).lastIndexOf(0)).toBe(Math.floor((hashes[0] / 2 ** 32) * count));
      },
    ),
  ));

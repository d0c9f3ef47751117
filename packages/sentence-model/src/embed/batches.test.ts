import fc from 'fast-check';
import { expect, test } from 'vitest';
import { batchesOf } from './batches.ts';

test('every sentence is in one batch, of its own length and about the size asked for', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 2, max: 9 }), { size: 'medium' }),
      fc.integer({ min: 1, max: 40 }),
      (lengths, tokens) => {
        const batches = batchesOf(
          lengths.map((length, place) => ({ ids: Array(length).fill(0), place })),
          tokens,
        );
        expect(
          batches
            .flat()
            .map(({ place }) => place)
            .sort((a, b) => a - b),
        ).toEqual([...lengths.keys()]);
        for (const batch of batches) {
          expect(new Set(batch.map(({ ids }) => ids.length)).size).toBe(1);
          expect((batch.length - 1) * batch[0].ids.length).toBeLessThan(tokens);
        }
      },
    ),
  );
});

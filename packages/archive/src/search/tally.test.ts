import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksOf } from '../runs/blocks.ts';
import { sortByHash } from '../runs/hashes.ts';
import { Tally } from './tally.ts';

test('a tally finds every value of the hashes that it asks about, and no other', () => {
  const hashes = fc.uint32Array({ maxLength: 300, size: 'max' });
  return fc.assert(
    fc.asyncProperty(hashes, hashes, fc.integer({ min: 1, max: 40 }), async (some, others, blockCount) => {
      const stored = Uint32Array.from([...some, ...some.subarray(0, 50)]);
      const blocks = blocksOf(
        sortByHash({ hashes: stored.slice(), values: stored.map((_, i) => i) }),
        blockCount,
      );
      const tally = new Tally(Uint32Array.from([...others, ...some.filter((_, i) => i % 11 === 0)]));
      const found = Array.from(tally.hashes, () => []);
      await tally.lookUp(
        blockCount,
        async (numbers) => numbers.map((number) => blocks[number]),
        (index, values, from, to) => found[index].push(...values.subarray(from, to)),
      );
      expect(found).toEqual(
        Array.from(tally.hashes, (hash) => [...stored.keys()].filter((i) => stored[i] === hash)),
      );
    }),
  );
});

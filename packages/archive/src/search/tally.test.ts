import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tally } from './tally.ts';

test('a tally has each hash once, in order, and finds it', () =>
  fc.assert(
    fc.property(fc.uint32Array({ maxLength: 500, size: 'max' }), (some) => {
      const tally = new Tally(Uint32Array.from([...some, ...some.subarray(0, 100)]));
      const plain = [...new Set(some)].sort((x, y) => x - y);
      expect([...tally.hashes]).toEqual(plain);
      expect(plain.map((hash) => tally.indexOf(hash))).toEqual([...plain.keys()]);
    }),
  ));

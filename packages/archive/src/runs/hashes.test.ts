import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctHashes, sortByHash } from './hashes.ts';

const withRepeats = fc
  .uint32Array({ maxLength: 500, size: 'max' })
  .map((some) => Uint32Array.from([...some, ...some.subarray(0, 100)]));

test('pairs are sorted by hash, and those of one hash keep their order', () =>
  fc.assert(
    fc.property(withRepeats, (given) => {
      const { hashes, values } = sortByHash({ hashes: given.slice(), values: given.map((_, i) => i) });
      const plain = [...given.entries()].sort((x, y) => x[1] - y[1]);
      expect(Array.from(hashes, (hash, i) => [values[i], hash])).toEqual(plain);
    }),
  ));

test('each hash is listed once, in order, and each given one leads to it', () =>
  fc.assert(
    fc.property(withRepeats, (given) => {
      const { hashes, indices } = distinctHashes(given);
      expect([...hashes]).toEqual([...new Set(given)].sort((x, y) => x - y));
      expect(indices.map((index) => hashes[index])).toEqual(given);
    }),
  ));

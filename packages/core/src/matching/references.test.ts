import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writer } from '../../test/prose.ts';
import { analyze } from '../analysis/analyze.ts';
import { Claims } from './claims.ts';
import { buildCorpus } from './corpus.ts';
import { clusterOf, mostEvidence } from './evidence.ts';
import { HitFinder } from './hits.ts';
import { LocalIds } from './local-ids.ts';
import { REACH } from './seeds.ts';

test('claims hold what a set holds', () => {
  fc.assert(
    fc.property(fc.nat(1000), fc.array(fc.nat(99)), (first, offsets) => {
      const claims = new Claims([first, first + 100]);
      for (const offset of offsets) claims.add(first + offset);
      for (let offset = -40; offset < 140; offset++)
        expect(claims.has(first + offset)).toBe(offsets.includes(offset));
      expect(claims.shareOf([first, first + 100])).toBe(new Set(offsets).size / 100);
    }),
    { numRuns: 30 },
  );
});

test('local ids follow the order of first sight, whatever was numbered before', () => {
  const ids = new LocalIds();
  const seed = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1 }));
  fc.assert(
    fc.property(fc.array(seed, { size: 'medium' }), fc.array(seed), (added, others) => {
      ids.clear(added.length);
      const distinct = [...new Set(added)];
      const plainIdOf = (each) => distinct.indexOf(each) + 1;
      expect(added.map((each) => ids.add(each))).toEqual(added.map(plainIdOf));
      const asked = Uint32Array.of(0, ...others, ...added);
      expect(asked.map((each) => ids.idOf(each))).toEqual(asked.map(plainIdOf));
      const selected = new Uint32Array(asked.length);
      const count = ids.select(asked, 0, asked.length, selected);
      const hasId = (i) => plainIdOf(asked[i]) > 0;
      expect([...selected.subarray(0, count)].filter(hasId)).toEqual([...asked.keys()].filter(hasId));
    }),
  );
});

test('hits join the equal pairs of terms, and have no more evidence than their bound', () => {
  let found = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { prose } = writer(seed, 200);
      const layout = {
        firstSource: 0,
        firstArchived: 0,
        firstSubmission: 0,
        authors: Uint32Array.of(0, 1, 2),
      };
      const corpus = buildCorpus(analyze([prose(150), prose(40), prose(80)]), layout);
      const { term, starts } = corpus.content;
      const placesByText = [0, 1, 2].map((text) => {
        const places = new Map();
        for (let p = starts[text]; p < starts[text + 1]; p++) {
          for (let q = p + 1; q <= p + REACH && q < starts[text + 1]; q++) {
            const key = [term[p], term[q]].sort().join();
            places.set(key, [...(places.get(key) ?? []), [p, q]]);
          }
        }
        return places;
      });
      const finder = new HitFinder(corpus);
      for (const [a, b] of [
        [1, 0],
        [0, 2],
        [0, 1],
      ]) {
        const plain = [...placesByText[b]].flatMap(([key, inB]) =>
          inB.flatMap((y) => (placesByText[a].get(key) ?? []).map((x) => [...x, ...y].join())),
        );
        const hits = finder.hitsBetween(a, b);
        const fast = hits.map(({ a, a2, b, b2 }) => [Math.min(a, a2), Math.max(a, a2), b, b2].join());
        expect(fast.sort()).toEqual(plain.sort());
        for (let i = 0; i < hits.length; i++) {
          const some = hits.slice(i, i + 1 + (i % 5));
          expect(clusterOf(some, corpus.weights).evidence).toBeLessThan(mostEvidence(some, corpus.weights));
        }
        found += hits.length;
      }
    }),
    { numRuns: 20, seed: 1 },
  );
  expect(found).toBeGreaterThan(50);
});

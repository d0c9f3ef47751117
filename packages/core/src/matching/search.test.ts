import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { writer } from '../../test/prose.ts';
import { analyze } from '../analysis/analyze.ts';
import { alone } from '../document/crew.ts';
import { buildCorpus } from './corpus.ts';
import { indexSeeds, indexSeedsWith } from './seed-sort.ts';
import { REACH } from './seeds.ts';
import { wordingMatcherFor } from './wording-matcher.ts';

test('the seed index groups exactly the equal pairs of terms', () => {
  const text = fc.array(fc.constantFrom(...'bcdefgh'), { maxLength: 25 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(text, { maxLength: 5 }), (texts) => {
      const { content } = analyze(texts);
      const slotsByPair = new Map();
      texts.forEach((_, t) => {
        for (let p = content.starts[t]; p < content.starts[t + 1]; p++) {
          for (let d = 1; d <= REACH && p + d < content.starts[t + 1]; d++) {
            const key = [content.term[p], content.term[p + d]].sort().join();
            slotsByPair.set(key, [...(slotsByPair.get(key) ?? []), REACH * p + d - 1]);
          }
        }
      });
      const repeated = [...slotsByPair.values()].filter((slots) => slots.length > 1);
      const { seedAt, starts, positions, textAt } = indexSeeds(content);
      expect(seedAt.filter(Boolean)).toHaveLength(repeated.flat().length);
      for (const slots of repeated) {
        const seed = seedAt[slots[0]];
        expect([...seedAt.keys()].filter((slot) => seedAt[slot] === seed)).toEqual(slots);
        const listed = [...positions.subarray(starts[seed], starts[seed + 1])];
        const expected = slots.map((slot) => Math.floor(slot / REACH));
        expect(listed).toEqual(expected);
        expect(listed.map((p) => texts[textAt[p]])).toEqual(
          expected.map((p) => texts[content.starts.findLastIndex((start) => start <= p)]),
        );
      }
    }),
  );
});

test('the seed index is the same when it is made in batches', async () => {
  const { prose } = writer(7, 1500);
  const { content } = analyze(Array.from({ length: 60 }, () => prose(3000)));
  const onBatch = vi.fn();
  const inBatches = await indexSeedsWith(alone, content, onBatch);
  expect(onBatch.mock.calls.length).toBeGreaterThan(6);
  for (const [name, array] of Object.entries(indexSeeds(content)))
    expect(inBatches[name].join(), name).toBe(array.join());
});

test('the indexed search finds what aligning every pair finds', () => {
  const theft = fc.record({
    from: fc.nat(7),
    to: fc.nat(7),
    first: fc.nat(5),
    sentences: fc.integer({ min: 1, max: 4 }),
    editEvery: fc.constantFrom(4, 8, 1000),
    isReordered: fc.boolean(),
  });
  let found = 0;
  fc.assert(
    fc.property(fc.nat(), fc.nat(3), fc.array(theft, { maxLength: 6 }), (seed, sourceCount, thefts) => {
      const { prose, edit, reorder } = writer(seed, 1500);
      const originals = Array.from({ length: 8 }, () => prose(150));
      const texts = [...originals];
      for (const { from, to, first, sentences, editEvery, isReordered } of thefts) {
        const taken = edit(
          originals[from]
            .split(/(?<=\.) /)
            .slice(first, first + sentences)
            .join(' '),
          editEvery,
        );
        texts[to] += ` ${isReordered ? reorder(taken) : taken} ${prose(30)}`;
      }
      const layout = {
        firstSource: 0,
        firstArchived: sourceCount,
        firstSubmission: sourceCount,
        authors: Uint32Array.from(texts.keys()),
        amongSubmissions: true,
      };
      const corpus = buildCorpus(analyze(texts), layout);
      const submissions = [...texts.keys()].slice(sourceCount);
      const plain = wordingMatcherFor(corpus)(
        submissions.map((text) => ({ text, partners: [...Array(text).keys()] })),
      );
      expect(wordingMatcherFor(corpus)(submissions.map((text) => ({ text })))).toEqual(plain);
      found += plain.length;
    }),
    { numRuns: 200 },
  );
  expect(found).toBeGreaterThan(200);
});

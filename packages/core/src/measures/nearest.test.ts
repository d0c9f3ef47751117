import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NearestFinder } from './nearest.ts';
import { RarityIndex } from './rarity-index.ts';
import { CONTAINMENT, COSINE } from './similarity.ts';
import { Sweep } from './sweep.ts';
import { countsOf, dot } from './vectors.ts';

const asSet = (ids) => countsOf([...new Set(ids)]);
function asUnit(occurrences) {
  const counts = countsOf(occurrences);
  return { ids: counts.ids, values: counts.values.map((count) => count / Math.sqrt(dot(counts, counts))) };
}

function plainNearest(query, sources, similarity) {
  const values = sources.map(
    (source) => similarity.of(dot(query, source), query.ids.length, source.ids.length) || 0,
  );
  const best = Math.max(0, ...values);
  return [best > 0 ? values.indexOf(best) : -1, best];
}

const placed = (found, sources) =>
  found.map(({ source, similarity }) => [sources.indexOf(source), similarity]);
const KINDS = [
  ['cosine', COSINE, asUnit],
  ['containment', CONTAINMENT, asSet],
];

test.each(KINDS)('by %s, both searches equal the plain one, ties included', (_, similarity, vectorOf) => {
  const vectors = fc.array(fc.array(fc.oneof(fc.nat(5), fc.nat(40))).map(vectorOf), {
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(vectors, vectors, (queries, sources) => {
      const expected = queries.map((query) => plainNearest(query, sources, similarity));
      const index = new RarityIndex(sources);
      const indexed = queries.map((query) => index.nearestTo(query, similarity));
      expect(placed(indexed, sources)).toEqual(expected);
      expect(placed(new Sweep(queries).among(sources, similarity), sources)).toEqual(expected);
    }),
  );
});

test.each(KINDS)('by %s, many vectors with repeats get what a sweep gives', (_, similarity, vectorOf) => {
  const [queries, sources] = [1, 2].map((seed) => {
    const some = fc.sample(fc.array(fc.nat(300), { minLength: 3 }), { seed, numRuns: 2000 });
    return [...some, ...some.slice(0, 50)].map(vectorOf);
  });
  expect(placed(new NearestFinder(queries).among(sources.values(), similarity), sources)).toEqual(
    placed(new Sweep(queries).among(sources, similarity), sources),
  );
});

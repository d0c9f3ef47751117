import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writer } from '../../test/prose.ts';
import { analyze } from '../analysis/analyze.ts';
import { buildCorpus } from '../matching/corpus.ts';
import { repeatedRows } from './repeated-rows.ts';

test.each([3, 4])(
  'every repeated row of %i words is listed, with one hash, and none spans two texts',
  (length) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { prose } = writer(seed, 30);
        const copied = prose(30);
        const layout = {
          firstSource: 0,
          firstArchived: 0,
          firstSubmission: 0,
          authors: Uint32Array.of(0, 1, 2),
        };
        const corpus = buildCorpus(analyze([copied, prose(60), copied]), layout);
        const { term } = corpus.content;
        const { textAt } = corpus.seeds;
        const { positions, hashes } = repeatedRows(corpus, 0, length);
        const isInOneText = (p) => textAt[p] === textAt[p + length - 1];
        expect(positions.every(isInOneText)).toBe(true);
        const rows = [...term.keys()]
          .filter(isInOneText)
          .map((p) => ({ p, key: term.slice(p, p + length).join() }));
        for (const { p, key } of rows) {
          const other = rows.find((row) => row.key === key && row.p !== p);
          if (!other) continue;
          expect(positions).toContain(p);
          expect(hashes[positions.indexOf(p)]).toBe(hashes[positions.indexOf(other.p)]);
        }
      }),
      { numRuns: 20 },
    );
  },
);

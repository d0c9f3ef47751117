import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writer } from '../../../test/prose.ts';
import { analyze } from '../../analysis/analyze.ts';
import { buildCorpus } from '../corpus.ts';
import { Cells } from './cells.ts';
import { Chance } from './chance.ts';
import { costOfStep, strengthOf, strongPaths } from './paths.ts';
import { beyondRivals } from './rivals.ts';
import { sentencesOf } from './sentences.ts';
import { MOST_HOLDERS, SentenceTable, weighWord } from './table.ts';

function plainTable(corpus, a, b) {
  const { term, word } = corpus.content;
  const chance = new Chance(corpus);
  const [inA, inB] = [a, b].map((text) => {
    const { starts } = sentencesOf(corpus, text);
    return starts
      .slice(1)
      .map((end, i) => [...term.keys()].slice(starts[i], end).filter((p) => corpus.masks[word[p]] === 0));
  });
  const [firstA, firstB] = [a, b].map((text) => corpus.content.starts[text]);
  const firstWith = (sentence, wanted) => sentence.find((p) => term[p] === wanted);
  const evidenceOf = (x, y) => {
    let sum = 0;
    for (const shared of new Set(y.map((q) => term[q]))) {
      const [p, q] = [firstWith(x, shared), firstWith(y, shared)];
      const holders = inA.filter((sentence) => firstWith(sentence, shared) !== undefined);
      if (p === undefined || holders.length > MOST_HOLDERS) continue;
      const isInPhrase = p > firstA && q > firstB && term[p - 1] === term[q - 1];
      sum += Math.max(0, weighWord(chance.at(p, firstA), isInPhrase, x.length, y.length));
    }
    return sum;
  };
  return inB
    .flatMap((y, j) => inA.map((x, i) => ({ a: i, b: j, evidence: evidenceOf(x, y) })))
    .filter(({ evidence }) => evidence > 0);
}

test('the indexed table equals the plain one, whatever pairs came before', () => {
  const pairs = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { minLength: 1, maxLength: 4 });
  let cells = 0;
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(12, 60, 400),
      fc.array(fc.nat(600)),
      pairs,
      (seed, words, masked, asked) => {
        const { prose } = writer(seed, words);
        const layout = {
          firstSource: 0,
          firstArchived: 0,
          firstSubmission: 0,
          authors: Uint32Array.of(0, 1, 2),
        };
        const corpus = buildCorpus(analyze([prose(400), prose(100), prose(100).replaceAll('.', '')]), layout);
        for (const word of masked) corpus.masks[word] = 1;
        const table = new SentenceTable(corpus);
        for (const [a, b] of asked) {
          table.load(sentencesOf(corpus, a));
          const found = table.cellsWith(sentencesOf(corpus, b)).list();
          expect(found.sort((x, y) => x.b - y.b || x.a - y.a)).toEqual(plainTable(corpus, a, b));
          cells += found.length;
        }
      },
    ),
    { numRuns: 40 },
  );
  expect(cells).toBeGreaterThan(500);
});

test('rivals are each sentence’s best match elsewhere, whatever table came before', () => {
  const cell = fc.record({ a: fc.nat(19), b: fc.nat(19), evidence: fc.integer({ min: 1, max: 9 }) });
  const table = fc.uniqueArray(cell, { maxLength: 300, size: 'max', selector: ({ a, b }) => `${a} ${b}` });
  const sizes = { a: Array(20).fill(0), b: Array(20).fill(0) };
  fc.assert(
    fc.property(table, (all) => {
      const rivalOf = (cell, own, other) => {
        const ranked = all.filter((each) => each[own] === cell[own]).sort((x, y) => y.evidence - x.evidence);
        const isAtBest = (each) => Math.abs(each[other] - ranked[0][other]) <= 1;
        return (isAtBest(cell) ? ranked.find((each) => !isAtBest(each)) : ranked[0])?.evidence ?? 0;
      };
      const leadOf = (cell) => cell.evidence - 0.35 * (rivalOf(cell, 'a', 'b') + rivalOf(cell, 'b', 'a'));
      const plain = all.map((cell) => ({ ...cell, evidence: Math.min(6, leadOf(cell)) }));
      const cells = new Cells();
      for (const { a, b, evidence } of all) cells.add(a, b, evidence);
      expect(beyondRivals(cells, sizes)).toEqual(plain.filter(({ evidence }) => evidence > 0));
    }),
    { numRuns: 30 },
  );
});

test('the first path is the strongest of all, and no two share a cell', () => {
  // Strong cells, in a table too low for a long skip on both sides, so that no end is dropped.
  const cell = fc.record({ a: fc.nat(12), b: fc.nat(2), evidence: fc.integer({ min: 4, max: 6 }) });
  const table = fc.uniqueArray(cell, { minLength: 1, maxLength: 9, selector: ({ a, b }) => `${a} ${b}` });
  fc.assert(
    fc.property(table, (cells) => {
      const from = (path) => [
        path,
        ...cells
          .filter((next) => next !== path.at(-1) && costOfStep(path.at(-1), next) < Infinity)
          .flatMap((next) => from([...path, next])),
      ];
      const strongest = Math.max(...cells.flatMap((first) => from([first])).map((path) => strengthOf(path)));
      const paths = strongPaths(cells, 1);
      expect(paths[0].strength).toBeCloseTo(strongest);
      const used = paths.flatMap((path) => path.cells);
      expect(new Set(used).size).toBe(used.length);
    }),
  );
});

test('a weak sentence beyond a gap is no end, though it matches two others', () => {
  const strong = [4, 5, 6, 7].map((i) => ({ a: i, b: i, evidence: 6 }));
  const stray = [1, 2].map((b) => ({ a: 1, b, evidence: 3.5 }));
  expect(strongPaths([...stray, ...strong], 10).map(({ cells }) => cells)).toEqual([strong]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checked, writer } from '../../test/prose.ts';
import { Findings, pairRows, pairView, Reading } from './index.ts';
import { outOfOrder } from './moves.ts';

const { prose, edit } = writer(36);
const textOf = (block) => block.segments.map(({ text }) => text).join('');
const wordsOf = (block) => new Set(textOf(block).match(/\w{7}/g));

async function rowsOf(texts, switches) {
  const findings = new Findings(new Reading((await checked(texts)).report), switches);
  const view = pairView(findings, findings.report.pairs[0]);
  return { view, rows: pairRows(findings, view, 'none').filter(({ type }) => type === 'passage') };
}

test('however paragraphs are shuffled and edited, each stands beside its twin, and a move is marked', async () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });
  await fc.assert(
    fc.asyncProperty(order, fc.constantFrom(6, 12, 1e9), async (places, every) => {
      const paragraphs = places.map(() => prose(60));
      const copy = places.map((place) => edit(paragraphs[place], every));
      const { rows } = await rowsOf({ copy: copy.join('\n\n'), original: paragraphs.join('\n\n') });
      for (const row of rows) {
        const [a, b] = ['a', 'b'].map((side) => wordsOf(row.paint(side)));
        expect([...a].filter((word) => b.has(word)).length).toBeGreaterThan(0.4 * Math.max(a.size, b.size));
      }
      expect(rows.some(({ isMoved }) => isMoved)).toBe(places.join('') !== '01234');
    }),
    { numRuns: 40 },
  );
});

test('the fewest places are out of order', () => {
  const longest = (places, after = -1) =>
    Math.max(0, ...places.map((place, i) => (place >= after ? 1 + longest(places.slice(i + 1), place) : 0)));
  fc.assert(
    fc.property(fc.array(fc.nat(9), { maxLength: 8 }), (places) => {
      const isOut = outOfOrder(places);
      const kept = places.filter((_, i) => !isOut[i]);
      expect([kept, kept.length]).toEqual([kept.toSorted(), longest(places)]);
    }),
  );
});

test('the minimum goes by the number of words that a passage shows', async () => {
  const passage = prose(180);
  const texts = { copy: edit(passage, 5), original: passage };
  const [{ words }] = (await rowsOf(texts)).view.passages;
  const weightAt = async (minWords) => (await rowsOf(texts, { minWords })).view.passages[0].weight;
  expect([await weightAt(words), await weightAt(words + 1)]).toEqual([
    `${words} words`,
    `not counted: under ${words + 1} words`,
  ]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checked, documentsOf, writer } from '../../test/prose.ts';
import { checkDocuments, firstOf, matchedTextOf, scoreAnew, withMatchedOnly } from '../index.ts';

test("one author's many versions of a rewrite hide none of them", async () => {
  const { prose, edit } = writer(31);
  const [original, others] = [prose(300), [prose(300), prose(300)]];
  const copy = edit(original, 3);
  const versions = Array.from({ length: 20 }, (_, i) => ({
    name: `${i}`,
    author: 'An',
    text: `${copy} ${prose(3)}`,
  }));
  const classmates = [original, ...others].map((text, i) => ({ name: `mate ${i}`, author: `Bo ${i}`, text }));
  const [alone, all] = [
    await checked([versions[0], ...classmates]),
    await checked([...versions, ...classmates]),
  ];
  expect(alone.score('0')).toBeGreaterThan(0.8);
  for (const { name } of versions) expect(all.score(name)).toBeCloseTo(alone.score('0'), 1);
});

test("keeping only what matched shows no new word, and changes no word of the reader's score", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(1000), fc.integer({ min: 6, max: 30 }), async (seed, every) => {
      const { prose, edit } = writer(seed);
      const [start, end] = [prose(90), prose(90)];
      const texts = { a: edit(`${start} ${end}`, every), b: `${start} Zelda Quimby wrote this. ${end}` };
      const { report } = await checked(texts);
      const [pair] = report.pairs;
      const shown = withMatchedOnly(report, new Map([[pair.b, {}]]));
      const [whole, left] = [report, shown].map(({ documents }) => documents[pair.b].text);
      const kept = [...left.matchAll(/\w+/g)];
      expect(kept.length).toBeGreaterThan(90);
      expect(kept.every(({ 0: word, index }) => whole.startsWith(word, index))).toBe(true);
      expect(scoreAnew(shown).report.documents[pair.a].matchedWords).toBe(
        report.documents[pair.a].matchedWords,
      );
    }),
    { numRuns: 20 },
  ));

test('a check that reuses analyses gives the report of one that does not', async () => {
  const { prose, edit } = writer(32);
  const text = prose(200);
  const submissions = documentsOf({ b: text, c: prose(200), d: text, a: edit(text, 6) });
  const analyses = new Map();
  await checkDocuments({ submissions: submissions.slice(0, 3) }, {}, { analyses });
  const kept = analyses.get(text);
  expect(await checkDocuments({ submissions }, {}, { analyses })).toEqual(
    await checkDocuments({ submissions }),
  );
  expect([analyses.size, analyses.get(text) === kept]).toEqual([3, true]);
});

test('a rewritten sentence is shown whole, but for a heading, its author and their number', () => {
  const text =
    'Student name: Zelda Quimby\n\nI, Mai Trần (20261001), think that the dam should go. Nobody copied this.';
  const covers = [[0, 0, 0, text.indexOf(' Nobody')]];
  const shown = matchedTextOf(text, { author: 'Mai Tran' }, { passages: [{ matches: [], covers }] });
  expect(shown.match(/[\p{L}\d]+/gu).join(' ')).toBe('I think that the dam should go');
});

test.each([
  [{ submittedAt: '2026-05-01T10:00:00+02:00' }, { submittedAt: '2026-05-01T09:00:00Z' }, 'a submitted'],
  [{ submittedAt: '2026-05-01T10:00' }, { submittedAt: '2026-05-01T09:00:00Z' }, 'a received'],
  [{ submittedAt: '2026-05-01T10:00' }, { submittedAt: '2021-06-30', isPastWork: true }, 'b submitted'],
  [{}, { submittedAt: '2021-06-30', isPastWork: true }, 'b submitted'],
  [{}, { isPastWork: true }, undefined],
  [{}, { submittedAt: '2021-06-30' }, 'a received'],
])('who was first, where b arrived a day later: %o and %o', (a, b, expected) => {
  const first = firstOf(
    { ...a, receivedAt: '2026-05-02T00:00:00Z' },
    { ...b, receivedAt: '2026-05-03T00:00:00Z' },
  );
  expect(first ? `${first.side} ${first.by}` : undefined).toBe(expected);
});

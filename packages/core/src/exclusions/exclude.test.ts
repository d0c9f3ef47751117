import { describe, expect, test } from 'vitest';
import { checked, numbered, writer } from '../../test/prose.ts';
import { rescorer } from '../index.ts';

const { prose, edit } = writer(2);
const passage = prose(60);
const around = (text) => `${prose(120)} ${text} ${prose(120)}`;
const scoresOf = ({ documents }) =>
  documents.filter(({ role }) => role === 'submission').map(({ score }) => score);

describe('a quotation', () => {
  test('is found, excuses both students, and can be switched off', async () => {
    const { report } = await checked({
      quoter: around(`“${passage}” (Reed, 2019).`),
      quoted: around(passage),
    });
    expect(report.pairs[0].passages).toMatchObject([{ restsOn: 'quotation' }]);
    expect(scoresOf(report)).toEqual([0, 0]);
    expect(scoresOf(rescorer(report)({ quotation: false }))).toEqual([0.2, 60 / 302]);
    expect(rescorer(report)({})).toEqual(report);
  });

  test('leaves the copied text beside it to count', async () => {
    const more = prose(60);
    const { report } = await checked({
      one: around(`Reed says "${passage}" ${more}`),
      two: around(`${passage} ${more}`),
    });
    expect(report.pairs[0].matchedWords).toEqual({ a: 60, b: 60 });
  });

  test('in a named source excuses nobody', async () => {
    const { score } = await checked(
      { copy: around(passage) },
      { sources: { source: around(`"${passage}"`) } },
    );
    expect(score('copy')).toBe(0.2);
  });

  test('set off by formatting is one too', async () => {
    const text = `${passage}\n\n(Reed, 2019)\n\n${prose(120)}`;
    const { report } = await checked([
      { name: 'quoter', text, blockQuotes: [[0, passage.length]] },
      { name: 'quoted', text: around(passage) },
    ]);
    expect(scoresOf(report)).toEqual([0, 0]);
  });

  test('of most of an essay does not clear it, even sentence by sentence', async () => {
    const copy = `${passage.replace(/\w[^.]*\./g, '"$&"')} (Reed)`;
    const { document } = await checked({ original: passage, copy });
    expect(document('copy')).toMatchObject({ score: 60 / 61, flags: ['mostly-quoted'] });
  });
});

test('a bibliography counts neither as matched nor as written', async () => {
  const entries = Array.from(
    { length: 4 },
    (_, i) => `River Board (201${i}). ${prose(6)} Valley Review, ${i}(2), 1–9.`,
  );
  const references = `\n\nReferences\n${entries.join('\n')}`;
  const { report } = await checked({ one: around(passage) + references, two: around(passage) + references });
  expect(scoresOf(report)).toEqual([0.2, 0.2]);
});

describe('a template', () => {
  const template = prose(150);

  test('counts neither way, even lightly edited', async () => {
    const work = prose(90);
    const { score, report } = await checked(
      {
        one: `${template} ${work}`,
        two: `${template} ${work}`,
        honest: `${edit(template, 15)} ${prose(90)}`,
        idle: template,
      },
      { template },
    );
    expect(['one', 'two', 'honest', 'idle'].map(score)).toEqual([1, 1, 0, 0]);
    expect(report.pairs).toHaveLength(1);
    expect(rescorer(report)({ template: false }).documents.find(({ name }) => name === 'idle').score).toBe(1);
  });

  test('of short questions is masked between the answers', async () => {
    const questions = Array.from({ length: 8 }, () => prose(4));
    const sheet = () => questions.map((question) => `${question}\n\n${prose(20)}`).join('\n\n');
    const { report } = await checked(numbered(3, sheet), { template: questions.join('\n\n') });
    expect(report.documents.map(({ countableWords, score }) => [countableWords, score])).toEqual(
      Array(3).fill([160, 0]),
    );
  });
});

describe('text that many share', () => {
  test('is one shared passage, outside the score, and makes no pairs', async () => {
    const { report } = await checked(numbered(30, () => around(passage)));
    expect(report.pairs).toEqual([]);
    expect(report.sharedPassages.map(({ places }) => places.length)).toEqual([30]);
    for (const document of report.documents)
      expect(document).toMatchObject({ score: 0, sharedScore: expect.closeTo(0.2, 1) });
    expect(Math.min(...scoresOf(rescorer(report)({ shared: false })))).toBeCloseTo(0.2, 1);
  });

  test('begins at five authors', async () => {
    const { report } = await checked(numbered(4, () => around(passage)));
    expect(Math.min(...scoresOf(report))).toBeCloseTo(0.2, 1);
  });

  test('counts where a named source has it', async () => {
    const { report } = await checked(
      numbered(30, () => around(passage)),
      { sources: { passage }, amongSubmissions: true },
    );
    expect(scoresOf(report)).toEqual(Array(30).fill(0.2));
  });

  test('counts where the run is long', async () => {
    const long = prose(160);
    const { report } = await checked(numbered(30, () => around(long)));
    expect(Math.min(...scoresOf(report))).toBeCloseTo(0.4, 1);
  });

  test.each([
    [12, 1e9, 60],
    [200, 1e9, 300],
    [40, 10, 300],
    [200, 6, 300],
  ])('never hides a ring of %i that changed one word in %i of %i', async (size, every, length) => {
    const essay = prose(length);
    const { report, score } = await checked({
      ...numbered(size, () => edit(essay, every)),
      honest: prose(300),
    });
    expect(Math.min(...Array.from({ length: size }, (_, i) => score(`s${i}`)))).toBeGreaterThan(0.8);
    expect(score('honest')).toBe(0);
    expect(report.groups.map((group) => group.length)).toEqual([size]);
  });
});

import { describe, expect, test } from 'vitest';
import { checked, numbered, writer } from '../../test/prose.ts';
import { rescorer } from '../index.ts';

const { prose, edit } = writer(2);
const passage = prose(60);
const around = (text) => `${prose(120)} ${text} ${prose(120)}`;
const scoresOf = ({ documents }) =>
  documents.filter(({ role }) => role === 'submission').map(({ score }) => score);

const cited = (text) => `As one survey puts it, “${text}” (p. 4).`;

describe('a quotation', () => {
  test('excuses only the one who quotes, and can be switched off', async () => {
    const { report, score, document } = await checked({
      quoter: around(cited(passage)),
      lifter: around(passage),
    });
    expect([score('quoter'), score('lifter')]).toEqual([0, 0.2]);
    expect(document('quoter').uncountedWords).toEqual({ quotation: 60 });
    expect(rescorer(report)({ quotation: false }).documents.map(({ matchedWords }) => matchedWords)).toEqual([
      60, 60,
    ]);
    expect(rescorer(report)({})).toEqual(report);
  });

  test('by both is listed, and counts for neither', async () => {
    const { report } = await checked(numbered(2, () => around(cited(passage))));
    expect([scoresOf(report), report.pairs[0].passages[0].restsOn]).toEqual([[0, 0], 'quotation']);
  });

  test('by many does not clear the one who lifts the same stretch', async () => {
    const { score } = await checked({
      ...numbered(8, () => around(cited(passage))),
      lifter: around(passage),
    });
    expect([score('s0'), score('s7'), score('lifter')]).toEqual([0, 0, 0.2]);
  });

  test.each([
    ['Ann Okafor', 'As Okafor (2024) writes,', 0],
    ['okaforann', 'As Ann Okafor writes,', 0],
    ['Nguyễn Thị Lan', 'Theo Lan (2024),', 0],
    ['Nguyễn Thị Lan', 'Theo Nguyễn Du (1820),', 0.2],
    ['Ann Okafor', 'As Lindqvist (2024) writes,', 0.2],
  ])('excuses %s too only if it names them: %s', async (author, leadIn, expected) => {
    const { score } = await checked([
      { name: 'quoter', text: around(`${leadIn} “${passage}”`) },
      { name: 'quoted', author, text: around(passage) },
    ]);
    expect([score('quoter'), score('quoted')]).toEqual([0, expected]);
  });

  test('leaves the copied text beside it to count', async () => {
    const more = prose(60);
    const { document } = await checked({
      quoter: around(`Lindqvist (2024) writes: “${passage}” ${more}`),
      lifter: around(`${passage} ${more}`),
    });
    expect(['quoter', 'lifter'].map((name) => document(name).matchedWords)).toEqual([60, 120]);
  });

  test('that adjoins the references counts once quotations do', async () => {
    const entries = Array.from(
      { length: 6 },
      (_, i) => `River Board (201${i}). ${prose(6)} Valley Review, ${i}(2), 1–9.`,
    );
    const essay = () =>
      `${prose(150)} Lindqvist (2024) writes: “${passage}”\n\nReferences\n${entries.join('\n')}`;
    const { report } = await checked(numbered(2, essay));
    expect(scoresOf(report)).toEqual([0, 0]);
    expect(rescorer(report)({ quotation: false }).documents[0].matchedWords).toBeGreaterThanOrEqual(60);
  });

  test('in a named source excuses nobody', async () => {
    const { score } = await checked(
      { copy: around(passage) },
      { sources: { source: around(`"${passage}"`) } },
    );
    expect(score('copy')).toBe(0.2);
  });

  test.each([
    ['Lindqvist (2024) describes it:', 0],
    ['That was all.', 60],
  ])('set off by formatting after "%s" leaves %i words to count', async (leadIn, words) => {
    const before = `${prose(120)} ${leadIn}\n\n`;
    const { document } = await checked([
      {
        name: 'quoter',
        text: before + passage,
        blockQuotes: [[before.length, before.length + passage.length]],
      },
      { name: 'quoted', text: around(passage) },
    ]);
    expect(document('quoter').matchedWords).toBe(words);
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

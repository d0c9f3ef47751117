import { join } from 'node:path';
import { documentsCsv, Findings, headline, listDocuments, Reading, Verdicts } from '@dittograph/core/review';
import { expect, test } from 'vitest';
import { writer } from '../../core/test/prose.ts';
import { csvOf } from '../../ingest/src/testing/tables.ts';
import { folderWith } from '../test/folder.ts';
import { addToArchive, check, parseReport } from './index.ts';

const { prose, edit } = writer(22, 40_000);
const QUESTIONS = [prose(40), prose(20)];
const quizOf = (rows, questions = QUESTIONS) =>
  folderWith({
    'quiz.csv': csvOf([['Name', ...questions], ...rows.map((answers, i) => [`s${i}`, ...answers])]),
  });
const honest = (count) => Array.from({ length: count }, () => [prose(45), prose(45)]);
const matchedIn = ({ documents }) =>
  documents
    .filter(({ score, role }) => score > 0 && role === 'submission')
    .map(({ author, question }) => `${author} ${question.label}`);

test.each([0, 1, 30])(
  'six identical answers of 45 words match, beside %i honest students',
  async (others) => {
    const text = prose(45);
    const report = await check(quizOf([...honest(6).map(([own]) => [own, text]), ...honest(others)]));
    expect(report.documents.filter(({ score }) => score > 0).map(({ text, score }) => [text, score])).toEqual(
      Array(6).fill([text, 1]),
    );
    expect(await parseReport(JSON.parse(JSON.stringify(report)))).toMatchObject({
      settings: { templates: [] },
    });
  },
);

test.each([2, 7])('restating the question and not knowing are no match, when %i do', async (count) => {
  const excuse =
    'Sorry, I honestly do not know the answer because I missed that lecture and lost the reading.';
  const rows = [
    ...honest(count).map(([own]) => [`${QUESTIONS[0]} ${own}`, excuse]),
    ...honest(count).map(() => [`${QUESTIONS[0]} I do not know the answer to that.`, 'I do not know']),
    ...honest(3),
  ];
  const report = await check(quizOf(rows));
  expect([matchedIn(report), report.pairs, report.skipped]).toEqual([[], [], []]);
  expect(report.documents.filter(({ isTooShort }) => isTooShort)).toHaveLength(3 * count);
});

test('answers to two questions are not paired, and those to two wordings of one are', async () => {
  const [text, other] = [prose(45), prose(45)];
  const morning = quizOf([
    [text, prose(45)],
    [other, text],
  ]);
  expect(matchedIn(await check(morning))).toEqual([]);
  const evening = folderWith({
    'late.csv': csvOf([
      ['Name', `${QUESTIONS[0]} Be brief.`],
      ['late', other],
    ]),
  });
  expect(matchedIn(await check([morning, evening]))).toEqual(['late Q1', 's1 Q1']);
});

test("quoting a reading in one answer does not excuse friends' copies in another", async () => {
  const [reading, copy] = [Array.from({ length: 4 }, () => prose(15)), prose(60)];
  const rows = [0, 1, 2].map((i) => [
    `${prose(40)} "${reading[i]}" ${prose(30)} "${reading[i + 1]}" ${prose(30)} ${reading[(i + 2) % 4]}`,
    `${edit(copy, 5)} ${prose(60)}`,
  ]);
  expect(matchedIn(await check(quizOf([...rows, ...honest(3)])))).toEqual(
    expect.arrayContaining(['s0 Q2', 's1 Q2', 's2 Q2']),
  );
});

test('each student has one line, in lists and in the table of marks', async () => {
  const [copied] = honest(1);
  const report = await check(quizOf([copied, [copied[0], `${copied[1]} ${prose(45)}`], ...honest(2)]));
  for (const isBlind of [false, true]) {
    const findings = new Findings(new Reading(report), {}, isBlind);
    expect(headline(findings)).toEqual({
      checked: expect.stringContaining('8 answers by 4 students'),
      found: '2 students have matched text.',
    });
    for (const order of ['rank', 'name', 'score'])
      expect(listDocuments(findings, new Verdicts(), { order })).toHaveLength(4);
  }
  const findings = new Findings(new Reading(report));
  expect(listDocuments(findings, new Verdicts(), { search: 's1' })).toHaveLength(2);
  const lines = [...documentsCsv(findings, new Verdicts())].slice(1);
  expect(lines.map((line) => line.match(/,(Q2 \d+%),/)?.[1])).toEqual([
    'Q2 100%',
    'Q2 50%',
    'Q2 0%',
    'Q2 0%',
  ]);
  const decided = new Verdicts([{ a: 3, decision: 'confirmed', note: '', at: '2026-10-05T09:00:00Z' }]);
  expect([...documentsCsv(findings, decided)].join('')).toMatch(/quiz.csv#s1#Q2,s1,.*confirmed/);
});

test("last year's answers are found in the archive, and its question and a second import are not", async () => {
  const archive = join(folderWith(), 'past.db');
  const past = honest(3).map(([first, second]) => [`${QUESTIONS[0]} ${first}`, second]);
  const folder = quizOf([...past, ['No idea', 'None']]);
  expect(await addToArchive(archive, folder)).toMatchObject({ added: 8, skipped: [] });
  expect(await addToArchive(archive, folder)).toMatchObject({ added: 0, unchanged: 8 });
  const now = quizOf([
    [`${QUESTIONS[0]} ${prose(45)}`, past[2][1]],
    ['No idea', 'None'],
  ]);
  expect(matchedIn(await check(now, { archive }))).toEqual(['s0 Q2']);
});

test('a table given as a template is one text', async () => {
  const text = prose(45);
  const template = folderWith({
    'key.csv': csvOf([
      ['Question', 'Model answer'],
      ['1', text],
    ]),
  });
  expect(
    matchedIn(
      await check(
        quizOf([
          [text, prose(45)],
          [text, prose(45)],
        ]),
        { template },
      ),
    ),
  ).toEqual([]);
});

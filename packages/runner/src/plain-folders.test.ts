import { basename, join } from 'node:path';
import { Findings, Reading, rollCall } from '@dittograph/core/review';
import { describe, expect, test } from 'vitest';
import { writer } from '../../core/test/prose.ts';
import { zipOf } from '../../ingest/src/testing/files.ts';
import { csvOf, workbookOf } from '../../ingest/src/testing/tables.ts';
import { folderWith } from '../test/folder.ts';
import { addToArchive, check, listArchive } from './index.ts';

const { prose } = writer(23);
const filesNamed = (names) => Object.fromEntries(names.map((name) => [name, prose(40)]));

/** Checks files that are named as the keys, and expects the values as their authors. */
async function expectAuthors(authors, options = {}) {
  const folder = folderWith(filesNamed(Object.keys(authors)));
  const report = await check(folder, { map: false, ...options });
  const found = report.documents.map(({ name, author }) => [name.slice(folder.length + 1), author ?? null]);
  expect(Object.fromEntries(found)).toEqual(authors);
  return report;
}
const nobody = (...names) => Object.fromEntries(names.map((name) => [name, null]));
const rosterOf = (content, name = 'roster.csv') => join(folderWith({ [name]: content }), name);

describe('Google Classroom', () => {
  test("one student's versions are not paired, and a classmate's copy is", async () => {
    const text = prose(80);
    const own = ['An Le - Essay 2.txt', 'An Le - Draft.txt', 'An Le - FINAL v2.txt', 'Bo Chan - Essay 2.txt'];
    const zip = await zipOf({
      ...Object.fromEntries(own.map((name) => [`Essay 2/${name}`, text])),
      'Essay 2/Cy Dao - Essay 2.txt': prose(80),
    });
    const { documents, pairs } = await check(folderWith({ 'class.zip': zip }), { map: false });
    expect(pairs.map(({ a, b }) => [documents[a].author, documents[b].author])).toEqual(
      Array(3).fill(['Bo Chan', 'An Le']),
    );
  });

  test.each(['An Le - Essay 2(1).txt', 'Copy of An Le - Essay 2.txt'])(
    '%s may be another student’s, so it is compared and flagged unless a roster settles it',
    async (second) => {
      const text = prose(80);
      const folder = folderWith({
        ...filesNamed(['Bo Chan - Essay 2.txt']),
        ...Object.fromEntries(
          ['An Le - Essay 2.txt', second, 'Cy Dao - Essay 2.txt'].map((name) => [name, text]),
        ),
      });
      const flaggedIn = async (roster) =>
        (await check(folder, { map: false, roster: roster && rosterOf(roster) })).documents
          .filter(({ flags }) => flags.includes('same-name'))
          .map(({ author }) => author);
      expect(await flaggedIn(undefined)).toEqual(['An Le', 'An Le (2)']);
      expect(await flaggedIn('An Le\nAn Le\nBo Chan')).toEqual(['An Le', 'An Le (2)']);
      expect(await flaggedIn('An Le\nBo Chan')).toEqual([]);
    },
  );

  test.each([
    {
      'Cold War - An Le.txt': 'An Le',
      'Cold War - Trần Thị Bích (1).txt': 'Trần Thị Bích',
      'Cold War - سارة خالد.txt': 'سارة خالد',
      'Essay.txt': null,
    },
    {
      'W-20261005T090000Z-1-001/mine - An Le.txt': 'An Le',
      'W-20261005T090000Z-1-001/scan 3 - Bo Chan.txt': 'Bo Chan',
    },
    nobody('Essay 2.txt', 'Essay 2 (1).txt', 'FINAL v2.txt'),
    nobody(
      'Final Draft - History.txt',
      'My Essay - History.txt',
      'Bài Tập - History.txt',
      'Final Draft - History (1).txt',
    ),
    nobody('Cold War - Essay.txt', 'Cold War - Essay (1).txt', 'French Revolution - Essay.txt'),
  ])('names: %#', (authors) => expectAuthors(authors).then(() => {}));
});

describe('Teams', () => {
  test.each([
    {
      'Student Work/Submitted files/An Le/Essay 2/Version 1/Essay.txt': 'An Le',
      'Student Work/Submitted files/An Le/Essay 2/Version 2/Essay.txt': 'An Le',
      'Student Work/Working files/An Le/Essay 2/Essay.txt': 'An Le',
      'Student Work/Submitted files/20260012 Bo Chan/Essay 2/Essay.txt': '20260012 Bo Chan',
    },
    { 'An Le/Essay 2/Version 1/a.txt': 'An Le', 'Chan, Bo/Essay 2/Version 1/a.txt': 'Chan, Bo' },
    nobody(
      'Submitted files/Section A/Essay 2/a.txt',
      'Submitted files/Section B/Essay 2/b.txt',
      'Submitted files/Cold War/c.txt',
    ),
    nobody('Modern History/Essay 2/Version 1/a.txt', 'Modern History/Essay 2/Version 1/b.txt'),
  ])('folders: %#', (authors) => expectAuthors(authors).then(() => {}));
});

describe('a name pattern', () => {
  test.each([
    ['{author} - *', { 'An Le - a - b.txt': 'An Le', 'Essay 2 - final.txt': null, 'other.txt': null }],
    ['*_{author}', { 'my_essay_Bích (1).txt': 'Bích', 'essay_FINAL v2.txt': null }],
    ['{id}_*.txt', { 's20261_a.txt': 's20261', '2026_a.txt': null, 'draft_a.txt': null }],
    ['{author}/*', { 'An_Le/a.txt': 'An Le', 'Section 2/a.txt': null }],
  ])('%s', (namePattern, authors) => expectAuthors(authors, { namePattern }).then(() => {}));

  test('that is wrong, or fits nothing, stops the check', async () => {
    const folder = folderWith(filesNamed(['a.txt', 'b.txt']));
    for (const namePattern of ['*', '{name}', '{author}*'])
      await expect(check(folder, { namePattern })).rejects.toThrow('needs {author}');
    await expect(check(folder, { namePattern: '{author} - *' })).rejects.toThrow("No file's name");
  });
});

describe('a roster', () => {
  const STUDENTS = ['Ann Lee', 'Mary Ann Lee', 'Nguyễn Văn Hùng', 'Nguyễn Văn Hưng', 'أحمد علي', 'Di Vu'];
  const rows = [
    ['Class of 2026'],
    [],
    ['Student ID', 'Full name'],
    ...STUDENTS.map((name, i) => [202600 + i, name]),
  ];

  test.each([
    ['roster.csv', csvOf(rows, ';')],
    ['roster.xlsx', workbookOf({ Class: rows })],
    ['bare.csv', csvOf(rows.slice(3))],
    ['list.txt', STUDENTS.map((name, i) => `${i + 1}. ${name} (${202600 + i})`).join('\r\n')],
  ])('as %s finds names and numbers, and who handed in nothing', async (name, content) => {
    const report = await expectAuthors(
      {
        'lee_ann essay.txt': 'Ann Lee',
        'AnnLee-FINALv2.txt': 'Ann Lee',
        '202600.txt': 'Ann Lee',
        'Mary Ann Lee/essay.txt': 'Mary Ann Lee',
        'Hưng Nguyễn Văn.txt': 'Nguyễn Văn Hưng',
        'واجب احمد على.txt': 'أحمد علي',
        ...nobody('nguyen van hung.txt', 'Essay 2.txt'),
      },
      { roster: rosterOf(content, name) },
    );
    expect(report.roster).toEqual({
      size: 6,
      missing: ['Nguyễn Văn Hùng', 'Di Vu'],
      unplaced: 2,
      doubled: 1,
    });
    const hidden = rollCall(new Findings(new Reading(report), {}, true));
    expect(hidden).toMatchObject({ title: expect.stringContaining('2 of the 6'), names: [] });
  });

  test('gives nobody a folder that holds the whole class, or a file that names two', () =>
    expectAuthors(nobody('Di Vu/a.txt', 'Di Vu/Ann Lee and Bo Chan.txt'), {
      roster: rosterOf('Vu, Di\nLee, Ann\nChan, Bo\n'),
    }).then(() => {}));

  test('does not take one student for another with a like name', async () => {
    const roster = rosterOf('Ann Lee\nNguyễn Văn Hùng\nأحمد علي\nعلي أحمد\n');
    await expectAuthors({ 'علي أحمد.txt': 'علي أحمد', ...nobody('Nguyễn Văn Hưng.txt') }, { roster });
    const { documents } = await check(
      { name: 'a.txt', author: 'Mary Ann Lee', text: prose(40) },
      { roster, map: false },
    );
    expect(documents[0].author).toBe('Mary Ann Lee');
  });

  test('gives nobody a name that two students could have, or a word that spells one', () =>
    expectAuthors(
      {
        ...nobody('Omar Ali.txt', 'Bo Chan.txt', 'lean manufacturing.txt'),
        'Omar Hasan Ali.txt': 'Omar Hasan Ali',
        'lean_essay2.txt': 'An Le',
        'Dao Cy on tides.txt': 'Cy Van Dao',
      },
      { roster: rosterOf('Omar Hasan Ali\nOmar Ali Saleh\nBo Chan\nBo Chan\nAn Le\nCy Van Dao\n') },
    ).then(() => {}));

  test('settles a form that was sent twice, and warns if the second may be a missing student’s', async () => {
    const text = prose(60);
    const answers = [
      ['Name', 'Why do tides turn?'],
      ['An Le', text],
      ['Bo Chan', prose(60)],
      ['An Le', `${text} Yes.`],
    ];
    const quiz = folderWith({ 'quiz.csv': csvOf(answers) });
    const unsettled = await check(quiz, { map: false });
    expect(unsettled.documents.map(({ flags }) => flags)).toEqual([['same-name'], ['same-name'], []]);
    const report = await check(quiz, { map: false, roster: rosterOf('An Le\nBo Chan\nDi Vu\n') });
    expect(report.pairs).toEqual([]);
    expect(rollCall(new Findings(new Reading(report))).caution).toMatch(/^1 student has several submissions/);
  });

  test("may lie in the class's folder, and counts exports and unreadable files as handed in", async () => {
    const folder = folderWith({
      'roster.txt': 'Name\nAnn Lee\nBo Chan\nDi Vu\n',
      'Ann Lee_7_assignsubmission_file/a.txt': prose(40),
      'bo-chan.txt': '',
    });
    const report = await check(folder, { roster: join(folder, 'roster.txt'), map: false });
    expect(report.roster).toEqual({ size: 3, missing: ['Di Vu'], unplaced: 0 });
    expect(report.skipped.map(({ name }) => basename(name))).toEqual(['bo-chan.txt']);
  });

  test("makes earlier work a student's own by their number", async () => {
    const [text, roster, archive] = [prose(80), rosterOf(csvOf(rows)), join(folderWith(), 'past.db')];
    await addToArchive(archive, folderWith({ 'Di Vu draft.txt': text }), { roster });
    expect(await listArchive(archive)).toMatchObject([{ author: 'Di Vu', authorId: '202605' }]);
    const { pairs } = await check(folderWith({ 'vu_di.txt': `${text} ${prose(20)}` }), {
      roster,
      archive,
      map: false,
    });
    expect(pairs[0].passages[0].restsOn).toBe('own');
  });

  test('that cannot be used stops the check', async () => {
    const folder = folderWith(filesNamed(['a.txt']));
    await expect(check(folder, { roster: rosterOf('') })).rejects.toThrow('names no student');
    await expect(check(folder, { roster: join(folder, 'none.csv') })).rejects.toThrow(
      'Cannot read the roster',
    );
  });
});

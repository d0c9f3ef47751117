import { createHash } from 'node:crypto';
import { basename, join, relative } from 'node:path';
import { ANALYZER_VERSION } from '@dittograph/core';
import { describe, expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { documentsOf, numbered, writer } from '../../core/test/prose.ts';
import { EXAMPLE, folderWith } from '../test/folder.ts';
import { check, compare, frequencyMatrix, InputError, parseReport, rank } from './index.ts';

const { prose, edit } = writer(3, 40_000);
const text = prose(90);
const pairsOf = ({ pairs, documents }) =>
  pairs.map(({ a, b }) => [a, b].map((id) => basename(documents[id].name, '.txt')).join(' + '));

test('the example class: every copy of wording is found with its kind, and no honest essay scores', async () => {
  const report = await parseReport(await check(EXAMPLE));
  const kinds = pairsOf(report).map((names, i) => [
    names,
    report.pairs[i].passages[0].restsOn ?? report.pairs[i].passages[0].kind,
  ]);
  expect(Object.fromEntries(kinds)).toEqual({
    'en-room-for-water + en-floodplain': 'verbatim',
    'en-salmon + en-mill-dam': 'edited',
    'en-tap + en-drinking-water': 'reworded',
    'en-patchwork + en-mill-dam': 'verbatim',
    'en-patchwork + en-drinking-water': 'verbatim',
    'en-wetland + en-ferry': 'quotation',
    'ar-wadi + ar-floods': 'edited',
    'vi-dykes + vi-delta': 'edited',
  });
  const unmatched = report.documents
    .filter(({ score }) => score === 0)
    .map(({ name }) => basename(name, '.txt'));
  expect(unmatched).toEqual([
    'ar-palms',
    'en-beach',
    'en-ferry',
    'en-swimming',
    'en-wetland',
    'vi-ferry',
    'vi-market',
  ]);
  for (const { name, language } of report.documents) expect(basename(name).slice(0, 2)).toBe(language);
  expect(report.map.uMatrix).toHaveLength(81);
  expect(report.map.cells.every((cell) => cell !== null && cell < 81)).toBe(true);
});

test('the report is the same on any number of threads, for a collection large enough to start them', async () => {
  const originals = Array.from({ length: 100 }, () => prose(3600));
  const documents = documentsOf(
    numbered(150, (i) => (i < 100 ? originals[i] : prose(2000) + edit(originals[i - 100].slice(0, 9000), 7))),
  );
  const alone = await check(documents, { threads: 1 });
  expect(alone.pairs).toHaveLength(50);
  const shared = await check(documents.toReversed(), { threads: 3 });
  expect(JSON.stringify({ ...shared, made: alone.made })).toBe(JSON.stringify(alone));
});

test('text files give the same report when they are read and analysed in one step, on any thread', async () => {
  const essays = numbered(90, (i) => (i < 80 ? prose(3000) : `${prose(900)} “${text}” ${edit(text, 5)}`));
  const folder = folderWith({
    ...Object.fromEntries(Object.entries(essays).map(([name, essay]) => [`${name}.txt`, essay])),
    'table.txt': `Name\tAnswer\n${['An', 'Bo', 'Cy'].map((name) => `${name}\t${prose(60)}\n`).join('')}`,
    'letter.txt': `Name, class\n${prose(90)}`,
    'garbled.txt': `It wasnâ€™t so. ${prose(90)}`,
    'page.txt': `<html><p>${prose(90)}`,
    'binary.txt': '\0\x01\x02\0\0\x03',
    'empty.txt': '',
  });
  // With the caller's own analyses, files are read in the usual way.
  const usual = await check(folder, { threads: 1, map: false, analyses: new Map() });
  const inOneStep = await check(folder, { threads: 2, map: false });
  expect(usual.documents).toHaveLength(96);
  expect(JSON.stringify({ ...inOneStep, made: usual.made })).toBe(JSON.stringify(usual));
});

test('a report says what made it, and from which files', async () => {
  const files = {
    'in/essay.txt': `\ufeff${text}`,
    'in/short.txt': 'No.',
    'in/x.png': '\x89PNG\0\0',
    task: 'Write.',
  };
  const folder = folderWith(files);
  const hashOf = (name) => createHash('sha256').update(files[name]).digest('hex');
  const before = new Date().toISOString();
  const report = await check(join(folder, 'in'), { template: join(folder, 'task'), map: false });
  expect(report).toMatchObject({
    made: { version: manifest.version, analyzer: ANALYZER_VERSION },
    settings: { templateSha256: [hashOf('task')] },
    documents: [{ sha256: hashOf('in/essay.txt') }],
    skipped: [{ sha256: hashOf('in/short.txt') }, { sha256: hashOf('in/x.png') }],
  });
  expect(before <= report.made.at && report.made.at <= new Date().toISOString()).toBe(true);
});

test.each([
  [
    'Canvas',
    ['an_11_901_a.txt', 'bo_12_901_a.txt'],
    ['cy_13_902_b.txt', 'di_14_902_b.txt'],
    ['an, bo', 'cy, di'],
  ],
  [
    'an older Moodle',
    ['Red-An_1_assignsubmission_file_/a.txt', 'Red-Bo_2_assignsubmission_file_/a.txt'],
    ['Blue-Cy_3_assignsubmission_file_/a.txt', 'Blue-Di_4_assignsubmission_file_/a.txt'],
    ['Red: An, Bo', 'Blue: Cy, Di'],
  ],
])('a match between two teams in %s shows once', async (_, one, other, authors) => {
  const folder = folderWith(Object.fromEntries([...one, ...other].map((name) => [name, text])));
  const { documents, pairs } = await check(folder, { map: false });
  expect(documents.map(({ author, otherNames, score }) => [author, otherNames.length, score])).toEqual(
    authors.map((author) => [author, 1, 1]),
  );
  expect(pairs).toHaveLength(1);
});

test('a check reports progress and can be cancelled', async () => {
  const controller = new AbortController();
  const stages = new Set();
  const onProgress = ({ stage }) => stages.add(stage).has('matching') && controller.abort();
  await expect(check(EXAMPLE, { signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect([...stages]).toEqual(['reading', 'analysing', 'indexing', 'matching']);
});

test('a file that is reached by two paths does not match itself', async () => {
  const folder = folderWith({ 'one.txt': text, 'two.txt': prose(90) });
  expect(
    (await check(relative('.', join(folder, 'one.txt')), { against: folder, map: false })).pairs,
  ).toEqual([]);
});

test('a template among the submissions is not checked as one, and an empty template is an error', async () => {
  const folder = folderWith({ 'one.txt': text + prose(90), 'task.txt': text, 'empty.txt': '' });
  expect((await check(folder, { template: join(folder, 'task.txt'), map: false })).documents).toHaveLength(1);
  await expect(check(folder, { template: join(folder, 'empty.txt') })).rejects.toThrow(/empty\.txt/);
});

test.each([{ threads: 0 }, { ngramSize: 1.5 }, { delta: 2 }, { filters: { minLength: -1 } }])(
  '%j is refused',
  async (options) => {
    await expect(check(EXAMPLE, options)).rejects.toThrow(InputError);
  },
);

describe('a list of pairs', () => {
  const checkWith = (list) => {
    const files = {
      'in/my essay.txt': text,
      'in/b.txt': text,
      'in/x/c.txt': text,
      'in/y/c.txt': text,
      'in/empty.txt': '',
      list,
    };
    const folder = folderWith(files);
    return check(join(folder, 'in'), { pairs: join(folder, 'list'), map: false });
  };

  test.each([
    'my essay.txt b.txt',
    '\ufeffmy essay.txt\tb.txt\r\n\r\n',
    '"my essay.txt","in/b.txt",\nempty.txt b.txt',
  ])('reads %j', async (list) => {
    expect(pairsOf(await checkWith(list))).toEqual(['my essay + b']);
  });

  test.each([
    ['b.txt x/c.txt\nb.txt d.txt', /line 2: "b.txt d.txt" does not name two/],
    ['b.txt c.txt', /line 1: this could be .*x\/c.txt or .*y\/c.txt/],
    ['\n', /lists no pairs/],
  ])('refuses %j', (list, message) => expect(checkWith(list)).rejects.toThrow(message));
});

test('compare keeps its order, and has one pair with every measure even for two words', async () => {
  const { documents, pairs } = await compare(
    { name: 'z', text: 'river bank' },
    { name: 'a', text: 'river bank' },
  );
  expect(documents.map(({ name }) => name)).toEqual(['z', 'a']);
  expect(pairs).toMatchObject([
    { a: 0, b: 1, measures: { cosine: null, byWord: expect.closeTo(1), lz78OfA: null } },
  ]);
});

test('rank puts the source first, and gives each reworded paragraph its source paragraph', async () => {
  const { documents, paragraphs } = await rank(join(EXAMPLE, 'en-tap.txt'), EXAMPLE);
  expect(documents).toHaveLength(17);
  expect(basename(documents[0].name)).toBe('en-drinking-water.txt');
  expect(
    paragraphs.filter(({ similarity }) => similarity > 0.4).map(({ source }) => source.document),
  ).toEqual([documents[0].id, documents[0].id]);
});

test('the frequency matrix has a row for each document', async () => {
  const matrix = await frequencyMatrix(documentsOf({ one: 'river bank river', two: 'bank' }), {
    ngramSize: 1,
  });
  expect([matrix.names, [...matrix.rowStarts], [...matrix.values]]).toEqual([
    ['one', 'two'],
    [0, 2, 3],
    [2, 1, 1],
  ]);
});

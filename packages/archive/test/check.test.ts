import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { checkDocuments, parseReport, rescorer } from '@dittograph/core';
import { expect, test } from 'vitest';
import { documentsOf, numbered, writer } from '../../core/test/prose.ts';
import { folderWith } from '../../runner/test/folder.ts';
import { runsToMerge } from '../src/runs/maintain.ts';
import { checkAgainst, opened, search } from './databases.ts';

const { prose, edit, reorder } = writer(24);

async function archiveOf(documents, sizes = { batch: 20_000, fullRun: 60_000 }) {
  const archive = await opened(join(folderWith(), 'archive.db'), { sizes });
  await archive.add(Array.isArray(documents) ? documents : documentsOf(documents));
  return archive;
}

const checked = async (archived, submissions, more) =>
  checkAgainst(
    await archiveOf(archived),
    Array.isArray(submissions) ? submissions : documentsOf(submissions),
    more,
  );
const named = ({ documents }, name) => documents.find((document) => document.name === name);
const passagesOf = ({ documents, pairs }) =>
  pairs
    .filter(({ b }) => documents[b].role !== 'submission')
    .flatMap(({ a, b, passages }) =>
      passages.map((passage) => ({ in: documents[a].name, from: documents[b].name, ...passage })),
    )
    .sort((x, y) => `${x.in} ${x.from}`.localeCompare(`${y.in} ${y.from}`));

test('finds what naming the same files as sources finds, however the index is divided', async () => {
  // So few words that how common each is decides what convinces.
  const narrow = writer(25, 250);
  const parts = Array.from({ length: 150 }, () => narrow.prose(75));
  const sources = documentsOf(numbered(150, (i) => `${narrow.prose(90)} ${parts[i]} ${narrow.prose(60)}`));
  const disguises = [
    (text) => text,
    (text) => narrow.edit(text, 5),
    (text) => narrow.reorder(narrow.edit(text, 3)),
  ];
  const submissions = Array.from({ length: 30 }, (_, i) => ({
    name: `new${i}`,
    text: `${narrow.prose(60)} ${disguises[i % 3](parts[5 * i])} ${narrow.prose(45)}`,
  }));
  const expected = passagesOf(await checkDocuments({ submissions, sources }, { amongSubmissions: true }));
  expect(new Set(expected.map(({ kind }) => kind)).size).toBe(3);
  const report = await checkAgainst(await archiveOf(sources), submissions);
  expect(passagesOf(report)).toEqual(expected);
  expect(await checkAgainst(await archiveOf(sources, {}), submissions)).toEqual(report);
});

test('the report holds matched excerpts only, at their true offsets, and can be scored again', async () => {
  const [before, first, between, second, after] = [90, 60, 300, 75, 90].map(prose);
  const text = [before, first, between, second, after].join(' ');
  const marks = [{ flag: 'hidden-text', span: [0, 0], detail: 'private remark' }];
  const report = await checked(
    [
      { name: 'old', text, marks, collection: 'c', submittedAt: '2020-01-02' },
      { name: 'unrelated', text: prose(99) },
    ],
    {
      new: `${prose(45)} It says: “${first}” ${prose(90)} ${reorder(edit(second, 8))}`,
      peer: `${prose(60)} ${second}`,
    },
  );
  expect(report.documents.map(({ name }) => name)).toEqual(['old', 'new', 'peer']);
  const old = named(report, 'old');
  expect(old).toMatchObject({
    role: 'archived',
    submittedAt: '2020-01-02',
    countableWords: 615,
    archived: { id: 1, collection: 'c' },
  });
  expect(old.text.replace(/\s+/g, ' ').trim().replaceAll('.', '')).toBe(
    `${first} ${second}`.replaceAll('.', ''),
  );
  for (const span of old.archived.excerpts) expect(old.text.slice(...span)).toBe(text.slice(...span));
  expect(JSON.stringify(report)).not.toContain('private remark');
  expect(report.pairs.map(({ a, b }) => [a, b].sort().join()).sort()).toEqual(['0,1', '0,2', '1,2']);

  const rescore = rescorer(await parseReport(JSON.parse(JSON.stringify(report))));
  expect(rescore({})).toEqual(report);
  expect(named(rescore({ quotation: false }), 'new').matchedWords).toBe(
    named(report, 'new').matchedWords + 60,
  );
});

test('a submission that is in the archive gets the result it would have without that copy', async () => {
  const copied = prose(45);
  const mine = { name: 'mine', text: `${prose(90)} ${edit(copied, 6)}` };
  const others = documentsOf(numbered(5, (i) => `${prose(90)} ${i === 2 ? copied : ''}`));
  const [without, within] = await Promise.all([archiveOf(others), archiveOf([...others, mine])]);
  const copies = [{ id: 6, date: expect.any(String) }];
  expect(await search(within, [mine])).toEqual({ ...(await search(without, [mine])), size: 6, copies });
  const report = await checkAgainst(within, [mine]);
  expect([named(report, 'mine').isInArchive, report.pairs.length]).toEqual([true, 1]);
  expect(named(await checkAgainst(within, [{ ...mine, name: 'theirs' }]), 'theirs').score).toBe(1);
});

test("the author's own earlier work is labelled and not scored, and hides nothing else", async () => {
  const [own, taken] = [prose(150), prose(60)];
  const report = await checked(
    [
      { name: 'draft', author: 'Ann', authorId: 's17', text: `${own} ${taken}` },
      { name: 'other', author: 'Bo', text: `${prose(90)} ${taken}` },
    ],
    [{ name: 'final', author: 'Ann Lee', authorId: 's17', text: `${own} ${taken}` }],
  );
  expect(passagesOf(report).map(({ from, restsOn }) => [from, restsOn])).toEqual([
    ['draft', 'own'],
    ['other', undefined],
  ]);
  expect(named(report, 'final').matchedWords).toBe(60);
  expect(named(rescorer(report)({ own: false }), 'final').score).toBe(1);
});

test.each([
  ['a bare name', {}, {}],
  ['two lasting ids', { authorId: '1' }, { authorId: '2' }],
  ['one id that does not last', ...Array(2).fill({ authorId: 'moodle:4', authorIdScope: 'assignment' })],
  ['an id on one side only', {}, { authorId: 'Ann' }],
])('earlier work under the same name counts, and says so: %s', async (_, earlier, present) => {
  const text = prose(150);
  const report = await checked(
    [{ name: 'draft', author: 'Ann', text, ...earlier }],
    [{ name: 'final', author: 'ANN', text, ...present }],
  );
  expect([named(report, 'final').score, report.pairs[0].hasSameAuthorName]).toEqual([1, true]);
});

test('a quotation in archived work excuses nobody else', async () => {
  const passage = prose(45);
  const report = await checked(
    { old: `${prose(90)} It says: “${passage}”` },
    { new: `${passage} ${prose(135)}` },
  );
  expect(named(report, 'new').score).toBe(0.25);
});

test.each([4, 12, 60])('a stretch that %i archived authors have as their own prose counts', async (count) => {
  const passage = prose(45);
  const archived = numbered(count, () => `${prose(60)} ${passage} ${prose(60)}`);
  const report = await checked(archived, { new: `${prose(135)} ${passage}` });
  expect([named(report, 'new').score, report.sharedPassages[0].kind]).toEqual([0.25, 'ring']);
  for (const { archived, text } of report.documents) if (archived) expect(passage).toContain(text.trim());
});

/** Each takes another part of it, and every other one quotes. */
const readersOf = (reading, count) =>
  numbered(count, (i) => {
    const part = reading
      .split(' ')
      .slice((5 * i) % 30, 90 - ((7 * i) % 30))
      .join(' ');
    return `${prose(90)} ${i % 2 ? `The article says, “${part}”` : part} ${prose(60)}`;
  });

test.each([8, 60])(
  'a reading that %i archived authors use is left out, unless a source has it',
  async (count) => {
    const reading = prose(90);
    const passage = reading.split(' ').slice(15, 60).join(' ');
    const archive = await archiveOf(readersOf(reading, count));
    const submissions = [{ name: 'new', text: `${prose(135)} ${passage}` }];
    const report = await checkAgainst(archive, submissions);
    expect([named(report, 'new').score, named(report, 'new').sharedScore > 0.2]).toEqual([0, true]);
    const sources = [{ name: 'book', text: reading }];
    expect(named(await checkAgainst(archive, submissions, { sources }), 'new').score).toBe(0.25);
  },
);

test('a pledge that the archive has year after year is a form, even for one essay', async () => {
  const pledge =
    'I declare that this essay is my own work, and that I have acknowledged every source as the regulations on academic integrity and fair conduct require of each student.';
  const report = await checked(
    numbered(30, () => `${pledge}\n\n${prose(90)}`),
    { new: `${pledge}\n\n${prose(90)}` },
  );
  expect([named(report, 'new').score, report.sharedPassages[0].kind]).toEqual([0, 'form']);
});

test('a rewording of an archived reading is listed, and counts once that mask is off', async () => {
  const reading = prose(90);
  const reworded = reading.replace(/(\w+ \w+ \w+ \w+ )\w+/g, (_, kept) => kept + prose(1).slice(0, -1));
  const report = await checked(readersOf(reading, 8), { new: `${prose(135)} ${reworded}` });
  expect(named(report, 'new')).toMatchObject({ score: 0, sharedScore: 0 });
  expect(passagesOf(report).every(({ excuses }) => excuses.a.includes('shared'))).toBe(true);
  expect(named(rescorer(report)({ shared: false }), 'new').score).toBeGreaterThan(0.25);
});

test("an author's archived and present work are not two of many authors", async () => {
  const passage = prose(14);
  const by = (author, name = author) => ({ name, author, text: `${prose(135)} ${passage}` });
  const report = await checked(
    ['A', 'B', 'C', 'D'].map((author) => by(author)),
    [by('A', 'new')],
  );
  expect(named(report, 'new').matchedWords).toBe(14);
});

test('an essay that is handed in year after year counts, and forms a group', async () => {
  const essay = prose(300);
  const report = await checked(
    numbered(40, () => edit(essay, 30)),
    { new: edit(essay, 30) },
  );
  expect(named(report, 'new').score).toBeGreaterThan(0.9);
  expect(report.groups).toHaveLength(1);
});

test('a template counts in no archived work', async () => {
  const handout = prose(150);
  const templates = [{ name: 'handout', text: handout }];
  const report = await checked(
    { old: `${handout} ${prose(90)}` },
    { new: `${handout} ${prose(90)}` },
    { templates },
  );
  expect(report.documents).toMatchObject([{ name: 'new', score: 0 }]);
});

test.each([2_000, 300_000, 4_000_000])(
  'adding %i bytes at a time keeps runs few, and rebuilds little',
  (bytes) => {
    const [fullRun, total] = [20_000_000, 100_000_000];
    const runs = [];
    let [built, most] = [0, 0];
    for (let added = 0; added < total; added += bytes) {
      const merged = runs.splice(runs.length - runsToMerge(runs, bytes, fullRun).length);
      runs.push({ bytes: merged.reduce((sum, run) => sum + run.bytes, bytes) });
      built += runs.at(-1).bytes;
      most = Math.max(most, runs.length);
    }
    expect(Math.max(...runs.map((run) => run.bytes))).toBeLessThanOrEqual(fullRun + bytes);
    expect(built / total).toBeLessThan(7);
    expect(most).toBeLessThan(40);
  },
);

test('phrases that many have are shared, though each is too short to nominate anyone', async () => {
  const phrases = Array.from({ length: 8 }, () => prose(10));
  const patchwork = `${prose(90)} ${phrases.join(' ')}`;
  const holders = numbered(48, (i) => `${prose(60)} ${phrases[i % 8]} ${prose(60)}`);
  const report = await checked(
    { ...holders, reader: `${phrases.join(' ')} ${prose(90)}` },
    { new: patchwork },
  );
  expect(named(report, 'new').score).toBe(0);
  expect(named(report, 'new').sharedScore).toBeGreaterThan(0.4);
});

test('theses are loaded as witnesses only where essays are too few', async () => {
  const [phrase, passage] = [prose(7), prose(45)];
  const holding = (words) => (i) => ({ name: `${words}-${i}`, text: `${prose(words)} ${phrase}` });
  const archive = await archiveOf([
    { name: 'source', text: passage },
    ...[1, 2, 3].map(holding(60)),
    ...[1, 2, 3].map(holding(6000)),
  ]);
  const { documents } = await search(archive, [{ name: 'new', text: `${passage} ${phrase}` }]);
  expect(documents.map(({ name }) => name)).toEqual(['source', '60-1', '60-2', '60-3', '6000-3']);
});

test('finds a rewrite that keeps only single words', async () => {
  const { prose, rewrite } = writer(28);
  const sources = documentsOf(numbered(40, () => prose(300)));
  const submissions = documentsOf({ copy: rewrite(sources[7].text) });
  const found = passagesOf(await checked(sources, submissions));
  expect(found).toMatchObject([{ from: 's7', evidence: { by: 'word order' } }]);
  expect(found).toEqual(passagesOf(await checkDocuments({ submissions, sources })));
});

test.each([
  [
    'with line numbers and a wrong glyph',
    (text) => [text.replace(/(\S+ ){9}/g, '$&7 ').replace('t', 'Ɵ'), { text }],
    true,
  ],
  [
    'without its picture',
    (text, more) => [
      text,
      {
        text: `${text} ${more}`,
        marks: [{ flag: 'recognised-text', span: [text.length, text.length + more.length + 1] }],
      },
    ],
    true,
  ],
  [
    'as its LaTeX source',
    (text) => [
      `\\relax ${text}`,
      { text, sha256: createHash('sha256').update(`\\relax ${text}`).digest('hex') },
    ],
    true,
  ],
  ['from another place', (text) => [`7 ${text}`, { text, origin: '/next-year/essay.pdf' }], false],
  ['and then reworded', (text) => [text, { text: edit(text, 20) }], false],
])('a file that an earlier version archived %s', async (_, readings, isItself) => {
  const [before, now] = readings(prose(200), prose(150));
  const file = { name: 'essay.pdf', origin: '/class/essay.pdf' };
  const { documents } = await checked(
    [{ ...file, text: before }],
    [{ ...file, sha256: 'ab'.repeat(32), ...now }],
  );
  const { isInArchive = false, score } = documents.find(({ role }) => role === 'submission');
  expect([isInArchive, score === 0]).toEqual([isItself, isItself]);
});

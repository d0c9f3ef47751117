import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checked, numbered, writer } from '../../test/prose.ts';
import { folded } from '../document/search.ts';
import { english } from '../messages/translator.ts';
import { withExcerptsOnly } from '../report/excerpts.ts';
import { placeFinder } from './blocks.ts';
import { headingsAmong } from './headings.ts';
import {
  chaptersOf,
  documentView,
  Findings,
  heatPagesOf,
  longestPassagesOf,
  Reading,
  TextSearch,
} from './index.ts';

const { prose } = writer(31);
const found = (phrase, text) => new TextSearch(phrase).spansIn(text).map((span) => text.slice(...span));

test.each([
  ['فاطمه', 'قالت فَاطِمَـة لهم', ['فَاطِمَـة']],
  ['الاسلام', 'دين الإسلام و اﻻسلام', ['الإسلام', 'اﻻسلام']],
  ['dong bang', 'Ở ĐỒNG\nbằng', ['ĐỒNG\nbằng']],
  ['sông', 'Sông'.normalize('NFD'), ['Sông'.normalize('NFD')]],
  ['office water', 'the oﬃce, wа\u200bter', ['oﬃce, wа\u200bter']],
  ['(a+', 'b a', ['a']],
  ['*', 'a * b', []],
])('a search for %j in %j', (phrase, text, expected) => expect(found(phrase, text)).toEqual(expected));

test('a search finds a word just where the folded text holds it', () => {
  const word = (most) =>
    fc.string({ unit: fc.constantFrom(...'aẦđDاأةهىي\u064e\u0301'), minLength: 1, maxLength: most });
  fc.assert(
    fc.property(word(3), word(8), (phrase, text) => {
      fc.pre(folded(phrase) !== '');
      expect(found(phrase, text).map(folded)).toEqual(
        folded(text).match(new RegExp(folded(phrase), 'g')) ?? [],
      );
    }),
  );
});

test('headings are told from contents, captions and lists', () => {
  const body = () => prose(40);
  const paragraphs = [
    ...['Contents', 'Chapter 1 Rivers ..... 2', '1.1 The old dam 3', 'Abstract', body()],
    ...['Chapter 1', 'Rivers', body(), 'Figure 2: A dam', body(), 'Oak', 'Ash', 'Elm', 'Fir', body()],
    ...[
      `1.1 The old dam\n${body()}`,
      'He said no.',
      body(),
      'الفصل الثاني: السدود',
      body(),
      'Chương 3. Kết luận',
      body(),
    ],
  ];
  const text = paragraphs.join('\n\n');
  const spans = [...text.matchAll(/.+(?:\n.+)?/g)].map(({ 0: { length }, index }) => [index, index + length]);
  expect(headingsAmong(text, spans).map((span) => text.slice(...span))).toEqual([
    'Abstract',
    'Chapter 1\n\nRivers',
    '1.1 The old dam',
    'الفصل الثاني: السدود',
    'Chương 3. Kết luận',
  ]);
});

test("a thesis's chapters add up to its score, and its passages come longest first", async () => {
  const copied = [60, 150, 90, 120].map(prose);
  const thesis = copied.map((text, i) => `Chapter ${i + 1}\n\n${prose(200)}\n\n${text}`).join('\n\n');
  const { report, document } = await checked({ thesis }, { sources: numbered(4, (i) => copied[i]) });
  const findings = new Findings(new Reading(report));
  const view = documentView(findings, document('thesis').id);
  expect(
    chaptersOf(findings, view).map(({ title, matchedWords, place }) => [title, matchedWords, place]),
  ).toEqual([
    ['Chapter 1', 60, 'lines 1–5'],
    ['Chapter 2', 150, 'lines 7–11'],
    ['Chapter 3', 90, 'lines 13–17'],
    ['Chapter 4', 120, 'lines 19–23'],
  ]);
  expect(longestPassagesOf(findings, view).map(({ words, places }) => [words, ...places()])).toEqual([
    [150, 'line 11', 'line 1'],
    [120, 'line 23', 'line 1'],
    [90, 'line 17', 'line 1'],
    [60, 'line 5', 'line 1'],
  ]);
});

test('an archived excerpt has the lines of the whole text', async () => {
  const [first, second] = [prose(60), prose(60)];
  const book = [prose(90), prose(90), first, prose(200), prose(200), second].join('\n\n\n');
  const { report, document } = await checked(
    { essay: `${second} ${prose(300)} ${first}` },
    { sources: { book } },
  );
  const whole = document('book');
  const documents = report.documents.map((each) =>
    each === whole ? { ...each, archived: { id: 1 } } : each,
  );
  const excerpts = withExcerptsOnly({ ...report, documents }).documents[whole.id];
  const places = report.pairs[0].passages.map(({ b }) => placeFinder(excerpts, english)(b));
  expect(places.sort()).toEqual(['line 16', 'line 7']);
});

test('no page of the heat map cuts a group, however long', async () => {
  const rings = [10, 10, 10, 30].map((size, ring) => [size, prose(100 + 10 * ring)]);
  const texts = rings.flatMap(([size, text]) => Array(size).fill(text)).concat([prose(80), prose(80)]);
  const { report } = await checked(numbered(texts.length, (i) => texts[i]));
  const pages = heatPagesOf(new Findings(new Reading(report)), 24);
  expect(report.groups).toHaveLength(4);
  for (const group of report.groups)
    expect(pages.filter((page) => page.some((id) => group.includes(id)))).toHaveLength(1);
  expect(pages.flat().sort()).toEqual([...texts.keys()].sort());
});

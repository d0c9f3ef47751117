import { expect, test } from 'vitest';
import { reportByMeaning, SENTENCES } from '../../test/by-meaning.ts';
import { scoreAnew } from '../scoring/rescore.ts';
import {
  chiefKind,
  describeShares,
  describeSwitches,
  documentsCsv,
  documentView,
  Findings,
  groundsOf,
  leadView,
  pairRows,
  pairsCsv,
  pairView,
  Reading,
  SIDES,
  sharesOf,
  switchesIn,
  Verdicts,
  whyNoMeaning,
} from './index.ts';

const report = await reportByMeaning();
const under = (switches = {}, given = report) => new Findings(new Reading(given), switches);
const [dam, rewrite, arabic] = ['dam', 'rewrite', 'arabic'].map((name) =>
  report.documents.findIndex((document) => document.name === `${name}.txt`),
);
const textOf = (block) => block?.segments.map(({ text }) => text).join('');
const rowsOf = (findings, x, y, context = 'none') =>
  pairRows(findings, pairView(findings, findings.pairOf(x, y)), context).filter(({ paint }) => paint);

test('a cover is a row, in each side’s own direction, and a sentence with no twin stands alone', () => {
  const rows = rowsOf(under(), arabic, dam);
  const [left, right] = [SENTENCES['arabic.txt'], SENTENCES['dam.txt']];
  expect(rows.map(({ type, paint }) => [type, textOf(paint('a')), textOf(paint('b'))])).toEqual([
    ['sentences', left[0], right[0]],
    ['sentences', left[1], right[1]],
    ['between', undefined, right[2]],
    ['sentences', left[2], right[3]],
    ['sentences', left[3], right[4]],
  ]);
  expect(SIDES.map((side) => rows[0].paint(side).direction)).toEqual(['rtl', 'ltr']);
  const segments = rows.flatMap(({ paint }) => SIDES.flatMap((side) => paint(side)?.segments ?? []));
  expect(segments.filter(({ isChanged }) => isChanged)).toEqual([]);
  expect(segments.filter(({ isByMeaning }) => isByMeaning)).toHaveLength(8);
});

test('the whole texts of a restructured pair hold each sentence once', () => {
  const rows = rowsOf(under(), dam, rewrite, 'whole');
  for (const [side, name] of [
    ['b', 'dam.txt'],
    ['a', 'rewrite.txt'],
  ])
    expect(rows.flatMap(({ paint }) => textOf(paint(side)) ?? []).sort()).toEqual(SENTENCES[name].toSorted());
  expect(rows.filter(({ isMoved }) => isMoved)).toHaveLength(1);
});

test('a breakdown gives as many words by meaning as the score, though a passage lies over shared wording', () => {
  const over = structuredClone(report);
  const [pasted] = under().pairOf(dam, rewrite).passages;
  const [translated] = over.pairs.find(({ a }) => a === arabic).passages;
  translated.covers[3][3] = translated.b[1] = pasted.b[1];
  const findings = under({}, scoreAnew(over).report);
  for (const id of [dam, rewrite, arabic]) {
    const { breakdown, document } = documentView(findings, id);
    const sum = (parts) => parts.reduce((total, { words }) => total + words, 0);
    expect(sum(breakdown.filter(({ isByMeaning }) => isByMeaning))).toBe(document.wordsByMeaning);
    expect(sum(breakdown.filter(({ standing }) => standing === 'matched'))).toBe(document.matchedWords);
  }
});

test('the switch takes meaning out of scores, kinds and colours, and says so', () => {
  const [on, off] = [under(), under({ meaning: false })];
  const score = (findings, id) => describeShares(sharesOf(findings.report.documents[id]));
  expect([score(on, rewrite), score(on, arabic)]).toEqual(['90% (56% by meaning)', '100% (all by meaning)']);
  expect([score(off, rewrite), score(off, arabic)]).toEqual(['34%', '0%']);
  expect([on, off].map((each) => chiefKind(each.pairOf(dam, rewrite)))).toEqual(['paraphrased', 'verbatim']);
  expect(documentView(off, arabic).highlights).toEqual([]);
  expect(pairView(off, off.pairOf(arabic, dam)).passages[0].weight).toMatch(
    /not counted: matches by meaning/,
  );
  expect(describeSwitches(on)).toMatch(/Counted: matches by meaning\./);
  expect(describeSwitches(off)).toMatch(/Left out of the score: .*, matches by meaning\.$/);
  expect(switchesIn(under({}, { ...report, pairs: [] })).map(({ kind }) => kind)).not.toContain('meaning');
});

test('nothing in a lead is counted or coloured, though its documents are a pair', () => {
  const findings = under();
  const [heading, row] = pairRows(findings, leadView(findings, report.leads[1]), 'none');
  expect(heading.passage).toMatchObject({ words: 0, weight: 'not counted: only a lead' });
  expect(row.paint('a').segments).toEqual([expect.objectContaining({ text: SENTENCES['dam.txt'][2] })]);
  expect(row.paint('a').segments[0].standing).toBeUndefined();
});

test.each([
  [
    {},
    /12 pairs of sentences say the same\. 9 of them.* is 84\..*against 38 other.*more than 6 .*match\. A lang/,
  ],
  [{ others: 0, nextBest: undefined }, /no unrelated document to weigh it against/],
  [{ others: 2, nextBest: undefined }, /no unrelated document to weigh it against/],
  [{ others: 3, nextBest: -4 }, /more than 0 .* So few show little/],
  [{ inOrder: 0 }, /None of them come in runs/],
])('the grounds claim no more than is known with %o', (change, pattern) => {
  const likeness = { sentences: 12, inOrder: 9, strength: 84.2, nextBest: 5.2, others: 38, ...change };
  expect(groundsOf({ passages: [{ evidence: { likeness } }] }).join(' ')).toMatch(pattern);
});

test('one line says why meaning was not compared', () => {
  const why = (meaning, isHosted) => whyNoMeaning({ settings: { meaning } }, isHosted);
  expect(why(undefined)).toBe('Meaning was not compared.');
  expect(why({ leftOut: 'on-request' })).toMatch(/left out on request/);
  expect(why({ leftOut: 'no-model' })).toMatch(/, run: dittograph model install$/);
  expect(why({ leftOut: 'no-model' }, true)).toMatch(/operator runs: dittograph model install$/);
  expect(why({ model: 'any' })).toBeUndefined();
});

test('CSV has the shares by meaning, which are empty where it was not compared', () => {
  const lines = (csv, findings) => [...csv(findings, new Verdicts([]))].join('');
  expect(lines(documentsCsv, under())).toMatch(/^rewrite\.txt,.*,0\.5\d+,45,\d*,,,\w*\r$/m);
  expect(lines(documentsCsv, under())).toMatch(/^ferry\.txt,.*,0,0,,,,\w*\r$/m);
  expect(lines(pairsCsv, under())).toMatch(/^arabic\.txt,.*,translated,.*,1,\d+,0\.\d+,\d+,\d*,,\w*\r$/m);
  const without = under({}, { ...report, settings: { ...report.settings, meaning: undefined } });
  expect(lines(documentsCsv, without)).toMatch(/^ferry\.txt,.*,,,,,\w*\r$/m);
});

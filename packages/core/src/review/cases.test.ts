import { expect, test } from 'vitest';
import { checked, numbered, writer } from '../../test/prose.ts';
import { isSealed } from '../report/csv.ts';
import { carryVerdicts } from './carry-verdicts.ts';
import { revisedCase, verdictOnCase, verdictOnDocument } from './case-verdicts.ts';
import { caseTally } from './case-wording.ts';
import { Cases } from './cases.ts';
import { Findings } from './findings.ts';
import { Reading } from './reading.ts';
import { documentsCsv, pairsCsv } from './tables.ts';
import { Verdicts } from './verdicts.ts';

const { prose } = writer(17);
const own = (...parts) => [prose(150), ...parts.flatMap((part) => [part, prose(60)])].join('\n\n');
const quotations = [1, 2, 3].map(() => `“${prose(30)}”`);
const honest = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`honest${i}`, prose(200)]));

async function reviewed(texts, { switches, ...options } = {}) {
  const { report, document } = await checked(texts, options);
  const findings = new Findings(new Reading(report), switches);
  const { all } = Cases.of(findings);
  const members = all.map((each) => each.members.map(({ id }) => report.documents[id].name).sort());
  return { report, findings, all, members, id: (name) => document(name).id };
}

const decided = (verdicts, subject, change) => verdicts.with(...revisedCase(subject, verdicts, change, 0));
const aside = (subject) => new Verdicts().settingAside([subject], { reason: 'own-work', note: '' }, 0);

test('a ring of twelve is one case, beside each other copy', async () => {
  const [ring, copy] = [prose(300), prose(120)];
  const texts = { ...numbered(12, () => ring), x: own(copy), y: own(copy), ...honest(20) };
  const { members, findings, all } = await reviewed(texts);
  expect(members).toEqual([Object.keys(numbered(12, String)).sort(), ['x', 'y']]);
  const verdicts = decided(new Verdicts(), all[0], { decision: 'confirmed' });
  expect(caseTally(findings, verdicts)).toBe('2 cases, 1 undecided.');
  for (const { id } of all[0].members)
    expect(verdictOnDocument(findings, verdicts, id).decision).toBe('confirmed');
});

test('a sentence in common, or a quotation, puts nobody in a case', async () => {
  const [copy, sentence] = [prose(150), prose(25)];
  const { members, report, id } = await reviewed({
    x: own(copy, sentence, ...quotations),
    y: own(copy),
    sentence: own(sentence),
    quoter: own(...quotations),
  });
  expect(report.documents[id('sentence')].matchedWords).toBeGreaterThan(0);
  expect(members).toEqual([['x', 'y']]);
});

test('two who take from one source are two cases, and a class that leans on a reading is none', async () => {
  const reading = prose(90);
  const two = await reviewed({ x: own(reading), y: own(reading) }, { sources: { reading } });
  expect(two.members.sort()).toEqual([['x'], ['y']]);
  const sentences = prose(180).split(/(?<=\.) /);
  const leaning = numbered(18, (i) => {
    const [start, isQuoted] = [(5 * i) % 9, i % 3 === 0];
    const part = sentences.slice(start, start + (isQuoted ? 2 : 3)).join(' ');
    return own(isQuoted ? `“${part}”` : part);
  });
  expect((await reviewed(leaning)).members).toEqual([]);
});

test('a passage within the text of a ring makes no second case', async () => {
  const [ring, piece] = [prose(300), prose(60)];
  const texts = { ...numbered(4, () => `${ring} ${piece}`), taker: own(piece), ...honest(20) };
  const { all } = await reviewed(texts);
  expect(all.filter(({ pairs }) => pairs.length === 0)).toEqual([]);
});

test('one student does not join two rings', async () => {
  const [first, second] = [prose(200), prose(200)];
  const texts = { a: first, b: first, both: `${first}\n\n${second}`, c: second, d: second, ...honest(10) };
  expect((await reviewed(texts)).members.sort()).toEqual([
    ['a', 'b', 'both'],
    ['both', 'c', 'd'],
  ]);
});

test("a case's verdict leaves a pair's own, until it is told to overrule it", async () => {
  const text = prose(200);
  const [subject] = (await reviewed({ a: text, b: text, c: text, ...honest(10) })).all;
  const [pair] = subject.pairs;
  let verdicts = new Verdicts([new Verdicts().revised(pair, { decision: 'dismissed', note: 'Twins' }, 0)]);
  verdicts = decided(verdicts, subject, { decision: 'confirmed', note: 'Heard' });
  expect(subject.pairs.map((each) => verdicts.on(each))).toMatchObject([
    { decision: 'dismissed', note: 'Twins' },
    ...Array(2).fill({ decision: 'confirmed', note: 'Heard' }),
  ]);
  expect(verdictOnCase(subject, verdicts).own).toEqual([verdicts.on(pair)]);
  verdicts = decided(verdicts, subject, { decision: 'confirmed', overrules: true });
  expect(verdicts.on(pair)).toMatchObject({ decision: 'confirmed', note: 'Twins' });
});

test("of two cases with one pair, neither's verdict reaches the other", async () => {
  const { all, findings } = await reviewed(
    { x: own(...quotations), y: own(...quotations) },
    { switches: { quotation: false } },
  );
  expect(all.map(({ pairs }) => pairs.length)).toEqual([1, 1]);
  // Nothing is recorded on the pair, so a switch that reorders the cases moves no verdict.
  expect(all.map(({ subjects }) => subjects)).toEqual(all.map(({ members }) => [{ a: members[0].id }]));
  const standing = (verdicts) =>
    all.flatMap((each) => [
      verdictOnCase(each, verdicts).decision,
      verdictOnDocument(findings, verdicts, each.members[0].id).decision,
    ]);
  const first = decided(new Verdicts(), all[0], { decision: 'confirmed' });
  expect(standing(first)).toEqual(['confirmed', 'confirmed', 'undecided', 'undecided']);
  const second = decided(first, all[1], { decision: 'dismissed' });
  expect(standing(second)).toEqual(['confirmed', 'confirmed', 'dismissed', 'dismissed']);
});

test('one whom a confirmed case did not reach is not confirmed once their pair leaves it', async () => {
  const pieces = [prose(30), prose(30), prose(30)];
  const classes = [
    { taker: own(...pieces), bystander: own(pieces[0]), b: own(pieces[1]), c: own(pieces[2]) },
    { taker: own(...quotations.map((text) => text.slice(1, -1))), bystander: own(...quotations) },
  ];
  for (const texts of classes) {
    const { report, findings, all, members, id } = await reviewed(texts);
    expect(members).toEqual([['taker']]);
    const verdicts = decided(new Verdicts(), all[0], { decision: 'confirmed' });
    const setAside = aside({ a: id('taker'), b: id('bystander') });
    const changed = [{ setAside }, { minWords: 100 }].map((each) => new Findings(new Reading(report), each));
    for (const each of [findings, ...changed])
      expect(
        ['taker', 'bystander'].map((name) => verdictOnDocument(each, verdicts, id(name)).decision),
      ).toEqual(['confirmed', 'undecided']);
  }
});

test("a note on one pair neither lets a case's verdict reach a bystander, nor keeps the next from that pair", async () => {
  const pieces = [prose(30), prose(30), prose(30)];
  const texts = { taker: own(...pieces), bystander: own(pieces[0]), b: own(pieces[1]), c: own(pieces[2]) };
  const { findings, all, id } = await reviewed(texts);
  const pair = { a: id('taker'), b: id('bystander') };
  const noted = (verdicts) => verdicts.with(verdicts.revised(pair, { note: 'A stock phrase' }, 0));
  const confirmed = (verdicts) => decided(verdicts, all[0], { decision: 'confirmed', note: 'Patchwork' });
  for (const verdicts of [noted(confirmed(new Verdicts())), confirmed(noted(new Verdicts()))]) {
    expect(verdictOnDocument(findings, verdicts, id('bystander')).decision).toBe('undecided');
    expect(verdictOnCase(all[0], verdicts)).toMatchObject({ decision: 'confirmed', note: 'Patchwork' });
    const dismissed = decided(verdicts, all[0], { decision: 'dismissed' });
    expect(dismissed.on(pair)).toMatchObject({ decision: 'dismissed', note: 'A stock phrase' });
  }
});

test('a case whose pairs were all decided one by one still takes a note', async () => {
  const text = prose(200);
  const [subject] = (await reviewed({ a: text, b: text, c: text, ...honest(10) })).all;
  const none = new Verdicts();
  let verdicts = none.with(...subject.pairs.map((pair) => none.revised(pair, { decision: 'confirmed' }, 0)));
  for (const note of ['Heard', 'Heard twice', '']) {
    verdicts = decided(verdicts, subject, { note });
    expect(verdictOnCase(subject, verdicts)).toMatchObject({ decision: 'confirmed', note });
  }
});

test('a verdict on a case that only a switch made stays with its member once the switch is back', async () => {
  const { report, findings, all } = await reviewed({ a: own(...quotations), b: own(...quotations) });
  expect(all).toEqual([]);
  const [subject] = Cases.of(new Findings(new Reading(report), { quotation: false })).all;
  const verdicts = decided(new Verdicts(), subject, { decision: 'confirmed' });
  const standing = [subject.members[0].id, ...subject.others].map((id) =>
    verdictOnDocument(findings, verdicts, id),
  );
  expect(standing.map(({ decision }) => decision)).toEqual(['confirmed', 'undecided']);
});

test('a late member leaves a decided case open, and what was set aside is carried along', async () => {
  const [text, copy] = [prose(200), prose(100)];
  const texts = { b: text, c: text, x: own(copy), y: own(copy), ...honest(10) };
  const [before, after] = [await reviewed(texts), await reviewed({ ...texts, a: text })];
  const verdicts = decided(new Verdicts(), before.all[0], { decision: 'confirmed' }).with(
    ...aside({ a: before.id('x'), b: before.id('y') }),
  );
  const carried = new Verdicts(carryVerdicts(verdicts.inReport(before.report), after.report).kept);
  const findings = new Findings(new Reading(carried.inReport(after.report)));
  const { all } = Cases.of(findings);
  expect(all.map((each) => verdictOnCase(each, carried))).toMatchObject([
    { decision: 'undecided', counts: { confirmed: 1, undecided: 2 } },
  ]);
  expect(findings.report.documents[after.id('x')].score).toBe(0);
});

test('scores follow a source or a passage that is set aside, and come back with it', async () => {
  const [first, second, third] = [prose(90), prose(60), prose(45)];
  const sources = { book: own(first, second), paper: third };
  const { report, id } = await reviewed({ x: own(first, second, third) }, { sources });
  const words = (setAside) =>
    new Findings(new Reading(report), { setAside }).report.documents[id('x')].matchedWords;
  const { a, b, passages } = report.pairs.find((pair) => pair.b === id('book'));
  const [entry] = aside({ a: id('book') });
  expect(words([])).toBe(195);
  expect(words([entry])).toBe(45);
  expect(words(aside({ a, b, spans: [passages[0].a, passages[0].b] }))).toBe(105);
  expect(words([{ ...entry, reason: null }])).toBe(195);
});

test('any change of one character, or of the rows, breaks the seal of a table', async () => {
  const text = prose(90);
  const { findings } = await reviewed({ a: text, 'b, "c"\n': text, c: text });
  for (const csv of [documentsCsv, pairsCsv]) {
    const [heading, ...rows] = csv(findings, new Verdicts());
    expect(isSealed(heading, rows)).toBe(true);
    const changed = rows.flatMap((row, i) => [
      rows.toSpliced(i, 1),
      ...[...row].map((_, at) => rows.with(i, `${row.slice(0, at)}#${row.slice(at + 1)}`)),
    ]);
    expect([...changed, rows.toReversed()].filter((each) => isSealed(heading, each))).toEqual([]);
  }
});

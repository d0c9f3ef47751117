import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentsOf, numbered, writer } from '../../test/prose.ts';
import { checkedByMeaning, paraphrase, toyHost, toyModel, translate } from '../../test/toy-model.ts';
import {
  analyzeDocuments,
  compareDocuments,
  embedDocuments,
  panXmlFiles,
  parseReport,
  rescorer,
} from '../index.ts';

const { prose } = writer(14);
const sentencesOf = (text) => text.match(/[^.]+\./g).map((sentence) => sentence.trim());
const classmates = numbered(20, () => prose(150));
const source = prose(150);

test('a rewrite and a translation are found sentence by sentence, and nobody else is scored', async () => {
  const other = prose(150);
  const { report, document, namesOf } = await checkedByMeaning({
    ...classmates,
    source,
    other,
    rewritten: paraphrase(source),
    translated: translate(other),
  });
  expect(
    report.pairs.map((pair) => [...namesOf(pair), ...pair.passages.map(({ kind }) => kind)]).sort(),
  ).toEqual([
    ['other', 'translated', 'translated'],
    ['rewritten', 'source', 'paraphrased'],
  ]);
  expect(document('rewritten')).toMatchObject({ score: 1, matchedWords: 150, wordsByMeaning: 150 });
  const [{ covers, evidence }] = report.pairs[0].passages;
  expect(covers).toHaveLength(10);
  expect(evidence.likeness).toMatchObject({ sentences: 10, inOrder: 10, others: 22 });
  expect(evidence.likeness.strength).toBeGreaterThan(3 * evidence.likeness.nextBest);
  expect(report.leads).toEqual([]);
  expect(report.settings.meaning).toEqual({ model: 'toy' });
  expect(await parseReport(JSON.parse(JSON.stringify(report)))).toEqual(report);
  expect(rescorer(report)({ meaning: false }).documents.map(({ score }) => score)).toEqual(
    new Array(24).fill(0),
  );
});

test('without a model nothing is compared, and the report says so', async () => {
  const { report } = await checkedByMeaning({ source, rewritten: paraphrase(source) }, { host: {} });
  expect(report).toMatchObject({
    pairs: [],
    leads: undefined,
    settings: { meaning: { leftOut: 'no-model' } },
  });
});

test('of an essay with one rewritten paragraph, only that counts', async () => {
  const taken = paraphrase(sentencesOf(source).slice(4, 8).join(' '));
  const { document } = await checkedByMeaning({
    ...classmates,
    source,
    copy: `${prose(60)}\n\n${taken}\n\n${prose(60)}`,
  });
  expect([document('copy').matchedWords, document('source').matchedWords]).toEqual([60, 60]);
});

test('two sentences are a lead, which changes no score', async () => {
  const taken = paraphrase(sentencesOf(source).slice(4, 6).join(' '));
  const { report, namesOf } = await checkedByMeaning({
    ...classmates,
    source,
    copy: `${prose(60)} ${taken} ${prose(60)}`,
  });
  expect(report.pairs).toEqual([]);
  expect(report.leads.map(namesOf)).toEqual([['copy', 'source']]);
  expect(report.documents.every(({ score }) => score === 0)).toBe(true);
});

test('an essay in another order is found in a class on one subject, and nowhere else', async () => {
  const copy = paraphrase(sentencesOf(source).reverse().join(' '));
  const { report, score } = await checkedByMeaning({ ...classmates, source, copy });
  expect(score('copy')).toBe(1);
  expect(report.pairs[0].passages[0].evidence.likeness).toMatchObject({ sentences: 10, inOrder: 0 });
  expect((await checkedByMeaning({ source, copy })).score('copy')).toBe(0);
  const host = toyHost(toyModel('toy', false));
  expect((await checkedByMeaning({ ...classmates, source, copy }, { host })).score('copy')).toBe(0);
});

test('compare needs no class', async () => {
  const [a, b] = documentsOf({ source, copy: translate(source) });
  const { pairs } = await compareDocuments(a, b, {}, toyHost());
  expect(pairs).toMatchObject([{ a: 0, b: 1, passages: [{ kind: 'translated' }] }]);
  expect(pairs[0].passages[0].evidence.likeness).toMatchObject({ others: 0, nextBest: undefined });
});

test('pasted text stays a match by wording, in a ring too', async () => {
  const { report } = await checkedByMeaning({
    ...classmates,
    ...Object.fromEntries([...'abcde'].map((name) => [name, source])),
  });
  expect(new Set(report.pairs.flatMap(({ passages }) => passages.map(({ kind }) => kind)))).toEqual(
    new Set(['verbatim']),
  );
});

test('a half pasted and half rewritten copy is told apart, and is one detection for PAN', async () => {
  const sentences = sentencesOf(source);
  const copy = `${sentences.slice(0, 5).join(' ')} ${paraphrase(sentences.slice(5).join(' '))}`;
  const { report, document } = await checkedByMeaning({ copy }, { sources: { ...classmates, source } });
  expect(document('copy')).toMatchObject({ matchedWords: 150, wordsByMeaning: 75 });
  expect(
    panXmlFiles(report)
      .get('copy-source.xml')
      .match(/<feature/g),
  ).toHaveLength(1);
});

/** As independent writers would: each spells every word in a way of their own. */
const retold = (text, writerNumber) =>
  text.replace(
    /\b\w{6}k\b/g,
    (word) => `${'cehijqswy'[writerNumber % 9]}${'aou'[writerNumber % 3]}${writerNumber}${word}`,
  );

test('a ring of rewriters is found, but a whole class that retells one text gives only leads', async () => {
  const ring = Object.fromEntries([0, 1, 2, 3, 4].map((i) => [`r${i}`, retold(source, i)]));
  const { score } = await checkedByMeaning({ ...classmates, ...ring });
  expect(Object.keys(ring).map(score)).toEqual([1, 1, 1, 1, 1]);
  const { report } = await checkedByMeaning(numbered(12, (i) => retold(source, i)));
  expect(report.pairs).toEqual([]);
  expect(report.leads.length).toBeGreaterThan(0);
});

test('two who retell a template are no match', async () => {
  const texts = { ...classmates, one: retold(source, 1), two: retold(source, 2) };
  expect((await checkedByMeaning(texts)).score('one')).toBe(1);
  expect((await checkedByMeaning(texts, { template: source })).score('one')).toBe(0);
});

test('a translated quotation is found, and excused', async () => {
  const quoted = paraphrase(sentencesOf(source).slice(3, 7).join(' '));
  const essay = `${prose(90)} As Miller writes: “${quoted}” (Miller, 2019). ${prose(90)}`;
  const { report, document } = await checkedByMeaning({ essay }, { sources: { source } });
  expect(document('essay').score).toBeLessThan(0.03);
  expect(document('essay').uncountedWords.quotation).toBeGreaterThanOrEqual(45);
  expect(rescorer(report)({ quotation: false }).documents.at(-1).matchedWords).toBeGreaterThanOrEqual(45);
});

test('only those are paired who may be', async () => {
  const copy = paraphrase(source);
  const byOne = documentsOf({ source, copy }).map((document) => ({ ...document, author: 'An' }));
  expect((await checkedByMeaning(byOne)).report.pairs).toEqual([]);
  expect((await checkedByMeaning({ source, copy }, { sources: classmates })).report.pairs).toEqual([]);
  const sources = { source, s0: classmates.s0 };
  expect((await checkedByMeaning({ copy }, { sources, pairs: [['copy', 's0']] })).report.pairs).toEqual([]);
  expect((await checkedByMeaning({ copy }, { sources, pairs: [['copy', 'source']] })).score('copy')).toBe(1);
});

test('a copy is found across the parts of long works', async () => {
  const book = prose(3000);
  const taken = translate(sentencesOf(book).slice(40, 60).join(' '));
  const { document } = await checkedByMeaning({ book, thesis: `${prose(1200)} ${taken} ${prose(900)}` });
  expect(document('thesis').matchedWords).toBe(300);
});

test('current vectors spare the model, and others are made again', async () => {
  const documents = await embedDocuments(
    await analyzeDocuments(documentsOf({ source, copy: paraphrase(source) })),
    toyHost(),
  );
  const kept = documents.map(({ name, text, vectors }) => ({ name, text, vectors }));
  const askedFor = async (texts, model) => {
    const { score } = await checkedByMeaning(texts, { host: toyHost(model) });
    expect(score('copy')).toBe(1);
    return model.asked.length;
  };
  expect(await askedFor([...kept, { name: 'late', text: prose(45) }], toyModel())).toBe(3);
  expect(await askedFor(kept, toyModel('another'))).toBe(20);
  expect(await askedFor([kept[0], { ...kept[1], text: translate(source) }], toyModel())).toBe(10);
});

test('the report does not depend on the order of the input', async () => {
  const documents = documentsOf({ ...numbered(4, () => prose(90)), source, copy: paraphrase(source) });
  const { report } = await checkedByMeaning(documents);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(documents, { minLength: documents.length }), async (shuffled) => {
      expect((await checkedByMeaning(shuffled)).report).toEqual(report);
    }),
    { numRuns: 5 },
  );
});

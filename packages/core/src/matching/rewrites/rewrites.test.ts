import { expect, test } from 'vitest';
import { checked, numbered, writer } from '../../../test/prose.ts';
import { translate } from '../../../test/toy-model.ts';
import { compareDocuments } from '../../pipeline/check.ts';

const { prose, edit, rewrite } = writer(41);
const classmates = numbered(20, () => prose(240));
const sentencesOf = (text) => text.split(/(?<=\.) /);
const summary = (passages) => passages.map(({ kind, evidence, text }) => [kind, evidence.by, `${text}.`]);

const ORIGINAL = `My grandmother kept bees on a slope behind the chapel in Tirano. Every April she carried the
  smoker up the path, and I followed with a tin of sugar syrup. The hives were painted yellow, because she believed
  that bees remember colours. One summer a bear broke the fence and ate the brood from three colonies. She mended
  the frames with wire taken from an old piano. The chestnut honey that we got that autumn was almost black, and
  too bitter for the baker. So she traded the jars to a dentist in Sondrio for a set of false teeth. When her knees
  gave out, the postman took over the apiary. He still leaves a candle of beeswax on her grave in November.`;
const REWRITE = `Behind Tirano's chapel lies a hillside where, for years, my grandmother tended her bees. I would
  trail after her each April, syrup in hand, while the smoker was hers to haul. Convinced that colours stay in an
  insect's memory, she chose yellow for all the hives. Three colonies lost their brood when, in a certain summer,
  the fence proved no match for a bear. A discarded piano supplied the wire for repairing those frames. That year's
  honey, from chestnut blossom, proved so bitter and nearly black that no baker wanted it. A Sondrio dentist
  accepted it instead, paying with teeth for the jars. The apiary passed to our postman once her knees had failed.
  To this day, November finds her grave lit by his beeswax candle.`;

test('a rewrite is one passage, with each sentence beside its original, alone or in a class', async () => {
  const inClass = await checked({ ...classmates, original: ORIGINAL, rewrite: REWRITE });
  const alone = await compareDocuments(
    { name: 'rewrite', text: REWRITE },
    { name: 'original', text: ORIGINAL },
  );
  for (const { pairs, documents } of [inClass.report, alone]) {
    expect(pairs).toHaveLength(1);
    const [{ a, passages }] = pairs;
    expect(passages).toMatchObject([{ kind: 'reworded', evidence: { by: 'word order' } }]);
    const covers = passages[0].covers.map(([from, to, start, end]) => [
      REWRITE.slice(from, to),
      ORIGINAL.slice(start, end),
    ]);
    const [rewritten, original] = [REWRITE, ORIGINAL].map((text) => text.split(/\.\s*/));
    expect(covers).toEqual(original.slice(0, -1).map((sentence, i) => [rewritten[i], sentence]));
    expect(documents[a].score).toBe(1);
  }
});

test('a rewritten paragraph ends where the own prose begins, on both sides', async () => {
  const taken = prose(120);
  const rewritten = rewrite(taken);
  const { passagesOf } = await checked({
    ...classmates,
    source: `${prose(90)} ${taken} ${prose(60)}`,
    copy: `${prose(45)} ${rewritten} ${prose(90)}`,
  });
  expect(summary(passagesOf('copy'))).toEqual([['reworded', 'word order', rewritten]]);
  expect(summary(passagesOf('source'))).toEqual([['reworded', 'word order', taken]]);
});

test('a sentence put into a rewrite is not counted', async () => {
  const halves = [prose(75), prose(75)];
  const copy = `${rewrite(halves[0])} ${prose(15)} ${rewrite(halves[1])}`;
  const { document } = await checked({ ...classmates, source: halves.join(' '), copy });
  expect(document('copy')).toMatchObject({ countableWords: 165, matchedWords: 150 });
});

test('rewritten paragraphs that changed places are each found', async () => {
  const parts = [prose(120), prose(120)];
  const rewritten = parts.map(rewrite).reverse();
  const { passagesOf } = await checked({ ...classmates, source: parts.join(' '), copy: rewritten.join(' ') });
  const covered = passagesOf('copy').flatMap(({ covers }) => covers);
  expect(covered).toHaveLength(16);
});

test('the same rare words are no rewrite when their sentences follow another order', async () => {
  const source = prose(150);
  const copy = sentencesOf(rewrite(source)).reverse().join(' ');
  const { passagesOf } = await checked({ ...classmates, source, copy });
  expect(passagesOf('copy').filter(({ covers }) => covers)).toEqual([]);
});

test('a verbatim paragraph lends no weight to a sentence beside it that shares some words', async () => {
  const [pasted, fact] = [prose(120), prose(15)];
  const { passagesOf } = await checked({
    ...classmates,
    source: `${prose(60)} ${pasted} ${prose(30)} ${fact} ${prose(60)}`,
    copy: `${prose(60)} ${pasted} ${prose(30)} ${rewrite(fact)} ${prose(60)}`,
  });
  expect(summary(passagesOf('copy'))).toEqual([['verbatim', 'wording', pasted]]);
});

test('a stretch that its wording shows too is one passage', async () => {
  const source = prose(240);
  const { passagesOf, score } = await checked({ ...classmates, source, copy: edit(source, 2) });
  expect(passagesOf('copy')).toMatchObject([{ kind: 'reworded', evidence: { by: 'word order' } }]);
  expect(score('copy')).toBeGreaterThan(0.8);
});

test('masked words are no evidence', async () => {
  const template = prose(150);
  const texts = {
    ...classmates,
    keeps: `${template} ${prose(90)}`,
    rewrites: `${rewrite(template)} ${prose(90)}`,
  };
  expect((await checked(texts)).report.pairs).toHaveLength(1);
  expect((await checked(texts, { template })).report.pairs).toEqual([]);
});

test('a class that quotes a reading hides no rewrite of own prose', async () => {
  const reading = sentencesOf(prose(150));
  const quoting = numbered(20, (i) => `${prose(120)} "${reading[i % 10]}" (Smith, 2020). ${prose(120)}`);
  const pasting = numbered(10, (i) => `${prose(120)} ${reading[i]} ${prose(120)}`);
  const source = prose(150);
  const texts = [...Object.values(quoting), ...Object.values(pasting)];
  const { score } = await checked({ ...numbered(30, (i) => texts[i]), source, copy: rewrite(source) });
  expect(score('copy')).toBe(1);
});

test('text without a full stop is matched in pieces', async () => {
  const source = prose(450);
  const [plain, copy] = [source, rewrite(source)].map((text) => text.replaceAll('.', ''));
  expect((await checked({ ...classmates, plain, copy })).score('copy')).toBeGreaterThan(0.9);
});

test('two texts in a language of their own are weighed by that language alone', async () => {
  const few = writer(7, 120);
  const minority = { one: translate(few.prose(450)), two: translate(few.prose(450)) };
  const byOrder = async (texts) =>
    (await checked(texts)).passagesOf('one').filter(({ evidence }) => evidence.by === 'word order');
  expect(await byOrder(minority)).toEqual([]);
  expect(await byOrder({ ...numbered(150, () => prose(450)), ...minority })).toEqual([]);
});

test('a rewrite is found in a text so long that few of its words are rare', async () => {
  const { prose: common, rewrite: reworded } = writer(7, 1500);
  const [taken, before, after] = [common(300), common(36_000), common(36_000)];
  const [original, copy] = [taken, reworded(taken)].map((text) => text.replace(/(.{400}?)\./g, '$1 Tirano.'));
  const { pairs } = await compareDocuments(
    { name: 'thesis', text: `${before} ${copy} ${after}` },
    { name: 'source', text: `${original} ${common(900)}` },
  );
  expect(pairs[0].passages).toMatchObject([{ evidence: { by: 'word order' } }]);
  const [start, end] = pairs[0].passages[0].a;
  expect(start).toBeGreaterThanOrEqual(before.length);
  expect(end).toBeLessThanOrEqual(before.length + copy.length + 1);
  expect(end - start).toBeGreaterThan(0.8 * copy.length);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checked, writer } from '../../test/prose.ts';
import { carryVerdicts, Findings, Reading, References } from './index.ts';

const { prose } = writer(31);
const [one, two, three] = [60, 60, 60].map(prose);
const reportOf = async (texts, settings) => (await checked(texts, settings)).report;
const idOf = (report, name) => report.documents.find((document) => document.name === name).id;

/** The name of the document that a reference from one report finds in another. */
async function followed(name, before, after) {
  const [from, to] = [await reportOf(before), await reportOf(after)];
  return to.documents[new References(to).find(new References(from).of(idOf(from, name)))]?.name;
}

test.each([
  ['a late essay arrives', { 'class/a': one, 'class/b': two, 'late/0': three }, 'class/a'],
  ['the class is zipped', { 'class.zip/Essays/a': one, 'class.zip/Essays/b': two }, 'class.zip/Essays/a'],
  ['it is checked from inside', { a: one }, 'a'],
  ['its twin arrives', { 'another/a': one, 'class/a': one }, 'class/a'],
  ['its text has changed', { 'class/a': three }, undefined],
  ['only a copy under another name is left', { 'class/c': one }, undefined],
])('a reference, when %s', async (_, after, expected) => {
  expect(await followed('class/a', { 'class/a': one, 'class/b': two }, after)).toBe(expected);
});

test('a twin is never taken for its twin', async () => {
  const twins = { 'class/an/essay': one, 'class/bo/essay': one };
  expect(await followed('class/bo/essay', twins, { 'x.zip/an/essay': one, 'x.zip/bo/essay': one })).toBe(
    'x.zip/bo/essay',
  );
  expect(await followed('class/bo/essay', twins, { 'class/bo/essay': one })).toBe('class/bo/essay');
  expect(await followed('class/bo/essay', twins, { 'class/an/essay': one })).toBeUndefined();
});

test('in any report, identities and hidden names are distinct, and each reference finds its own document', async () => {
  const name = fc
    .array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join('/'));
  const document = fc.record({
    name,
    text: fc.constantFrom(one, two),
    author: fc.constantFrom(undefined, 'An'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(document, { minLength: 1, maxLength: 8 }), name, async (documents, source) => {
      const report = await reportOf(documents, { sources: { [source]: one } });
      const ids = [...report.documents.keys()];
      const references = new References(report);
      expect(ids.map((id) => references.find(references.of(id)))).toEqual(ids);
      expect(new Set(report.documents.map(({ identity }) => identity)).size).toBe(ids.length);
      expect(new Set(new Findings(new Reading(report), {}, true).labels).size).toBe(ids.length);
    }),
  );
});

test('a late essay changes no hidden name', async () => {
  const hidden = async (texts) => new Findings(new Reading(await reportOf(texts)), {}, true).labels;
  const before = await hidden({ 'class/b': one, 'class/c': two });
  expect(before[0]).toMatch(/^Document \d{6}$/);
  expect((await hidden({ 'a/late': three, 'class/b': one, 'class/c': two })).slice(1)).toEqual(before);
});

test('verdicts are carried to the same files once an option names their authors, and never to a changed text', async () => {
  const from = await reportOf({ 'an/essay': one, 'bo/essay': `${one} ${two}`, 'cy/essay': three });
  const verdict = { decision: 'confirmed', note: '', at: '2026-01-01T00:00:00.000Z', by: 'Ada' };
  const verdicts = [
    { a: 1, b: 0, ...verdict },
    { a: 2, ...verdict },
  ];
  const to = await reportOf([
    { name: 'an/essay', author: 'Z', text: one },
    { name: 'bo/essay', author: 'Y', text: `${one} ${two}` },
    { name: 'cy/essay', author: 'X', text: `${three} More.` },
  ]);
  expect(carryVerdicts({ ...from, verdicts }, to)).toEqual({
    kept: [{ a: idOf(to, 'bo/essay'), b: idOf(to, 'an/essay'), ...verdict }],
    lost: [verdicts[1]],
  });
});

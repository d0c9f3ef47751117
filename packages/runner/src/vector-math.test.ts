import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numbered, writer } from '../../core/test/prose.ts';
import { checkedByMeaning, plainMath, toyHost, toyModel, translate } from '../../core/test/toy-model.ts';
import { loadVectorMath } from './vector-math.ts';

const math = await loadVectorMath();

test.each([
  ['products', Int16Array, 4000],
  ['differences', Int32Array, 2 ** 31 - 1],
])('the fast %s equal the plain ones, whatever came before', (kernel, Rows, most) => {
  const rowsOf = (width) =>
    fc.array(fc.array(fc.integer({ min: -most, max: most }), { minLength: width, maxLength: width }), {
      maxLength: 9,
    });
  const cases = fc
    .integer({ min: 1, max: 40 })
    .chain((width) => fc.tuple(rowsOf(width), rowsOf(width), fc.constant(width)));
  fc.assert(
    fc.property(cases, ([x, y, width]) => {
      const given = [new Rows(x.flat()), new Rows(y.flat()), width];
      expect(math[kernel](...given)).toEqual(plainMath[kernel](...given));
    }),
  );
});

test('among more documents than a part has peers, a copy is shortlisted', async () => {
  const { prose } = writer(3);
  const texts = numbered(450, () => prose(90));
  const { report, namesOf } = await checkedByMeaning(
    { ...texts, copy: translate(texts.s400) },
    { host: toyHost(toyModel(), math) },
  );
  expect(report.pairs.map(namesOf)).toEqual([['copy', 's400']]);
});

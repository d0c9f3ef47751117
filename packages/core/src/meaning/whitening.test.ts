import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainMath } from '../../test/toy-model.ts';
import { inverseRootOf, UNIT, unitRows, whitenerOf } from './whitening.ts';

test('the inverse root turns its matrix into the identity', () => {
  const size = 6;
  const indices = [0, 1, 2, 3, 4, 5];
  const sum = (term) => indices.reduce((total, k) => total + term(k), 0);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 36, maxLength: 36 }), (x) => {
      const matrix = Float64Array.from(x, (_, cell) => {
        const [i, j] = [Math.floor(cell / size), cell % size];
        return sum((k) => x[size * i + k] * x[size * j + k]) + Number(i === j);
      });
      const root = inverseRootOf(matrix, size);
      for (const i of indices)
        for (const j of indices)
          expect(
            sum((k) => sum((l) => root[size * i + k] * matrix[size * k + l] * root[size * j + l])),
          ).toBeCloseTo(Number(i === j));
    }),
  );
});

test('a direction that every statement uses comes to count less', () => {
  const width = 32;
  const rowOf = (stance, particular) =>
    Array.from({ length: width }, (_, i) => (i === 0 ? stance : Number(i === particular)));
  const rows = Array.from({ length: 4000 }, (_, i) => rowOf(i % 2 ? 1 : -1, 1 + (i % (width - 1))));
  const whiten = whitenerOf(plainMath, [unitRows(new Float32Array(rows.flat()), width)], width);
  const cosine = (x, y) =>
    plainMath.products(...[x, y].map((row) => whiten(unitRows(new Float32Array(row), width))), width)[0] /
    UNIT ** 2;
  expect(cosine(rowOf(1, 1), rowOf(1, 2))).toBeLessThan(0.2);
  expect(cosine(rowOf(1, 1), rowOf(1, 1))).toBeCloseTo(1, 2);
});

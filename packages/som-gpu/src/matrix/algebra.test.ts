import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromDense } from '../testing/matrices.ts';
import { dot, largestGap, range, sum, toDense, type Vector } from '../testing/reference.ts';
import { fold } from './fold.ts';
import { groupSums } from './group-sums.ts';
import { rowBlocks, splitRows, stack } from './reshape.ts';
import { transposeOnThreads } from './transpose-on-threads.ts';

const value = fc.constantFrom(0, 0, 0, 1, -2, 3);
const dense = fc.array(fc.array(value, { minLength: 7, maxLength: 7 }), { minLength: 1, maxLength: 6 });
const holds = (property: (rows: Vector[]) => void) => fc.assert(fc.property(dense, property));
const add = (rows: Vector[]): Vector => range(7).map((column) => sum(rows.map((row) => row[column])));

it('folding keeps every dot product', () =>
  holds((rows) => {
    const gram = (all: Vector[]) => all.flatMap((a) => all.map((b) => dot(a, b)));
    expect(largestGap(gram(toDense(fold(fromDense(rows)))), gram(rows))).toBeLessThan(1e-4);
  }));

it("folding leaves one column for a row's own", () => {
  expect(
    toDense(
      fold(
        fromDense([
          [1, 3, 0, 4],
          [2, 0, 0, 0],
        ]),
      ),
    ),
  ).toEqual([
    [1, 5],
    [2, 0],
  ]);
});

it.each([1, 3])('transposes on %i threads', (threads) =>
  fc.assert(
    fc.asyncProperty(dense, async (rows) => {
      expect(toDense(await transposeOnThreads(fromDense(rows), threads, 1))).toEqual(
        range(7).map((column) => rows.map((row) => row[column])),
      );
    }),
    { numRuns: threads > 1 ? 5 : 100 },
  ),
);

it('sums by group', () =>
  holds((rows) => {
    const sums = groupSums(
      fromDense(rows),
      rows.map((_, row) => row % 2),
      3,
    );
    expect(toDense(sums)).toEqual(range(3).map((group) => add(rows.filter((_, row) => row % 2 === group))));
  }));

it('pieces, cut into blocks, stacked and joined, are the matrix again', () =>
  holds((rows) => {
    const { pieces, join } = splitRows(fromDense(rows), 2);
    const blocks = [...rowBlocks(pieces, 3)];
    expect(Math.max(...blocks.map((block) => block.values.length))).toBeLessThanOrEqual(3);
    const stacked = toDense(blocks.reduce(stack));
    expect(toDense(join).map((takes) => add(stacked.filter((_, piece) => takes[piece] === 1)))).toEqual(rows);
  }));

import type { Mixture } from '../devices/device.ts';
import { startsOf } from '../matrix/buckets.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import { seededRandom } from '../training/random.ts';
import { range, type Vector } from './reference.ts';

export function fromEntries(rows: [column: number, value: number][][], columns: number): SparseMatrix {
  const entries = rows.flat();
  return {
    rows: rows.length,
    columns,
    rowStarts: startsOf(Uint32Array.from(rows, (row) => row.length)),
    columnIds: Uint32Array.from(entries, ([column]) => column),
    values: Float32Array.from(entries, ([, value]) => value),
  };
}

export const fromDense = (rows: Vector[]): SparseMatrix =>
  fromEntries(
    rows.map((row) => [...row.entries()].filter(([, value]) => value !== 0)),
    rows[0]?.length ?? 0,
  );

/** Row r is on topic r mod `topics`. It draws on its topic's 40 columns, 40 common ones, and two of its own. */
export function topicMatrix(rows: number, topics: number, seed = 1): SparseMatrix {
  const random = seededRandom(seed);
  const draw = (first: number, share: number) =>
    range(40).flatMap((i) => (random() < share ? [first + i] : []));
  const own = 40 * (topics + 1);
  const entries = range(rows).map((row) =>
    [...draw(0, 0.2), ...draw(40 * (1 + (row % topics)), 0.4), own + 2 * row, own + 2 * row + 1].map(
      (column): [number, number] => [column, 1 + 3 * random()],
    ),
  );
  return fromEntries(entries, own + 2 * rows);
}

/** The same topics in full rows, as a sentence model gives them. */
export function topicVectors(rows: number, topics: number): SparseMatrix {
  const random = seededRandom(1);
  const valueAt = (row: number, column: number) => Number(column % topics === row % topics) + random() - 0.5;
  return fromDense(range(rows).map((row) => range(50).map((column) => valueAt(row, column))));
}

export function randomMixture(rows: number, groupCount: number, vectors: number): Mixture {
  const random = seededRandom(7);
  const groups = new Int32Array(rows).map(() => random() * groupCount);
  return {
    groups,
    groupCount,
    weights: new Float32Array(vectors * groupCount).map(() => (2 * random()) / rows),
  };
}

import { addRow } from '../matrix/row-algebra.ts';
import type { Entry } from '../matrix/sparse-matrix.ts';
import { type MapModel, sumsOf } from './map-model.ts';

/** Rows are of unit length. The Gaussian's tails leave a trace of nearly every column below this in every cell. */
const LEAST_VALUE = 1e-6;

/** The codebook written out, one cell at a time, since all of it can take gigabytes. Columns rise. */
export function* cellVectors(map: MapModel): Generator<Entry[]> {
  const sums = sumsOf(map);
  const dense = new Float64Array(sums.columns);
  for (let cell = 0; cell < map.width * map.height; cell++) {
    dense.fill(0);
    const weights = map.codebook.weights.subarray(cell * sums.rows, (cell + 1) * sums.rows);
    for (const [group, weight] of weights.entries()) if (weight !== 0) addRow(sums, group, weight, dense);
    const entries: Entry[] = [];
    for (let column = 0; column < dense.length; column++)
      if (Math.abs(dense[column]) >= LEAST_VALUE) entries.push([column, dense[column]]);
    yield entries;
  }
}

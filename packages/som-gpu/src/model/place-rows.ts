import type { Provenance } from '../devices/device.ts';
import { squaredDistances } from '../grid.ts';
import { withinMemory } from '../map-error.ts';
import { fold } from '../matrix/fold.ts';
import { stack } from '../matrix/reshape.ts';
import { checkMatrix, type SparseMatrix, unitRows } from '../matrix/sparse-matrix.ts';
import { type Placement, placementOf } from '../training/placement.ts';
import type { RunOptions } from '../training/settings.ts';
import { withKernels } from '../training/with-kernels.ts';
import { type MapModel, sumsOf } from './map-model.ts';

/**
 * Finds new rows' cells, and leaves the map as it is. A column that the map never saw adds to a row's
 * distance from every cell; a row with no other columns has no cell.
 */
export function placeRows(
  map: MapModel,
  input: SparseMatrix,
  options: RunOptions = {},
): Promise<Placement & Provenance> {
  return withinMemory(() => place(map, input, options));
}

async function place(
  map: MapModel,
  input: SparseMatrix,
  options: RunOptions,
): Promise<Placement & Provenance> {
  checkMatrix(input);
  const sums = sumsOf(map);
  const known = new Uint8Array(sums.columns);
  for (const column of sums.columnIds) known[column] = 1;
  const { unit, kept } = unitRows(input, (column) => known[column] === 1);

  // The new rows go under the sums, as one more group that has no weight in any cell.
  const matrix = fold(stack(sums, unit));
  const [vectors, groupCount] = [map.width * map.height, sums.rows + 1];
  const groups = new Int32Array(matrix.rows).map((_, row) => Math.min(row, sums.rows));
  const weights = new Float32Array(vectors * groupCount);
  for (let cell = 0; cell < vectors; cell++) {
    weights.set(map.codebook.weights.subarray(cell * sums.rows, (cell + 1) * sums.rows), cell * groupCount);
  }

  return withKernels(
    matrix,
    { vectors, groups: groupCount, passes: 1 },
    options,
    async (kernels, provenance) => {
      const winners = (await kernels.nearest({ groups, groupCount, weights })).subarray(4 * sums.rows);
      return { ...provenance, ...placementOf(winners, squaredDistances(map), kept, input.rows) };
    },
  );
}

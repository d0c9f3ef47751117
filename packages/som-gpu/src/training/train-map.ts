import { setImmediate } from 'node:timers/promises';
import type { Provenance, SparseKernels } from '../devices/device.ts';
import { squaredDistances } from '../grid.ts';
import { withinMemory } from '../map-error.ts';
import { fold } from '../matrix/fold.ts';
import { checkMatrix, type SparseMatrix, unitRows } from '../matrix/sparse-matrix.ts';
import type { MapModel } from '../model/map-model.ts';
import { batchMixture, radiusAt } from './neighbourhood.ts';
import { OnlineMap } from './online.ts';
import { patchesOf } from './patches.ts';
import { cellsOf, type Placement, placementOf } from './placement.ts';
import { seededRandom, shuffled } from './random.ts';
import { type Settings, settingsFor, type TrainOptions } from './settings.ts';
import { startingCells } from './start.ts';
import { uMatrixOf } from './u-matrix.ts';
import { withKernels } from './with-kernels.ts';

export interface TrainedMap extends MapModel, Placement, Provenance, Settings {}

interface Training {
  matrix: SparseMatrix;
  settings: Settings;
  distances: Float32Array;
  kernels: SparseKernels;
  random: () => number;
  finished: (epoch: number) => Promise<void>;
}

/** Trains a self-organizing map on the matrix's rows, each scaled to unit length. */
export function trainMap(input: SparseMatrix, options: TrainOptions = {}): Promise<TrainedMap> {
  return withinMemory(() => train(input, options));
}

async function train(input: SparseMatrix, options: TrainOptions): Promise<TrainedMap> {
  const { signal, onProgress } = options;
  const settings = settingsFor(options, input.rows);
  checkMatrix(input);
  const { unit, kept } = unitRows(input);
  const matrix = fold(unit);
  const distances = squaredDistances(settings);
  const vectors = settings.width * settings.height;
  const online = settings.rule === 'online' && matrix.rows > 0;
  const job = online
    ? { vectors, groups: matrix.rows, passes: 0 }
    : { vectors, groups: vectors, passes: settings.epochs };
  const finished = async (steps: number): Promise<void> => {
    onProgress?.(steps, settings.epochs + 1);
    await setImmediate();
    signal?.throwIfAborted();
  };

  return withKernels(matrix, job, options, async (kernels, provenance) => {
    const training = {
      matrix,
      settings,
      distances,
      kernels,
      random: seededRandom(settings.seed),
      finished,
    };
    const mixture = await (online ? trainOnline : trainBatch)(training);
    const winners = await kernels.nearest(mixture);
    await finished(settings.epochs);
    const uMatrix = await uMatrixOf(kernels, distances, mixture);
    await finished(settings.epochs + 1);
    const placement = placementOf(winners, distances, kept, input.rows);
    return {
      ...provenance,
      ...settings,
      ...placement,
      uMatrix,
      codebook: { ...mixture, basis: unit },
    };
  });
}

async function trainBatch({ matrix, settings, distances, kernels, random, finished }: Training) {
  let cells = startingCells(matrix, settings, random);
  for (let epoch = 1; ; epoch++) {
    const last = epoch === settings.epochs;
    const radius = radiusAt(settings, last ? 1 : (epoch - 1) / (settings.epochs - 1));
    if (last) return batchMixture(distances, cells, radius);
    const patches = patchesOf(settings, distances, radius);
    const mixture = batchMixture(patches.distances, cells, radius, settings.width * settings.height);
    cells = patches.settle(cells, cellsOf(await kernels.nearest(mixture, { interim: true })), random);
    await finished(epoch);
  }
}

/** The paper gives no rate. This one falls from a half to nothing. */
async function trainOnline({ matrix, settings, distances, random, finished }: Training) {
  const cells = startingCells(matrix, settings, random);
  const start = batchMixture(distances, cells, radiusAt(settings, 0));
  const map = new OnlineMap(matrix, distances, start);
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    if (epoch > 0) await finished(epoch);
    for (const [i, row] of shuffled(matrix.rows, random).entries()) {
      const progress = (epoch + i / matrix.rows) / settings.epochs;
      map.step(row, 0.5 * (1 - progress), radiusAt(settings, progress));
    }
  }
  return map.mixture();
}

import { readFile } from 'node:fs/promises';
import { InputError } from '@dittograph/core';
import {
  type DeviceChoice,
  libsvmLines,
  loadMap,
  placeRows,
  requireDevice,
  type SparseMatrix,
  saveMap,
  settingsFor,
  type TrainOptions,
  tellingColumns,
  trainMap,
} from '@dittograph/som-gpu';
import { hostFor, type RunOptions } from '../host.ts';
import type { Inputs } from '../inputs.ts';
import { fromFile, refusing } from './errors.ts';
import { applyFeatures, type FeatureOptions, type Features, learnFeatures, MAP_KINDS } from './features.ts';
import { type MapReport, reportOf } from './report.ts';
import { type Rows, readRows } from './rows.ts';

export interface PlaceOptions extends RunOptions {
  /** Default `auto`: a GPU, if one is installed and the job is large enough to gain. */
  device?: DeviceChoice;
}

export interface MapOptions extends PlaceOptions, FeatureOptions, Omit<TrainOptions, keyof PlaceOptions> {}

export interface Placed {
  report: MapReport;
  /** The mapped rows as libsvm text. Labels are numbered in order of first sight, unless they are numbers. */
  libsvm(): Iterable<string>;
}

export interface Mapped extends Placed {
  /** The contents of a file that `place` can use. */
  save(): Uint8Array;
}

/** What a saved map holds beside its vectors. A map of a matrix has no features. */
interface Notes {
  notesVersion: 1;
  cellTerms: string[][];
  features?: Features;
}

const TERMS_A_CELL = 5;

/** Refuses impossible options before anything is read. */
export const checkMapOptions = ({
  by = 'wording',
  onProgress: _,
  ...options
}: MapOptions): Promise<unknown> =>
  refusing(() => {
    if (!MAP_KINDS.includes(by)) throw new InputError(`A map is by ${MAP_KINDS.join(' or ')}, not by ${by}.`);
    return settingsFor(options);
  });

/**
 * Trains a self-organizing map of documents, or of the rows of one libsvm file (`.svm`).
 *
 * @example const { report } = await map('news/', { by: 'topic', width: 20 });
 */
export async function map(inputs: Inputs, options: MapOptions = {}): Promise<Mapped> {
  const { device = 'auto' } = options;
  await checkMapOptions(options);
  await refusing(() => requireDevice(device));
  const rows = await readRows(inputs, options);
  const { by, matrix, termOf, features } = await columnsOf(rows, options);
  const onProgress = (done: number, total: number) => options.onProgress?.({ stage: 'mapping', done, total });
  const trained = await refusing(() => trainMap(matrix, { ...options, device, onProgress }));
  if (trained.codebook.basis.rows < 2) {
    throw new InputError(
      "A map needs two documents or rows with something in them. A matrix's name must end in .svm.",
    );
  }
  const { epochs, seed, start, rule } = trained;
  const terms = tellingColumns(matrix, trained, TERMS_A_CELL).map((columns) =>
    columns.map((column) => termOf(column)),
  );
  return {
    report: reportOf(rows, trained, trained, { by, terms, training: { epochs, seed, start, rule } }),
    libsvm: () => libsvmOf(matrix, rows),
    save: () => saveMap(trained, { notesVersion: 1, cellTerms: terms, features: features() } satisfies Notes),
  };
}

/** Finds new documents' cells on a saved map, reading them as its own were read. The map does not change. */
export async function place(inputs: Inputs, savedMap: string, options: PlaceOptions = {}): Promise<Placed> {
  const { device = 'auto', threads, signal } = options;
  const { map, metadata } = await fromFile(savedMap, async () => loadMap(await readFile(savedMap)));
  const { notesVersion, cellTerms, features } = (metadata ?? {}) as Notes;
  if (notesVersion !== 1) throw new InputError(`${savedMap} was saved by another version. Train it again.`);
  await refusing(() => requireDevice(device));
  const rows = await readRows(inputs, options);
  const matrix =
    'matrix' in rows
      ? rows.matrix
      : features && (await applyFeatures(rows.documents, features, hostFor(options)));
  if (!matrix)
    throw new InputError(`${savedMap} is the map of a matrix, so only a matrix can be placed on it.`);
  const placement = await refusing(() => placeRows(map, matrix, { device, threads, signal }));
  return {
    report: reportOf(rows, map, placement, { by: features?.by ?? 'matrix', terms: cellTerms }),
    libsvm: () => libsvmOf(matrix, rows),
  };
}

async function columnsOf(rows: Rows, options: MapOptions) {
  if ('documents' in rows) return learnFeatures(rows.documents, options, hostFor(options));
  if (options.by || options.ngramSize || options.filters) {
    throw new InputError(
      'A matrix is mapped by its own columns: wording, topic and filters do not apply to it.',
    );
  }
  return { by: 'matrix' as const, matrix: rows.matrix, termOf: String, features: () => undefined };
}

function libsvmOf(matrix: SparseMatrix, rows: Rows): Iterable<string> {
  const numbers = new Map([...new Set(rows.labels)].map((label, i) => [label, i]));
  const numeric = [...numbers.keys()].every((label) => Number.isFinite(Number(label)));
  return libsvmLines(matrix, (row) =>
    numeric ? Number(rows.labels[row]) : (numbers.get(rows.labels[row]) as number),
  );
}

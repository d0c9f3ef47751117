import { InputError } from '@dittograph/core';
import {
  type DeviceChoice,
  libsvmLines,
  MAP_LIMITS,
  type Placement,
  placeRows,
  requireDevice,
  type SparseMatrix,
  settingsFor,
  type TrainOptions,
  tellingColumns,
  trainMap,
} from '@dittograph/som-gpu';
import { areMoreThan, type InputOptions, type Inputs } from '../inputs.ts';
import type { MeaningOptions } from '../meaning.ts';
import { cellTermsOf, TERMS_A_CELL } from './cell-terms.ts';
import { type Codebook, codebookOf } from './codebook.ts';
import { collect, readerFor } from './collection.ts';
import { refusing } from './errors.ts';
import {
  applyFeatures,
  type FeatureOptions,
  type Features,
  featureSettingsOf,
  learnFeatures,
  MAP_KINDS,
} from './features.ts';
import { type MapReport, reportOf } from './report.ts';
import { type Rows, readMatrix } from './rows.ts';
import { readSavedMap, savedBytes } from './saved-map.ts';
import { Stopwatch } from './stopwatch.ts';

export interface PlaceOptions extends MeaningOptions, Pick<InputOptions, 'answerColumns'> {
  /** Default `auto`: a GPU, if one is installed and the job is large enough to gain. */
  device?: DeviceChoice;
}

export interface MapOptions extends PlaceOptions, FeatureOptions, Omit<TrainOptions, keyof PlaceOptions> {}

export interface Placed {
  report: MapReport;
  /** How the first 100,000 documents begin, for a page to show. */
  openings?: string[];
  /** The mapped rows as libsvm text. Labels are numbered in order of first sight, unless they are numbers. */
  libsvm(): Iterable<string>;
  codebook: Codebook;
  /** How long each stage took. */
  seconds: Stopwatch['seconds'];
}

export interface Mapped extends Placed {
  /** The contents of a file that `place` can use. */
  save(): Uint8Array;
}

/** Refuses impossible options before anything is read. */
export const checkMapOptions = ({
  by = 'wording',
  onProgress: _,
  ...options
}: MapOptions): Promise<unknown> =>
  refusing(() => {
    if (!MAP_KINDS.includes(by))
      throw new InputError(`A map is by ${MAP_KINDS.join(' or by ')}, not by ${by}.`);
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
  const watch = new Stopwatch();
  const { by, rows, matrix, termsOf, features } = await refusing(() => toTrainOn(inputs, options, watch));
  const onProgress = (done: number, total: number) => options.onProgress?.({ stage: 'mapping', done, total });
  const trained = await refusing(() => trainMap(matrix, { ...options, device, onProgress }));
  watch.lap('mapping');
  if (trained.codebook.basis.rows < 2) {
    throw new InputError(
      "A map needs two documents or rows with something in them. A matrix's name must end in .svm.",
    );
  }
  const { epochs, seed, start, rule } = trained;
  const training = { epochs, seed, start, rule };
  const report = reportOf(rows, trained, trained, { by, terms: termsOf(trained), training });
  watch.lap('labelling');
  return {
    report,
    openings: rows.openings,
    libsvm: () => libsvmOf(matrix, rows),
    codebook: codebookOf(trained, features),
    seconds: watch.seconds,
    save: () => savedBytes(trained, report, features()),
  };
}

/** Finds new documents' cells on a saved map, reading them as its own were read. The map does not change. */
export async function place(inputs: Inputs, savedMap: string, options: PlaceOptions = {}): Promise<Placed> {
  const { device = 'auto', threads, signal } = options;
  const { map, cellTerms, features } = await readSavedMap(savedMap);
  await refusing(() => requireDevice(device));
  const watch = new Stopwatch();
  const { rows, matrix } = await refusing(() => toPlace(inputs, savedMap, features, options, watch));
  const placement = await refusing(() => placeRows(map, matrix, { device, threads, signal }));
  watch.lap('mapping');
  return {
    report: reportOf(rows, map, placement, { by: features?.by ?? 'matrix', terms: cellTerms }),
    openings: rows.openings,
    libsvm: () => libsvmOf(matrix, rows),
    codebook: codebookOf(map, () => features),
    seconds: watch.seconds,
  };
}

interface Source {
  rows: Rows;
  matrix: SparseMatrix;
}

interface TrainingSource extends Source {
  by: MapReport['by'];
  termsOf(placement: Placement): string[][];
  features(): Features | undefined;
}

async function toTrainOn(inputs: Inputs, options: MapOptions, watch: Stopwatch): Promise<TrainingSource> {
  const read = await readMatrix(inputs, options);
  watch.lap('reading');
  if (read) {
    if (options.by || options.ngramSize || options.filters)
      throw new InputError('A matrix is mapped by its own columns: --by and filters do not apply to it.');
    const termsOf = (placement: Placement) =>
      tellingColumns(read.matrix, placement, TERMS_A_CELL).map((columns) => columns.map(String));
    return { ...read, by: 'matrix', termsOf, features: () => undefined };
  }
  // Training would refuse them too, but only after they were all analysed and embedded.
  if (options.rule === 'online' && (await areMoreThan(MAP_LIMITS.onlineRows, inputs, options)))
    throw new InputError(
      `The online rule takes at most ${MAP_LIMITS.onlineRows} documents. Use the batch rule.`,
    );
  const settings = featureSettingsOf(options);
  const { host, model } = await readerFor(settings.by, options);
  const collection = await collect(inputs, settings.filters, host, options, watch);
  const learnt = learnFeatures(collection, settings, model);
  watch.lap('counting');
  const { rows, words } = collection;
  const termsOf = (placement: Placement) => cellTermsOf(learnt, words, settings.filters, placement);
  return { rows, matrix: learnt.matrix, by: settings.by, termsOf, features: learnt.features };
}

async function toPlace(
  inputs: Inputs,
  savedMap: string,
  features: Features | undefined,
  options: PlaceOptions,
  watch: Stopwatch,
): Promise<Source> {
  const read = await readMatrix(inputs, options);
  watch.lap('reading');
  if (read) return read;
  if (!features)
    throw new InputError(`${savedMap} is the map of a matrix, so only a matrix can be placed on it.`);
  const { host, model } = await readerFor(features.by, options);
  if (model !== features.model)
    throw new InputError(
      `${savedMap} was made with the model ${features.model}, not ${model}. Train it again.`,
    );
  const collection = await collect(inputs, { ...features.filters, minFrequency: 1 }, host, options, watch);
  const matrix = applyFeatures(collection, features);
  watch.lap('counting');
  return { rows: collection.rows, matrix };
}

function libsvmOf(matrix: SparseMatrix, rows: Rows): Iterable<string> {
  const numbers = new Map([...new Set(rows.labels)].map((label, i) => [label, i]));
  const numeric = [...numbers.keys()].every((label) => Number.isFinite(Number(label)));
  return libsvmLines(matrix, (row) =>
    numeric ? Number(rows.labels[row]) : (numbers.get(rows.labels[row]) as number),
  );
}

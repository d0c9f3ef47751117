import type { Archive } from '@dittograph/archive';
import {
  type CheckSettings,
  type Collection,
  checkDocuments,
  type FrequencyMatrix,
  type Host,
  type NamePair,
  type Report,
  type ReportMap,
} from '@dittograph/core';
import { coded, codedInputError } from '@dittograph/core/messages';
import { trainMap } from '@dittograph/som-gpu';
import { type ArchivePlace, withArchive } from './archive.ts';
import type { RunOptions } from './host.ts';
import {
  type InputOptions,
  type Inputs,
  namedAsIn,
  type ReadingOptions,
  readEvery,
  readInputs,
} from './inputs.ts';
import { hostWithModel, type MeaningOptions } from './meaning.ts';
import { readPairList } from './pair-list.ts';
import { readingAndAnalysing } from './threads/reading.ts';

export interface CheckOptions extends Omit<CheckSettings, 'pairs'>, InputOptions, MeaningOptions {
  /** Sources to compare with. The inputs are then not compared with one another, unless `amongSubmissions`. */
  against?: Inputs;
  /** Past work to compare with too. It is left unchanged. */
  archive?: ArchivePlace;
  /** Handed-out text that counts neither way. */
  template?: Inputs;
  /** Aligns only these pairs: the path of a list with two file names a line, or the documents' full names. */
  pairs?: string | readonly NamePair[];
  /** Give one map to several checks, and a text that they share is analysed once. No result depends on it. */
  analyses?: Host['analyses'];
  /** Default true. */
  map?: boolean;
}

/**
 * Finds the passages that documents share, and scores each document.
 *
 * @example const { documents, pairs } = await check('essays.zip', { template: 'assignment.docx' });
 */
export async function check(inputs: Inputs, options: CheckOptions = {}): Promise<Report> {
  const host = { ...(await hostWithModel(options)), analyses: options.analyses ?? new Map() };
  return host.crew.keptFor(() =>
    options.archive === undefined
      ? checkWith(inputs, options, host)
      : withArchive(options.archive, (archive) => checkWith(inputs, options, host, archive)),
  );
}

async function checkWith(
  inputs: Inputs,
  options: CheckOptions,
  host: Host,
  archive?: Archive,
): Promise<Report> {
  // With the caller's analyses, a text must be known before it is analysed.
  const readProseOf = options.analyses ? undefined : readingAndAnalysing(host, options.signal);
  const { roster, ...collection } = await readCollection(inputs, { ...options, readProseOf });
  if (archive)
    collection.archive = (submissions, shortlist) => archive.search(submissions, host.pause, shortlist);
  const pairs =
    typeof options.pairs === 'string' ? await readPairList(options.pairs, collection) : options.pairs;
  if (options.map ?? true) host.map = (matrix) => mapOf(matrix, options);
  const report = await checkDocuments(collection, { ...options, pairs }, host);
  return roster ? { ...report, roster } : report;
}

async function readCollection(
  inputs: Inputs,
  options: CheckOptions & ReadingOptions,
): Promise<Collection & Pick<Report, 'roster'>> {
  const others = {
    ...options,
    author: undefined,
    authorId: undefined,
    roster: undefined,
    namePattern: undefined,
  };
  // A template that is missed would raise every score, so it is never merely listed as skipped.
  const templates = await readEvery(options.template ?? [], others);
  const empty = templates.find(({ text }) => text.trim() === '');
  if (empty) throw codedInputError(coded('empty-template', { name: empty.name }));
  const { documents, skipped, roster: list } = await readInputs(inputs, options);
  // A template may lie in the class's folder. A student's work that merely has its name is still checked.
  const named = namedAsIn(documents, templates);
  const submissions = documents.filter(
    (work) =>
      !named.some((template) =>
        (['name', 'text', 'externalId'] as const).every((key) => template[key] === work[key]),
      ),
  );
  const roster = list?.rollCall([...submissions, ...skipped]);
  if (options.against === undefined) return { submissions, templates, skipped, roster };
  const against = await readInputs(options.against, others);
  const sources = namedAsIn(submissions, against.documents);
  return { submissions, sources, templates, skipped: [...skipped, ...against.skipped], roster };
}

async function mapOf(
  matrix: FrequencyMatrix,
  { threads, signal, onProgress }: RunOptions,
): Promise<ReportMap> {
  const { width, height, grid, cells, uMatrix, quantizationError, topographicError } = await trainMap(
    matrix,
    {
      threads,
      signal,
      onProgress: (done, total) => onProgress?.({ stage: 'mapping', done, total }),
    },
  );
  return { width, height, grid, cells, uMatrix: Array.from(uMatrix), quantizationError, topographicError };
}

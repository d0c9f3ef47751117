import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import {
  admit,
  type Document,
  InputError,
  requireSome,
  type Skipped,
  skippedInOrder,
} from '@dittograph/core';
import { readLibsvm, type SparseMatrix } from '@dittograph/som-gpu';
import { type Input, type InputOptions, type Inputs, readInputs } from '../inputs.ts';
import { fromFile } from './errors.ts';

/** What is to be mapped: documents, or a ready matrix. */
export type Rows = {
  names?: string[];
  externalIds?: (string | null)[];
  labels: string[];
  skipped: Skipped[];
} & ({ documents: Document[] } | { matrix: SparseMatrix });

export const MATRIX_ENDINGS = ['.svm', '.libsvm'];

export async function readRows(inputs: Inputs, options: InputOptions): Promise<Rows> {
  const all = [inputs].flat();
  const path = all.find(
    (input): input is string =>
      typeof input === 'string' && MATRIX_ENDINGS.some((ending) => input.toLowerCase().endsWith(ending)),
  );
  if (path !== undefined) {
    if (all.length > 1) throw new InputError(`${path} is a matrix, and cannot be mapped with other inputs.`);
    return { ...(await fromFile(path, () => readLibsvm(chunksOf(path, options)))), skipped: [] };
  }
  const read = await readInputs(inputs, options);
  const { admitted, refused } = admit(read.documents);
  const [documents, skipped] = [inInputOrder(admitted, all), [...read.skipped, ...refused]];
  requireSome('document', documents, skipped);
  const names = documents.map(({ name }) => name);
  const labels = names.map((name) => name.split(/[\\/]/).at(-2) ?? '');
  const ids = documents.map(({ externalId }) => externalId ?? null);
  const externalIds = ids.some((id) => id !== null) ? ids : undefined;
  return { documents, names, externalIds, labels, skipped: skippedInOrder(skipped) };
}

/** Each document goes by the input that it is, or else the nearest folder or zip that it lies in. */
function inInputOrder(documents: Document[], inputs: Input[]): Document[] {
  const places = new Map(inputs.map((input, i) => [typeof input === 'string' ? resolve(input) : input, i]));
  const placeOf = (path: string): number =>
    places.get(path) ?? (dirname(path) === path ? 0 : placeOf(dirname(path)));
  return documents
    .map((document) => ({ document, place: places.get(document) ?? placeOf(resolve(document.name)) }))
    .sort((a, b) => a.place - b.place)
    .map(({ document }) => document);
}

async function* chunksOf(path: string, { signal, onProgress }: InputOptions): AsyncGenerator<string> {
  const { size } = await stat(path);
  const stream = createReadStream(path, { encoding: 'utf8', signal });
  for await (const chunk of stream) {
    onProgress?.({ stage: 'reading', done: stream.bytesRead, total: Math.max(size, stream.bytesRead) });
    yield chunk;
  }
}

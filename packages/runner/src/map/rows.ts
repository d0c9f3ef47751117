import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import {
  type Document,
  detached,
  InputError,
  requireSome,
  type Skipped,
  screen,
  skippedInOrder,
} from '@dittograph/core';
import { readLibsvm, type SparseMatrix } from '@dittograph/som-gpu';
import { type InputOptions, type Inputs, readInGivenOrder } from '../inputs.ts';
import { fromFile } from './errors.ts';

/** What is known of the mapped rows beside their numbers. A matrix has only labels. */
export interface Rows {
  names?: string[];
  externalIds?: (string | null)[];
  /** How the documents begin, up to `MOST_OPENINGS` of them. */
  openings?: string[];
  labels: string[];
  skipped: Skipped[];
}

export const MATRIX_ENDINGS = ['.svm', '.libsvm'];

/** The text that is in memory at once. Each batch stems its own vocabulary, so a smaller one is slower. */
const CHARACTERS_A_BATCH = 8e6;
/** These take about 20 MB in a page. */
const MOST_OPENINGS = 100_000;
const OPENING_LENGTH = 160;

/** Undefined where the inputs are documents. */
export async function readMatrix(
  inputs: Inputs,
  options: InputOptions,
): Promise<{ rows: Rows; matrix: SparseMatrix } | undefined> {
  const all = [inputs].flat();
  const path = all.find(
    (input): input is string =>
      typeof input === 'string' && MATRIX_ENDINGS.some((ending) => input.toLowerCase().endsWith(ending)),
  );
  if (path === undefined) return undefined;
  if (all.length > 1) throw new InputError(`${path} is a matrix, and cannot be mapped with other inputs.`);
  const { matrix, labels } = await fromFile(path, () => readLibsvm(chunksOf(path, options)));
  return { matrix, rows: { labels, skipped: [] } };
}

async function* chunksOf(path: string, { signal, onProgress }: InputOptions): AsyncGenerator<string> {
  const { size } = await stat(path);
  const stream = createReadStream(path, { encoding: 'utf8', signal });
  for await (const chunk of stream) {
    onProgress?.({ stage: 'reading', done: stream.bytesRead, total: Math.max(size, stream.bytesRead) });
    yield chunk;
  }
}

/** Hands the documents to `take` in input order, and keeps none of them. */
export async function readInBatches(
  inputs: Inputs,
  options: InputOptions,
  take: (batch: Document[]) => Promise<void>,
): Promise<Rows> {
  const [names, openings]: string[][] = [[], []];
  const ids: (string | null)[] = [];
  const skipped: Skipped[] = [];
  const batch: Document[] = [];
  let characters = 0;
  for await (const read of readInGivenOrder(inputs, options)) {
    const refusal = 'text' in read ? screen(read) : read;
    if (refusal) {
      skipped.push(refusal);
      continue;
    }
    const document = read as Document;
    if (characters >= CHARACTERS_A_BATCH) {
      await take(batch.splice(0));
      characters = 0;
    }
    batch.push(document);
    characters += document.text.length;
    names.push(document.name);
    ids.push(document.externalId ?? null);
    if (openings.length < MOST_OPENINGS) openings.push(openingOf(document.text));
  }
  requireSome('document', batch, skipped);
  await take(batch);
  return {
    names,
    externalIds: ids.some((id) => id !== null) ? ids : undefined,
    openings,
    labels: names.map((name) => name.split(/[\\/]/).at(-2) ?? ''),
    skipped: skippedInOrder(skipped),
  };
}

function openingOf(text: string): string {
  const start = text.trimStart().slice(0, OPENING_LENGTH + 1);
  const cut = start.length > OPENING_LENGTH ? `${start.replace(/\s+\S*$/, '')}…` : start;
  return detached(cut.replace(/\s+/g, ' '));
}

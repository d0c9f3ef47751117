import {
  compareDocuments,
  countNgrams,
  InputError,
  type MethodOptions,
  type NamedMatrix,
  type Ranking,
  type Report,
  rankCollection,
  type Skipped,
  screen,
} from '@dittograph/core';
import { hostFor, type RunOptions } from './host.ts';
import { type Input, type Inputs, namedAsIn, readInputs, readOne } from './inputs.ts';
import { hostWithModel, type MeaningOptions } from './meaning.ts';

export type MeasureOptions = MethodOptions & RunOptions;

/** However short, but in a script that can be compared. */
async function readComparable(input: Input, options: RunOptions) {
  const document = await readOne(input, options);
  const refusal = screen(document, 0);
  if (refusal) throw new InputError(`${refusal.name}: ${refusal.message}`);
  return document;
}

/** Two documents in depth: one pair, with its passages and every measure. */
export async function compare(
  a: Input,
  b: Input,
  options: MeasureOptions & MeaningOptions = {},
): Promise<Report> {
  const host = await hostWithModel(options);
  return compareDocuments(await readComparable(a, options), await readComparable(b, options), options, host);
}

/** One document against a collection: by word, by sentence, by n-gram and by paragraph. */
export async function rank(input: Input, collection: Inputs, options: MeasureOptions = {}): Promise<Ranking> {
  const host = hostFor(options);
  const document = await readComparable(input, options);
  const { documents, skipped } = await readInputs(collection, options);
  return rankCollection(document, { documents: namedAsIn([document], documents), skipped }, options, host);
}

/** How often each sorted n-gram occurs in each document. */
export async function frequencyMatrix(
  inputs: Inputs,
  options: MeasureOptions = {},
): Promise<NamedMatrix & { skipped: Skipped[] }> {
  const host = hostFor(options);
  const { documents, skipped } = await readInputs(inputs, options);
  return { ...(await countNgrams(documents, options, host)), skipped };
}

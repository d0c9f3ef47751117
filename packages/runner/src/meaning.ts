import { analyzeDocuments, type Document, embedDocuments, type ModelChoice } from '@dittograph/core';
import { type FoundModel, findModel } from '@dittograph/sentence-model';
import { hostFor, type RunOptions, type ThreadedHost } from './host.ts';
import { loadVectorMath } from './vector-math.ts';

export interface MeaningOptions extends RunOptions {
  /** False leaves the sentence model out. By default it is used if it is installed. */
  meaning?: boolean;
}

export const modelFor = async (options: MeaningOptions): Promise<FoundModel> =>
  options.meaning === false ? { leftOut: 'on-request' } : findModel(options);

/** The name that new vectors would carry. Undefined where the model is missing or left out. */
export async function installedModelName(options: MeaningOptions = {}): Promise<string | undefined> {
  const choice = await modelFor(options);
  return 'model' in choice ? choice.model.name : undefined;
}

export async function hostWithModel(
  options: MeaningOptions,
): Promise<ThreadedHost & { meaning: ModelChoice }> {
  const host = hostFor(options);
  const found = await modelFor(options);
  return { ...host, meaning: 'model' in found ? { ...found, math: await loadVectorMath() } : found };
}

/**
 * The same documents with their `vectors`, to keep for later checks. Current vectors are passed on as they are, and
 * so is everything where there is no model.
 */
export async function withVectors<T extends Document>(
  documents: readonly T[],
  options: MeaningOptions = {},
): Promise<T[]> {
  const host = await hostWithModel(options);
  if ('leftOut' in host.meaning) return [...documents];
  const embedded = await embedDocuments(await analyzeDocuments(documents), host);
  return documents.map((document, i) => ({ ...document, vectors: embedded[i].vectors }));
}

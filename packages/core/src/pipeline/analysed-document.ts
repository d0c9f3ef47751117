import { ANALYSIS, type AnalysedText } from '../analysis/analysed-text.ts';
import { type Analysis, gather } from '../analysis/analyze.ts';
import { alone, batchesOf, CHARACTERS_A_BATCH, type OnBatch } from '../document/crew.ts';
import type { Document } from '../document/document.ts';
import { identityOf } from '../document/identity.ts';
import { vectorsOf } from '../meaning/vectors.ts';
import type { Host } from './host.ts';

/** Made once for each document of a check. Every later stage reads it, and none changes it. */
export interface AnalysedDocument extends Readonly<Document>, AnalysedText {
  readonly identity: string;
  /** The names under which its author handed it in again, such as a team's copy for each member. */
  readonly otherNames?: string[];
}

async function analyzeTexts(
  documents: readonly Document[],
  { analyses, crew = alone, pause }: Host,
): Promise<AnalysedText[]> {
  const known = documents.map(({ text }) => analyses?.get(text));
  const texts = documents.filter((_, i) => !known[i]).map(({ text }) => text);
  const batches = batchesOf(texts, ({ length }) => length, CHARACTERS_A_BATCH);
  const work = crew.begin(ANALYSIS, undefined, batches);
  const report: OnBatch = (done, total) =>
    pause?.({ stage: 'analysing', done: Math.floor((texts.length * done) / total), total: texts.length });
  if (documents.length > 0) await report(0, 1);
  const made = (await work.finish(report)).flat().map((words, i) => ({ text: texts[i], ...words }));
  for (const analysed of made) analyses?.set(analysed.text, analysed);
  const fresh = made.values();
  return known.map((analysed) => analysed ?? (fresh.next().value as AnalysedText));
}

export async function analyzeDocuments<T extends Document>(
  documents: readonly T[],
  host: Host = {},
): Promise<(T & AnalysedDocument)[]> {
  const texts = await analyzeTexts(documents, host);
  return documents.map((document, i) => ({ ...document, ...texts[i], identity: identityOf(document) }));
}

/** For work that needs only the words. */
export const analysisOf = async (documents: readonly Document[], host: Host): Promise<Analysis> =>
  gather(await analyzeTexts(documents, host));

/** With the vectors of the host's model, or with none if it has no model. */
export async function embedDocuments<T extends AnalysedDocument>(
  documents: readonly T[],
  { meaning, pause }: Host,
): Promise<T[]> {
  const report = async (done: number, total: number) => pause?.({ stage: 'embedding', done, total });
  const vectors = meaning && 'model' in meaning ? await vectorsOf(documents, meaning.model, report) : [];
  return documents.map((document, i) => ({ ...document, vectors: vectors[i] }));
}

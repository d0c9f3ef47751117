import {
  analysisOf,
  analyzeDocuments,
  type Document,
  embedDocuments,
  type Filters,
  gather,
  type Host,
  InputError,
  languageFinder,
  TermStream,
  type Vectors,
  VietnameseWords,
} from '@dittograph/core';
import { MAP_LIMITS } from '@dittograph/som-gpu';
import { hostFor } from '../host.ts';
import { areMoreThan, type InputOptions, type Inputs } from '../inputs.ts';
import { hostWithModel, type MeaningOptions } from '../meaning.ts';
import { type Gist, gistOf } from './gists.ts';
import { type Rows, readInBatches } from './rows.ts';
import type { Stopwatch } from './stopwatch.ts';

/** All that a map keeps of its documents. Their texts are let go batch by batch. */
export interface Collection {
  rows: Rows;
  terms: TermStream;
  words: VietnameseWords;
  /** Only for a map by meaning. */
  gists: Gist[];
}

/** The host that reads a map's documents, and for a map by meaning the name of its model. */
export async function readerFor(
  by: string,
  options: MeaningOptions,
): Promise<{ host: Host; model?: string }> {
  if (by !== 'meaning') return { host: hostFor(options) };
  const host = await hostWithModel(options);
  if ('model' in host.meaning) return { host, model: host.meaning.model.name };
  throw new InputError(
    host.meaning.leftOut === 'no-model'
      ? 'A map by meaning needs the sentence model. Install it with: dittograph model install'
      : 'A map by meaning needs the sentence model, which is switched off here.',
  );
}

const tooManyByMeaning = (most: number): InputError =>
  new InputError(
    `A map by meaning takes at most ${most.toLocaleString('en')} documents at once. Give fewer, or map them by topic.`,
  );

export async function collect(
  inputs: Inputs,
  filters: Partial<Filters>,
  host: Host,
  options: InputOptions,
  watch: Stopwatch,
): Promise<Collection> {
  const [terms, words] = [new TermStream(filters), new VietnameseWords()];
  const gists: Gist[] = [];

  const model = host.meaning && 'model' in host.meaning ? host.meaning.model : undefined;
  // Embedding this many takes hours, so they are counted first.
  const most = model ? Math.floor(MAP_LIMITS.nonZeros / model.dimensions) : Infinity;
  if (model && (await areMoreThan(most, inputs, options))) throw tooManyByMeaning(most);

  async function withGists(batch: Document[]) {
    // A table's rows were not counted.
    if (gists.length + batch.length > most) throw tooManyByMeaning(most);
    const analysed = await analyzeDocuments(batch, host);
    const analysis = gather(analysed);
    const languageOf = languageFinder(analysis);
    watch.lap('analysing');
    for (const [i, { vectors }] of (await embedDocuments(analysed, host)).entries())
      gists.push(gistOf(vectors as Vectors, languageOf(i)));
    watch.lap('embedding');
    return analysis;
  }

  const rows = await readInBatches(inputs, options, async (batch) => {
    watch.lap('reading');
    const analysis = await (model ? withGists(batch) : analysisOf(batch, host));
    terms.add(analysis);
    words.add(analysis);
    watch.lap('analysing');
  });
  watch.lap('reading');
  return { rows, terms, words, gists };
}

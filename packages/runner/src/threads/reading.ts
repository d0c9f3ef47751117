import { setImmediate } from 'node:timers/promises';
import {
  type AnalysedText,
  alone,
  analyzer,
  batchesOf,
  CHARACTERS_A_BATCH,
  type Host,
  type Routine,
} from '@dittograph/core';
import { type Prose, type ReadOptions, readProse, type TextFile } from '@dittograph/ingest';

type Analysed = Omit<Prose, 'text'> & { analysed: AnalysedText };

/** Reads, decodes and analyses plain text files in one step. */
export const READING: Routine<undefined, TextFile[], (Analysed | undefined)[]> = {
  name: 'reading',
  start() {
    const analyze = analyzer();
    return async (files) => {
      const read: (Prose | undefined)[] = [];
      for (const file of files) read.push(await readProse(file));
      return read.map(
        (prose) => prose && { marks: prose.marks, sha256: prose.sha256, analysed: analyze(prose.text) },
      );
    };
  },
};

/** Gives the reader the texts, and leaves their analyses with the host, where the check finds them. */
export const readingAndAnalysing =
  ({ crew = alone, analyses }: Host, signal?: AbortSignal): ReadOptions['readProseOf'] =>
  async (files, onProgress) => {
    const batches = batchesOf(files, ({ size }) => size, CHARACTERS_A_BATCH);
    const results = await crew.begin(READING, undefined, batches).finish(async (done, total) => {
      onProgress(Math.floor((files.length * done) / total));
      await setImmediate();
      signal?.throwIfAborted();
    });
    return results.flat().map((result) => {
      if (!result) return undefined;
      const { marks, sha256, analysed } = result;
      analyses?.set(analysed.text, analysed);
      return { text: analysed.text, marks, sha256 };
    });
  };

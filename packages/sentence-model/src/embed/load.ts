import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@dittograph/core';
import { Piscina } from 'piscina';
import { MODEL } from '../facts.ts';
import { conditionOf, requireInstalled } from '../manifest.ts';
import { FILES, installedIn } from '../place.ts';
import { WORKER_FILE } from '../worker-file.ts';
import type { Encoder } from './encoder.ts';
import { tokenizerFor } from './tokenizer.ts';

/** Each thread holds a copy of the graph's weights. This many keep a check under 1 GB. */
export const MOST_THREADS = 8;

export interface Loaded {
  tokenize: (sentence: string) => number[];
  encode: Encoder;
}

const loaded = new Map<string, Promise<Loaded>>();

/** Loads a folder's model once in a process. A failure is not remembered, since an install may mend it. */
export function loadOnce(folder: string): Promise<Loaded> {
  const loading = loaded.get(folder) ?? load(folder);
  loaded.set(folder, loading);
  loading.catch(() => loaded.delete(folder));
  return loading;
}

async function load(folder: string): Promise<Loaded> {
  const root = installedIn(folder);
  // A changed weight would give wrong vectors without an error. The runtime is too large to read each time.
  requireInstalled(
    folder,
    await conditionOf(folder, MODEL.name, (path) => !path.startsWith('node_modules/')),
  );
  const vocabulary = JSON.parse(await readFile(join(root, FILES.vocabulary), 'utf8'));

  // Threads start as they are needed, and an idle one does not keep the process alive.
  const pool = new Piscina<number[][], Float32Array[]>({
    filename: WORKER_FILE,
    workerData: root,
    minThreads: 0,
    maxThreads: MOST_THREADS,
    idleTimeout: Infinity,
  });
  return {
    tokenize: tokenizerFor(vocabulary, MODEL.maxTokens),
    encode: (sentences) =>
      pool.run(sentences).catch((error: Error) => {
        throw new InputError(
          `The model in ${folder} does not run on this machine (${process.platform}, ${process.arch}): ${error.message}\nRun "dittograph model install" to mend it, or set DITTOGRAPH_MODEL=none to do without.`,
        );
      }),
  };
}

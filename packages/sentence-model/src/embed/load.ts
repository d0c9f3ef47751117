import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MODEL } from '../facts.ts';
import { conditionOf, requireInstalled, unusable } from '../manifest.ts';
import type { Request } from '../model-process.ts';
import { FILES, installedIn } from '../place.ts';
import { type ModelProcess, startProcess } from '../start-process.ts';
import { tokenizerFor } from './tokenizer.ts';

export interface Loaded {
  tokenize(sentence: string): number[];
  encode(request: Request): Promise<Float32Array[]>;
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
  // Damage to these would give wrong vectors without an error. The pieces' vectors are checked as they are read.
  const isRead = (path: string): boolean => path === FILES.graph || path === FILES.vocabulary;
  requireInstalled(folder, await conditionOf(folder, MODEL.name, isRead));
  let running: ModelProcess = startProcess(root);
  return {
    tokenize: tokenizerFor(await readFile(join(root, FILES.vocabulary), 'utf8'), MODEL.maxTokens),
    encode(request) {
      if (running.hasEnded()) running = startProcess(root);
      return running.encode(request).catch(({ message }: Error) => {
        throw unusable(folder, message);
      });
    },
  };
}

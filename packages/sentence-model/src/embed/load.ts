import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MODEL } from '../facts.ts';
import { type Device, deviceFor } from '../gpu/choice.ts';
import { conditionOf, requireInstalled, unusable } from '../manifest.ts';
import { FILES, installedIn } from '../place.ts';
import { startProcess } from '../start-process.ts';
import { tokenizerFor } from './tokenizer.ts';

export interface Loaded {
  device: Device;
  tokenize(sentence: string): number[];
  encode(batch: number[][], threads: number): Promise<Float32Array[]>;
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
  const verify = async (...paths: string[]): Promise<void> =>
    requireInstalled(folder, await conditionOf(folder, MODEL.name, (path) => paths.includes(path)));
  let device = await deviceFor(folder);
  await verify(FILES.vocabulary, FILES.graphs[device]);
  let running = startProcess(root);

  async function encode(batch: number[][], threads: number): Promise<Float32Array[]> {
    if (running.hasEnded()) running = startProcess(root);
    const request = { device, threads, batch };
    try {
      return await running.encode(request);
    } catch (error) {
      if (request.device === 'cpu') throw unusable(folder, (error as Error).message);
      // The GPU has gone or is full.
      await verify(FILES.graphs.cpu);
      device = 'cpu';
      return encode(batch, threads);
    }
  }

  const tokenize = tokenizerFor(await readFile(join(root, FILES.vocabulary), 'utf8'), MODEL.maxTokens);
  return { device, tokenize, encode };
}

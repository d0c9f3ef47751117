import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { tokenizerFor } from '../embed/tokenizer.ts';
import { MODEL } from '../facts.ts';
import { FILES } from '../place.ts';
import { startProcess } from '../start-process.ts';
import type { Device } from './choice.ts';

const SENTENCES = [
  'The old dam keeps the salmon from the gravel beds upstream, where they used to spawn every autumn.',
  'يمنع السد القديم سمك السلمون من الوصول إلى أعلى النهر، حيث كان يضع بيضه في كل خريف.',
  'Con đập cũ ngăn cá hồi bơi lên thượng nguồn, nơi chúng từng đẻ trứng vào mỗi mùa thu.',
];
const BATCH = 48;

/** Rounding its inputs to bytes puts the CPU about 0.002 from a sound GPU. */
const LEAST_COSINE = 0.99;
/** A GPU must repay its slower start. A software adapter, which multiplies floats on the CPU, never does. */
const LEAST_SPEED_UP = 1.5;
const PATIENCE_MS = 30_000;

export interface Trial {
  vectors: Float32Array[];
  milliseconds: number;
}

const cosine = (a: Float32Array, b: Float32Array): number =>
  a.reduce((sum, value, i) => sum + value * b[i], 0);

export const isBetter = (gpu: Trial, cpu: Trial): boolean =>
  gpu.milliseconds * LEAST_SPEED_UP <= cpu.milliseconds &&
  cpu.vectors.every((vector, i) => cosine(vector, gpu.vectors[i]) >= LEAST_COSINE);

/** In a process of its own, so that a driver that crashes or hangs only fails the trial. */
async function tryOn(device: Device, root: string, sentences: number[][]): Promise<Trial | undefined> {
  const { encode, stop } = startProcess(root);
  const timer = setTimeout(stop, PATIENCE_MS);
  const round = async (): Promise<Trial> => {
    const began = performance.now();
    const vectors: Float32Array[] = [];
    for (const ids of sentences)
      vectors.push(
        ...(await encode({ device, threads: availableParallelism(), batch: Array(BATCH).fill(ids) })),
      );
    return { vectors, milliseconds: performance.now() - began };
  };
  try {
    // The first round loads the model and compiles its shaders.
    await round();
    return await round();
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    stop();
  }
}

export async function betterDevice(root: string): Promise<Device> {
  const tokenize = tokenizerFor(await readFile(join(root, FILES.vocabulary), 'utf8'), MODEL.maxTokens);
  const sentences = SENTENCES.map(tokenize);
  const gpu = await tryOn('gpu', root, sentences);
  const cpu = gpu && (await tryOn('cpu', root, sentences));
  return gpu && cpu && isBetter(gpu, cpu) ? 'gpu' : 'cpu';
}

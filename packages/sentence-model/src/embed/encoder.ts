import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Runtime from 'onnxruntime-common';
import { MODEL } from '../facts.ts';
import type { Device } from '../gpu/choice.ts';
import { FILES } from '../place.ts';
import { readPieceVectors } from './piece-vectors.ts';

export interface Encoder {
  /** From the piece ids of sentences that are equally long to their vectors, each of length 1. */
  encode(batch: number[][]): Promise<Float32Array[]>;
  release(): Promise<void>;
}

function unit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

function runtimeIn(root: string): typeof Runtime {
  try {
    return createRequire(import.meta.url)(join(root, 'node_modules', 'onnxruntime-node'));
  } catch (error) {
    throw new Error(
      `its runtime does not load on this ${process.platform} ${process.arch} machine: ${(error as Error).message}`,
    );
  }
}

export async function loadEncoder(root: string, device: Device, threads: number): Promise<Encoder> {
  const { dimensions } = MODEL;
  const { InferenceSession, Tensor } = runtimeIn(root);
  const session = await InferenceSession.create(join(root, FILES.graphs[device]), {
    executionProviders: [device === 'gpu' ? 'webgpu' : 'cpu'],
    intraOpNumThreads: threads,
    // The graph is written with fused operators already.
    graphOptimizationLevel: 'disabled',
    // Each batch has a shape of its own, so a plan of its memory would never be used again.
    enableMemPattern: false,
    // Threads that spin as they wait gain 3% on two idle cores, and double the time when two checks share them.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
    logSeverityLevel: 3,
  });
  return {
    async encode(batch) {
      const vectors = readPieceVectors(join(root, FILES.pieceVectors), dimensions, batch.flat());
      const pieces = new Tensor(vectors, [batch.length, batch[0].length, dimensions]);
      const pooled = Object.values(await session.run({ pieces }))[0].data as Float32Array;
      return batch.map((_, i) => unit(pooled.subarray(i * dimensions, (i + 1) * dimensions)));
    },
    release: () => session.release(),
  };
}

import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Runtime from 'onnxruntime-common';
import { MODEL } from '../facts.ts';
import { FILES } from '../place.ts';
import { pieceVectorsIn } from './piece-vectors.ts';

/** From each sentence's piece ids to its vector, of length 1. */
export type Encoder = (sentences: number[][]) => Promise<Float32Array[]>;

function unit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

/** Runs on the calling thread alone, and blocks it. */
export async function loadEncoder(root: string): Promise<Encoder> {
  const { InferenceSession, Tensor }: typeof Runtime = createRequire(import.meta.url)(
    join(root, 'node_modules', 'onnxruntime-node'),
  );
  const vectorsOf = pieceVectorsIn(join(root, FILES.pieceVectors), MODEL.dimensions);
  const session = await InferenceSession.create(join(root, FILES.graph), {
    intraOpNumThreads: 1,
    // The graph is written with fused operators already.
    graphOptimizationLevel: 'disabled',
    logSeverityLevel: 3,
  });
  return async (sentences) => {
    const vectors: Float32Array[] = [];
    for (const ids of sentences) {
      const pieces = new Tensor(vectorsOf(ids), [1, ids.length, MODEL.dimensions]);
      const [mean] = Object.values(await session.run({ pieces }));
      vectors.push(unit(mean.data as Float32Array));
    }
    return vectors;
  };
}

import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export interface Place {
  folder: string;
  /** Whether the user named it, and so expects a model there. */
  isNamed: boolean;
}

/** Where the model belongs, or nothing if the user wants it left out. */
export function placeOfModel(): Place | undefined {
  const named = process.env.DITTOGRAPH_MODEL;
  if (named === 'none') return undefined;
  if (named) return { folder: resolve(named), isNamed: true };
  return { folder: join(envPaths('dittograph', { suffix: '' }).data, 'model'), isNamed: false };
}

/** An install owns the names that start with this one. Anything else in the folder is the user's. */
export const INSTALLED = 'dittograph-model';

export const installedIn = (folder: string): string => join(folder, INSTALLED);

export const FILES = {
  manifest: 'manifest.json',
  vocabulary: 'vocabulary.tsv',
  pieceVectors: 'piece-vectors.bin',
  graphs: { cpu: 'graph.onnx', gpu: 'graph-gpu.onnx' },
} as const;

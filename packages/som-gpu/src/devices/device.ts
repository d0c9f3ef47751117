import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import type { Winners } from './winners.ts';

export const BACKENDS = ['cpu', 'cuda', 'webgpu'] as const;
export type Backend = (typeof BACKENDS)[number];

/**
 * Vectors that are never stored whole. Each row of a matrix belongs to a group, and vector k is the
 * sum over groups g of `weights[k * groupCount + g]` times the sum of g's rows.
 */
export interface Mixture {
  /** Never changed in place: kernels keep their sums while they are given the same array. */
  groups: Int32Array;
  groupCount: number;
  weights: Float32Array;
}

export const vectorCount = ({ weights, groupCount }: Mixture): number => weights.length / groupCount;

/** Makes each row a group of its own. */
export const ownGroups = (rows: number): Int32Array => new Int32Array(rows).map((_, row) => row);

/** The two things that need the matrix, and so are written for each kind of device. */
export interface SparseKernels {
  /** The two vectors nearest to each row. An `interim` search only steers training, and is checked less. */
  nearest(mixture: Mixture, options?: { interim?: boolean }): Promise<Winners>;
  squaredLengths(mixture: Mixture): Promise<Float32Array>;
  close(): Promise<void>;
}

/** The most that a set of kernels will be asked to do at once. */
export interface Capacity {
  vectors: number;
  groups: number;
  threads: number;
  /** The rows are full, so plain tfjs products suit them better than the sparse kernels. */
  dense?: boolean;
  signal?: AbortSignal;
}

/** Where a map was computed. */
export interface Provenance {
  /** What did the arithmetic: `cpu` whenever no GPU did, whichever back end drove it. */
  device: Backend;
  backend: Backend;
  hardware: string;
}

export interface Device {
  provenance: Provenance;
  load(matrix: SparseMatrix, capacity: Capacity): Promise<SparseKernels>;
}

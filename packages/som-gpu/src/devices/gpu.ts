import type { Tensor, Tensor2D } from '@tensorflow/tfjs-core';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';
import type { Provenance } from './device.ts';
import type { Evaluate } from './tfjs.ts';

/** A GPU back end that is installed. It holds none of the card's memory until it is started. */
export interface GpuDriver {
  provenance: Provenance;
  start(): Promise<Gpu>;
}

/** One map's use of a GPU, with the two operations that tfjs lacks. Widths are multiples of four. */
export interface Gpu {
  evaluate: Evaluate;
  /** The most numbers that the device allows in one tensor. */
  mostElements: number;
  /** The most entries in one upload, when it will multiply `width` dense columns. */
  mostEntries(width: number): number;
  upload(block: SparseMatrix): Resident;
  /** Gives each row's `Winners` once it has also been offered the vectors numbered from `first`. */
  keepNearest(winners: Tensor, dots: Tensor, squaredLengths: Tensor, first: number): Tensor;
  close(): void;
}

/** A sparse matrix that stays on a device. */
export interface Resident {
  /** With `picks`, the matrix's column c multiplies row `picks[c]` of `dense`, and not row c. */
  times(dense: Tensor, picks?: Tensor): Tensor2D;
  dispose(): void;
}

/** A score that every real one beats. WGSL leaves arithmetic on infinities undefined. */
export const FAR = 1e30;

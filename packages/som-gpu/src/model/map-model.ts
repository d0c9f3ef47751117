import type { Mixture } from '../devices/device.ts';
import type { Layout } from '../grid.ts';
import { groupSums } from '../matrix/group-sums.ts';
import type { SparseMatrix } from '../matrix/sparse-matrix.ts';

/** All that is needed to place new rows, and all that is saved. */
export interface MapModel extends Layout {
  /** Each cell's mean distance to the cells beside it: high between clusters. */
  uMatrix: number[];
  /** The cells' vectors, as a mixture of the rows of `basis`. */
  codebook: Mixture & { basis: SparseMatrix };
}

/** A row for each of the codebook's groups. The single rows behind them are not needed again. */
export const sumsOf = ({ codebook }: MapModel): SparseMatrix =>
  groupSums(codebook.basis, codebook.groups, codebook.groupCount);

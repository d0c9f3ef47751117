export { GRIDS, type Grid } from './grid.ts';
export { MapError } from './map-error.ts';
export type { SparseMatrix } from './matrix/sparse-matrix.ts';
export type { TrainOptions } from './training/settings.ts';
export { type TrainedMap, trainMap } from './training/train-map.ts';

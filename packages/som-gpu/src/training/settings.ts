import { availableParallelism } from 'node:os';
import { DEVICES, type DeviceChoice } from '../devices/choose-device.ts';
import { GRIDS, type Layout } from '../grid.ts';
import { checkChoice, checkWhole, LIMITS } from '../limits.ts';
import { MapError } from '../map-error.ts';

export const STARTS = ['pca', 'random'] as const;
export const RULES = ['batch', 'online'] as const;

export interface RunOptions {
  /** Default `cpu`, the only one whose result is the same on every run. */
  device?: DeviceChoice;
  /** The most threads that the CPU kernels use. Default: one a core. The result does not depend on it. */
  threads?: number;
  signal?: AbortSignal;
}

/** Without `width` and `height` the size follows the number of rows; one of them alone gives a square. */
export interface TrainOptions extends Partial<Layout>, RunOptions {
  /** Default 10. */
  epochs?: number;
  /** Default 1. */
  seed?: number;
  /** Default `pca`: rows begin where their first two principal components put them. */
  start?: (typeof STARTS)[number];
  /** Default `batch`. `online` updates the map after every row, and is for small collections. */
  rule?: (typeof RULES)[number];
  onProgress?: (done: number, total: number) => void;
}

export type Settings = Required<Omit<TrainOptions, keyof RunOptions | 'onProgress'>>;

/** About 5√n cells, a common rule of thumb, from the paper's 9×9 up to 32×32. */
const defaultSide = (rows: number): number =>
  Math.min(32, Math.max(9, Math.ceil(Math.sqrt(5 * Math.sqrt(rows)))));

/** Fills in the defaults and refuses what cannot be done. With no `rows`, checks options in advance. */
export function settingsFor(options: TrainOptions, rows = 0): Settings {
  const { grid = 'rectangular', epochs = 10, seed = 1, start = 'pca', rule = 'batch' } = options;
  const width = options.width ?? options.height ?? defaultSide(rows);
  const height = options.height ?? width;
  checkLayout({ width, height, grid });
  checkWhole('The number of epochs', epochs, 1, LIMITS.epochs);
  checkWhole('The seed', seed, 0, 2 ** 32 - 1);
  checkChoice('The start', start, STARTS);
  checkChoice('The rule', rule, RULES);
  const { device } = runSettingsFor(options);
  if (rule === 'online' && rows > LIMITS.onlineRows) {
    throw new MapError(
      `The online rule takes at most ${LIMITS.onlineRows} rows, not ${rows}. Use the batch rule.`,
    );
  }
  if (rule === 'online' && device !== 'auto' && device !== 'cpu') {
    throw new MapError('The online rule takes one row at a time, and runs only on the CPU.');
  }
  return { width, height, grid, epochs, seed, start, rule };
}

export function runSettingsFor({ device = 'cpu', threads = availableParallelism() }: RunOptions) {
  checkChoice('The device', device, DEVICES);
  checkWhole('The number of threads', threads, 1, 4096);
  return { device, threads };
}

export function checkLayout({ width, height, grid }: Layout): void {
  checkChoice('The grid', grid, GRIDS);
  const whole = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!whole || width * height < 2 || width * height > LIMITS.cells) {
    throw new MapError(
      `A map cannot be ${width}x${height}: the limit is 2 to ${LIMITS.cells} cells, such as 64x64.`,
    );
  }
}

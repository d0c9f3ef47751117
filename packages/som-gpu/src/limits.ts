import { MapError } from './map-error.ts';

export const LIMITS = {
  /** The neighbourhood is a cell-by-cell table: 64 MB at this size. */
  cells: 4096,
  epochs: 10_000,
  columns: 2 ** 28,
  /** The CPU kernels address 4 GB, and need 8 to 16 bytes for each. */
  nonZeros: 250_000_000,
  /** The online rule's time grows with the square of the rows. */
  onlineRows: 1000,
} as const;

export function checkWhole(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = `${least} to ${most.toLocaleString('en')}`;
  throw new MapError(`${what} must be a whole number from ${range}, not ${value}.`);
}

export function checkChoice(what: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value))
    throw new MapError(`${what} must be one of ${choices.join(', ')}, not "${value}".`);
}

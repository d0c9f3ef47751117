import type { Coded } from './coded.ts';

/** A fault in what the caller gave, with a message fit to show them. */
export class InputError extends Error {
  override name = 'InputError';
  /** Set where a screen may have to show it in another language. */
  declare coded?: Coded;
}

export function requireWholeNumber(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least) return;
  throw new InputError(`${name} must be a whole number of at least ${least}, not ${value}`);
}

import type { SkipReason } from '@dittograph/core';
import { type Coded, coded, inEnglish, type SkipCause } from '@dittograph/core/messages';
import { LIMITS } from './limits.ts';

/** Why one file gives no text. The message says what to do about it. */
export class Refusal extends Error {
  readonly reason: SkipReason;
  readonly coded: Coded;

  constructor(reason: SkipReason, cause: Coded) {
    super(inEnglish(cause));
    this.reason = reason;
    this.coded = cause;
  }
}

/** As plain data, because an error loses its class and fields on the way between threads. */
export const causeIn = ({ reason, message, coded }: SkipCause): SkipCause => ({ reason, message, coded });

export const tooLarge = (cause: Coded): Refusal => new Refusal('too-large', coded('too-large', { cause }));

export const locked = (): Refusal => new Refusal('locked', coded('locked'));

/** The cause may be a library's own words. */
export const damaged = (cause: Coded | string): Refusal =>
  new Refusal('damaged', coded('damaged', { cause }));

export const unsupported = (what: Coded, advice: Coded = coded('save-as-document')): Refusal =>
  new Refusal('unsupported-format', coded('unsupported', { what, advice }));

export const noTextLayer = (): Refusal => new Refusal('no-text-layer', coded('no-text-layer'));

export const illegible = (): Refusal => new Refusal('illegible', coded('illegible'));

export const tooDeep = (): Refusal => new Refusal('too-large', coded('too-deep', { most: LIMITS.nesting }));

/** Whatever else a parser throws, it could not make sense of the file. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const message = error instanceof Error ? error.message : String(error);
  // A library's parser may run out of stack before it gives us anything to measure.
  return message.includes('call stack size') ? tooDeep() : damaged(message);
}

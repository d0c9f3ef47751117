import type { SkipReason } from '@dittograph/core';
import { LIMITS } from './limits.ts';

/** Why one file gives no text. The message says what to do about it. */
export class Refusal extends Error {
  readonly reason: SkipReason;

  constructor(reason: SkipReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export const tooLarge = (cause: string): Refusal =>
  new Refusal('too-large', `${cause}. Split it into smaller files, or ask the author for a simpler copy.`);

export const locked = (): Refusal =>
  new Refusal('locked', 'It is protected by a password. Ask the author for a copy without one.');

export const damaged = (cause: string): Refusal =>
  new Refusal(
    'damaged',
    `It is damaged or cut off (${cause}). Download it again, or ask the author for a new copy.`,
  );

export const unsupported = (what: string, advice = 'Save its text as DOCX, PDF or plain text.'): Refusal =>
  new Refusal('unsupported-format', `It is ${what}, which is not read. ${advice}`);

export const noTextLayer = (): Refusal =>
  new Refusal(
    'no-text-layer',
    'It holds pictures, and no printed text in English, Arabic or Vietnamese was found in them. Ask the author for the original.',
  );

export const illegible = (): Refusal =>
  new Refusal(
    'illegible',
    'Its text is too poor to trust: handwriting, a blurred picture or another script. Read it yourself, or ask the author for a typed copy.',
  );

export const tooDeep = (): Refusal =>
  new Refusal(
    'too-large',
    `Its markup is nested too deeply: the limit is ${LIMITS.nesting.toLocaleString('en')} levels. Ask the author for a simpler copy.`,
  );

/** Whatever else a parser throws, it could not make sense of the file. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const message = error instanceof Error ? error.message : String(error);
  // A library's parser may run out of stack before it gives us anything to measure.
  return message.includes('call stack size') ? tooDeep() : damaged(message);
}

import type { SkipReason } from '@dittograph/core';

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
    'It holds pictures or shapes of text, such as a scan, and no text. Run OCR on it, or ask the author for the original.',
  );

/** Whatever else a parser throws, it could not make sense of the file. */
export const asRefusal = (error: unknown): Refusal =>
  error instanceof Refusal ? error : damaged(error instanceof Error ? error.message : String(error));

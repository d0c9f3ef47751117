import type { SkipReason } from '@dittograph/core';

/** Why one file gives no text. The message says what to do about it. */
export class Refusal extends Error {
  readonly reason: SkipReason;

  constructor(reason: SkipReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

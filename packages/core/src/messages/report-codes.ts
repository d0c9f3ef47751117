import type { Coded } from '../document/coded.ts';
import type { Skipped, SkipReason } from '../document/document.ts';
import { InputError } from '../document/input-error.ts';
import { codebookOf } from './codebook.ts';
import { FORMAT_CODES } from './codes/formats.messages.ts';
import { INPUT_CODES } from './codes/inputs.messages.ts';
import { LIMIT_CODES } from './codes/limits.messages.ts';

/** All that a check can say of its input, and a report can hold. */
export const REPORT_CODES = { ...INPUT_CODES, ...FORMAT_CODES, ...LIMIT_CODES };

export const { coded, say, inEnglish } = codebookOf(REPORT_CODES);

/** Why a file is not checked. */
export type SkipCause = Pick<Skipped, 'reason' | 'message' | 'coded'>;

export const skipCause = (reason: SkipReason, cause: Coded): SkipCause => ({
  reason,
  message: inEnglish(cause),
  coded: cause,
});

/** For a fault that a screen may have to show. */
export const codedInputError = (fault: Coded): InputError =>
  Object.assign(new InputError(inEnglish(fault)), { coded: fault });

/** Text that has no code, such as a library's error or what an earlier version stored, is shown as it is. */
export const asCoded = (said: Coded | string): Coded =>
  typeof said === 'string' ? coded('text', { text: said }) : said;

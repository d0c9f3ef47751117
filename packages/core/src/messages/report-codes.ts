import type { Coded } from '../document/coded.ts';
import type { Skipped, SkipReason } from '../document/document.ts';
import { InputError } from '../document/input-error.ts';
import { codebookOf } from './codebook.ts';
import { FORMAT_CODES } from './codes/formats.messages.ts';
import { INPUT_CODES } from './codes/inputs.messages.ts';
import { LIMIT_CODES } from './codes/limits.messages.ts';
import { isolated } from './figures.ts';
import { SKIPPED_FOR } from './skip-reasons.messages.ts';
import type { Translator } from './translator.ts';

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

/** Where only an English sentence was stored, readers of other languages get the reason before it. */
export function whySkipped(
  t: Translator,
  { reason, message, coded }: Omit<SkipCause, 'reason'> & { reason: string },
): string {
  const brief = SKIPPED_FOR[reason as SkipReason];
  if (coded || !brief || t.locale === 'en') return say(t, coded, message);
  return `${t(brief)} ${isolated(message, t.locale)}`;
}

/** For a fault that a screen may have to show. */
export const codedInputError = (fault: Coded): InputError =>
  Object.assign(new InputError(inEnglish(fault)), { coded: fault });

/** Text that has no code, such as a library's error or what an earlier version stored, is shown as it is. */
export const asCoded = (said: Coded | string): Coded =>
  typeof said === 'string' ? coded('text', { text: said }) : said;

// What the server says to people. It lies here so that the hosted app can say it in their language.

import { codebookOf } from './codebook.ts';
import { ACCESS_CODES } from './codes/access.messages.ts';
import { AUDIT_CODES } from './codes/audit.messages.ts';
import { FIELD_CODES } from './codes/fields.messages.ts';
import { REASONS } from './codes/reasons.messages.ts';
import { WORK_CODES } from './codes/work.messages.ts';
import { REPORT_CODES } from './report-codes.ts';

export { asCoded } from './report-codes.ts';

export const { coded, say, inEnglish } = codebookOf({
  ...REPORT_CODES,
  ...ACCESS_CODES,
  ...WORK_CODES,
  ...FIELD_CODES,
  ...AUDIT_CODES,
  ...REASONS,
});

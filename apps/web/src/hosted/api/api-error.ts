import type { Message, Translator } from '@dittograph/core/messages';
import { say } from '@dittograph/core/server-codes';
import { TranslatedError } from '../../language/translated-error.ts';
import { ADMIN } from '../messages/administration.messages.ts';
import { ARCHIVE } from '../messages/archive.messages.ts';
import { AUDIT } from '../messages/audit.messages.ts';
import { COMMON } from '../messages/common.messages.ts';
import { ENTRANCE } from '../messages/entrance.messages.ts';
import { PROGRAMS } from '../messages/programs.messages.ts';
import { STUDENTS } from '../messages/students.messages.ts';
import { UPLOADS } from '../messages/uploads.messages.ts';
import type { Problem } from './shapes.ts';

export class ApiError extends TranslatedError {
  /** 0 if no answer came. */
  readonly status: number;

  constructor(status: number, body = '') {
    super((t) => detailIn(t, body) ?? (status ? t(COMMON.answered, { status }) : t(COMMON.unreachable)));
    this.status = status;
  }
}

/** The fields that the forms send, by the last part of their names in the API. */
const FIELDS: Record<string, Message> = {
  name: COMMON.name,
  email: COMMON.email,
  title: COMMON.title,
  department: COMMON.department,
  password: ENTRANCE.password,
  currentPassword: ENTRANCE.currentPassword,
  newPassword: ENTRANCE.newPassword,
  url: PROGRAMS.address,
  author: STUDENTS.studentsName,
  search: STUDENTS.find,
  essay: AUDIT.essay,
  who: AUDIT.who,
  from: AUDIT.from,
  to: AUDIT.to,
  submittedAt: ARCHIVE.handedInOn,
  retentionDays: ADMIN.days,
  quotaMegabytes: ADMIN.megabytes,
  namePattern: UPLOADS.namePattern,
  authorColumn: UPLOADS.authorColumn,
  answerColumn: UPLOADS.answerColumn,
};

function labelOf(t: Translator, field: string): string {
  const label = FIELDS[field.replace(/^.*\./, '')];
  return label ? t(label) : field;
}

/** A proxy's own errors are not JSON. */
function detailIn(t: Translator, body: string): string | undefined {
  try {
    const { detail, coded, errors }: Problem = JSON.parse(body);
    const fields = errors?.map((each) => `${labelOf(t, each.field)}: ${say(t, each.coded, each.detail)}`);
    return fields?.join(' ') ?? (say(t, coded, detail) || undefined);
  } catch {
    return undefined;
  }
}

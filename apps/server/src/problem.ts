import type { Coded } from '@dittograph/core';
import { asCoded, coded, inEnglish } from '@dittograph/core/server-codes';

/** A request that is refused, with a sentence for whoever made it. Only a library's own words come without a code. */
export class Problem extends Error {
  readonly status: number;
  readonly coded: Coded;
  readonly retryAfterSeconds?: number;

  constructor(status: number, detail: Coded | string, retryAfterSeconds?: number) {
    super(inEnglish(asCoded(detail)));
    this.status = status;
    this.coded = asCoded(detail);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

type Findable =
  | 'assignment'
  | 'job'
  | 'pair'
  | 'person'
  | 'student'
  | 'submission'
  | 'upload'
  | 'webhook'
  | 'map'
  | 'key'
  | 'co-teacher'
  | 'department';

/** The one answer for what does not exist and for what is someone else's. */
export function found<T>(what: Findable, row: T | undefined): T {
  if (row === undefined) throw new Problem(404, coded(`no-${what}`));
  return row;
}

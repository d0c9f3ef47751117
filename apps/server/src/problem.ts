/** A request that is refused, with a sentence for whoever made it. */
export class Problem extends Error {
  readonly status: number;
  readonly retryAfterSeconds?: number;

  constructor(status: number, detail: string, retryAfterSeconds?: number) {
    super(detail);
    this.status = status;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** The one answer for what does not exist and for what is someone else's. */
export function found<T>(what: string, row: T | undefined): T {
  if (row === undefined) throw new Problem(404, `There is no such ${what}.`);
  return row;
}

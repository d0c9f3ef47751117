import { getSystemErrorMap } from 'node:util';

/** The operating system's own words for a failed call, without Node's code and path around them. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

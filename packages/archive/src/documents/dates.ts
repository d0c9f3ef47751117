import { InputError } from '@dittograph/core';

/** Gives back an ISO 8601 date, with or without a time. Dates are compared as text, so no other form will do. */
export function requireDate(date: string): string {
  const day = /^(\d{4}-\d\d-\d\d)(T[\d:.]+(Z|[+-][\d:]+)?)?$/.exec(date)?.[1];
  if (day && new Date(day).toJSON()?.startsWith(day)) return date;
  throw new InputError(`"${date}" is no date. Write it like 2024-06-30.`);
}

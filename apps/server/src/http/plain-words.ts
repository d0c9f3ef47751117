// What is said about a field that is refused, in place of the validator's own words.
import { counted, number } from '@dittograph/core/review';
import { z } from 'zod';
import { Problem } from '../problem.ts';

const TYPES: Record<string, string> = {
  string: 'some text',
  number: 'a number, in digits alone',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object with named fields',
};

const FORMATS: Record<string, string> = {
  email: 'an email address, such as ada@example.edu',
  datetime: 'a time with its zone, such as 2026-05-31T23:59:00Z',
  date: 'a date, such as 2026-05-31',
  url: 'a web address, such as https://courses.example.edu/hook',
};

function amount(origin: string, limit: number | bigint): string {
  if (origin === 'string') return counted(Number(limit), 'character');
  return origin === 'array' ? counted(Number(limit), 'item') : number(Number(limit));
}

function adviceOn(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? 'This is missing'
        : `Give ${TYPES[issue.expected] ?? 'another kind of value'}`;
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return 'Fill this in';
      return `Give ${issue.inclusive === false ? 'more than' : 'at least'} ${amount(issue.origin, issue.minimum)}`;
    case 'too_big':
      return `Give ${issue.inclusive === false ? 'less than' : 'at most'} ${amount(issue.origin, issue.maximum)}`;
    case 'invalid_format':
      return `Give ${FORMATS[issue.format] ?? 'it in the form that /docs shows'}`;
    case 'invalid_value':
      return `Give one of: ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `There is no field called ${issue.keys.slice(0, 10).join(' or ')}`;
    default:
      return 'Give it in the form that /docs shows';
  }
}

/** A message that a schema has of its own still comes first. */
export const speakPlainly = (): void => void z.config({ customError: adviceOn });

/** A request with fields that cannot be taken. */
export class WrongFields extends Problem {
  readonly errors: { field: string; detail: string }[];

  constructor({ issues }: z.ZodError, part: string) {
    const errors = issues.slice(0, 10).map(({ path, message }) => ({
      field: path.join('.') || (part === 'json' ? 'body' : part),
      detail: `${message}.`,
    }));
    super(400, errors.map(({ field, detail }) => `${field}: ${detail}`).join(' '));
    this.errors = errors;
  }
}

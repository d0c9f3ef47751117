// What is said about a field that is refused, in place of the validator's own words.
import type { Coded } from '@dittograph/core';
import { coded, inEnglish } from '@dittograph/core/server-codes';
import { z } from 'zod';
import { packed, unpacked } from '../packed.ts';
import { Problem } from '../problem.ts';

const bound = (of: string, limit: number | bigint, isInclusive = true) => ({
  isInclusive,
  amount: coded('amount', { of, count: Number(limit) }),
});

function adviceOn(issue: z.core.$ZodRawIssue): Coded {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? coded('field-missing')
        : coded('give-type', { type: issue.expected });
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return coded('fill-in');
      return coded('give-more', bound(issue.origin, issue.minimum, issue.inclusive));
    case 'too_big':
      return coded('give-less', bound(issue.origin, issue.maximum, issue.inclusive));
    case 'invalid_format':
      return coded('give-format', { format: issue.format });
    case 'invalid_value':
      return coded('give-one-of', { choices: issue.values.join(', ') });
    case 'unrecognized_keys':
      return coded('unknown-field', { names: issue.keys.slice(0, 10).join(' or ') });
    default:
      return coded('give-format', { format: 'other' });
  }
}

/** A message that a schema has of its own still comes first. */
export const speakPlainly = (): void => void z.config({ customError: (issue) => packed(adviceOn(issue)) });

/** A request with fields that cannot be taken. */
export class WrongFields extends Problem {
  readonly errors: { field: string; detail: string; coded: Coded }[];

  constructor({ issues }: z.ZodError, part: string) {
    const errors = issues.slice(0, 10).map(({ path, message }) => ({
      field: path.join('.') || (part === 'json' ? 'body' : part),
      detail: inEnglish(unpacked(message)),
      coded: unpacked(message),
    }));
    super(400, errors.map(({ field, detail }) => `${field}: ${detail}`).join(' '));
    this.errors = errors;
  }
}

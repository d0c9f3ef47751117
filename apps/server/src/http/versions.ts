import { coded } from '@dittograph/core/server-codes';
import { digestOf } from '../accounts/tokens.ts';
import { Problem } from '../problem.ts';

/** Names what a form was filled in from. */
export const versionOf = (values: object): string => digestOf(JSON.stringify(values)).slice(0, 16);

/** Refuses a change that was made to what is no longer there. Without a version, the latest change wins. */
export function requireVersion(given: string | undefined, current: string): void {
  if (given !== undefined && given !== current) throw new Problem(409, coded('settings-changed'));
}

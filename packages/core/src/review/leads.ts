import type { Lead, Report } from '../report/schema.ts';
import { number } from './figures.ts';
import { likenessOf, sentencePairs } from './grounds.ts';
import type { Term } from './wording.ts';

export const LEADS: Term = {
  name: 'Leads',
  meaning: 'Unusually alike in meaning, but too weak to count. They are in no score.',
};

/** How many are listed on first sight. */
export const FIRST_LEADS = 3;

/** In either order. */
export const leadOf = ({ leads }: Report, x: number, y: number): Lead | undefined =>
  leads?.find(({ a, b }) => (a === x && b === y) || (a === y && b === x));

/** What a list says of a lead. */
export function describeLead(lead: Lead): string {
  const likeness = likenessOf(lead);
  return likeness ? `${sentencePairs(likeness.sentences)}, ${number(likeness.inOrder)} in order` : '';
}

import { english, type Translator } from '../messages/translator.ts';
import type { Lead, Report } from '../report/schema.ts';
import { likenessOf } from './grounds.ts';
import { LEAD_LIST } from './notes.messages.ts';

/** How many are listed on first sight. */
export const FIRST_LEADS = 3;

/** In either order. */
export const leadOf = ({ leads }: Report, x: number, y: number): Lead | undefined =>
  leads?.find(({ a, b }) => (a === x && b === y) || (a === y && b === x));

/** What a list says of a lead. */
export function describeLead(lead: Lead, t: Translator = english): string {
  const likeness = likenessOf(lead);
  return likeness ? t(LEAD_LIST.likeness, { count: likeness.sentences, inOrder: likeness.inOrder }) : '';
}

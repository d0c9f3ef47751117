import { english } from '@dittograph/core/messages';
import {
  type Alike,
  describeLead,
  FIRST_LEADS,
  GROUNDS,
  groundsOf,
  LEAD_LIST,
  MEANING,
  modelOf,
  whyNoMeaning,
} from '@dittograph/core/review';
import type { Report } from '@dittograph/runner';
import { bulleted, wrapped } from '../terminal/prose.ts';
import { colors, isolated, number, printable } from '../terminal/text.ts';

/** Which model compared meaning, or why none did. */
export const meaningLine = (report: Report): string =>
  whyNoMeaning(report) ?? `Meaning was compared by the language model ${printable(modelOf(report) ?? '')}.`;

export function groundsLines(alike: Alike, width: number): string[] {
  const points = groundsOf(alike);
  return points.length > 0 ? [colors.bold(english(GROUNDS.title)), ...bulleted(points, width)] : [];
}

/** Stands over a lead's sentences. */
export const notCountedLines = (width: number): string[] => [
  colors.bold(colors.yellow(english(MEANING.lead))),
  ...wrapped(english(MEANING.leadNote), width).map((line) => line.trimEnd()),
];

export function leadLines({ leads = [] }: Report, labels: string[]): string[] {
  if (leads.length === 0) return [];
  const rest = leads.length - FIRST_LEADS;
  return [
    `${colors.bold(english(LEAD_LIST.name))}  ${english(LEAD_LIST.meaning)}`,
    ...leads
      .slice(0, FIRST_LEADS)
      .map((lead) => `  ${isolated(labels[lead.a])} and ${isolated(labels[lead.b])}: ${describeLead(lead)}`),
    `  ${rest > 0 ? `${number(rest)} more. ` : ''}The review shows each lead's sentences side by side.`,
  ];
}

import { type SharedPassage, sharedPassagesOf } from '@dittograph/core/review';
import type { Report } from '@dittograph/runner';
import { clip, colors, counted, isolated, number, printable, screenWidth } from '../terminal/text.ts';

const MOST_SHOWN = 5;

export function sharedLine({ standing, holders, words, text }: SharedPassage, width: number): string {
  const facts = `  ${standing.name}, ${counted(words, 'word')} in ${counted(holders.length, 'document')}: `;
  return `${facts}“${isolated(clip(printable(text), Math.max(10, width - facts.length - 2)))}”`;
}

export function sharedPassageList(report: Report): string[] {
  const passages = sharedPassagesOf(report);
  if (passages.length === 0) return [];
  const rest = passages.length - MOST_SHOWN;
  return [
    `${colors.bold('Shared passages')}  Wording that several authors have.`,
    ...passages.slice(0, MOST_SHOWN).map((passage) => sharedLine(passage, screenWidth())),
    ...(rest > 0 ? [`  ${number(rest)} more, which the review lists.`] : []),
    colors.dim('  If text that counts was handed out, name its file with --template.'),
  ];
}

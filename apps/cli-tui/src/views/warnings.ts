import type { Flag, ReportDocument, Skipped } from '@dittograph/runner';
import { colors, counted, isolated, printable } from '../terminal/text.ts';

const FLAG_MEANINGS: Record<Flag, string> = {
  'hidden-text': 'has hidden, white or tiny text, which was left out',
  'look-alike-letters': 'has Cyrillic or Greek letters inside Latin words, read as the letters they resemble',
  'invisible-characters': 'has invisible characters inside words, read without them',
  'partly-scanned': 'has scanned pages, which were not checked',
  'mostly-quoted': 'is mostly in quotation marks, so its quotations count',
};

export function flaggedDocuments(documents: readonly ReportDocument[], labels: string[]): string[] {
  const lines = documents.flatMap(({ id, flags }) =>
    flags.map((flag) => `  ${isolated(labels[id])} ${FLAG_MEANINGS[flag]}`),
  );
  return lines.length === 0 ? [] : [colors.bold(colors.yellow('Flags')), ...lines];
}

/** Never shortened: a file that went unchecked must not go unseen. */
export function skippedFiles(skipped: readonly Skipped[], heading = 'Not checked'): string[] {
  if (skipped.length === 0) return [];
  return [
    colors.bold(colors.red(`${heading}: ${counted(skipped.length, 'file')}`)),
    ...skipped.map(({ name, message }) => `  ${isolated(printable(name))}: ${printable(message)}`),
  ];
}

export function warn(lines: string[]): void {
  if (lines.length > 0) console.error(lines.join('\n'));
}

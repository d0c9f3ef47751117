import { english } from '@dittograph/core/messages';
import { countSkipped, FLAGS } from '@dittograph/core/review';
import type { ReportDocument, Skipped } from '@dittograph/runner';
import { colors, isolated, printable } from '../terminal/text.ts';

export function flaggedDocuments(documents: readonly ReportDocument[], labels: string[]): string[] {
  const lines = documents.flatMap(({ id, flags }) =>
    flags.map((flag) => `  ${isolated(labels[id])} ${english(FLAGS[flag].meaning)}`),
  );
  return lines.length === 0 ? [] : [colors.bold(colors.yellow('Flags')), ...lines];
}

/** Never shortened: a file that went unchecked must not go unseen. */
export function skippedFiles(skipped: readonly Skipped[], heading = 'Not checked'): string[] {
  if (skipped.length === 0) return [];
  return [
    colors.bold(colors.red(`${heading}: ${countSkipped(skipped)}`)),
    ...skipped.map(({ name, message }) => `  ${isolated(printable(name))}: ${printable(message)}`),
  ];
}

export function warn(lines: string[]): void {
  if (lines.length > 0) console.error(lines.join('\n'));
}

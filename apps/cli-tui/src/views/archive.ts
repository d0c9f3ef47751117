import { archiveWarnings, isOwnWork } from '@dittograph/core/review';
import type { Entry, Import, Report, Verification } from '@dittograph/runner';
import { colors, counted, isolated, number, page, printable, table } from '../terminal/text.ts';
import { skippedFiles } from './warnings.ts';

const OUTDATED =
  'The index is from another version, which makes checks slow. Run "dittograph archive reindex".';

const entryTable = (entries: readonly Entry[]): string[] =>
  entries.length === 0
    ? []
    : table(
        ['Id ', 'Date', 'Collection', 'Author', 'Name'],
        entries.map(({ id, date, collection = '', author = '', name }) =>
          [`${id}`, date.slice(0, 10), collection, author, name].map(printable),
        ),
      );

export const entryList = (entries: readonly Entry[]): string =>
  page([entryTable(entries), [`${counted(entries.length, 'document')}.`]]);

export const removal = (entries: readonly Entry[]): string =>
  page([entryTable(entries), [`Removed ${counted(entries.length, 'document')}.`]]);

export function importSummary({ added, unchanged, identical, skipped }: Import): string {
  const label = ({ name, author }: Entry): string =>
    isolated(printable(author ? `${name} (${author})` : name));
  const known =
    unchanged > 0 ? ` ${number(unchanged)} ${unchanged === 1 ? 'was' : 'were'} there already.` : '';
  const twins = identical.map(({ entry, sameTextAs }) => `  ${label(entry)} = ${label(sameTextAs)}`);
  return page([
    [`Added ${counted(added, 'document')}.${known}`],
    twins.length > 0
      ? [`${colors.bold('Identical texts')}  Each is kept as a document of its own.`, ...twins]
      : [],
    skippedFiles(skipped, 'Not added'),
  ]);
}

export const verification = ({ documents, damage, isOutdated }: Verification): string =>
  page([
    damage.length === 0
      ? [`The archive is whole: ${counted(documents, 'document')}.`]
      : [
          colors.bold(colors.red('The archive is damaged:')),
          ...damage.map((fault) => `  ${printable(fault)}`),
        ],
    isOutdated ? [OUTDATED] : [],
  ]);

/** What the summary of a check says of its archive, beside the scores. */
export function archiveNotes(report: Report, labels: string[]): string[] {
  const { settings, pairs } = report;
  const own = pairs
    .filter(isOwnWork)
    .map(
      ({ a, b, passages }) =>
        `  ${isolated(labels[a])}: ${counted(passages.length, 'passage')} from ${isolated(labels[b])}`,
    );
  return [
    ...(own.length > 0
      ? [`${colors.bold('Own earlier work')}  By the same author, and not in the scores.`, ...own]
      : []),
    ...archiveWarnings(report).map(colors.yellow),
    ...(settings.archive?.isOutdated ? [OUTDATED] : []),
  ];
}

import { Findings, pairRows, pairView, Reading } from '@dittograph/core/review';
import type { Report, ReportDocument } from '@dittograph/runner';
import { colors, counted, number, page, percent, printable, screenWidth, table } from '../terminal/text.ts';
import { measureTable } from './measure-table.ts';
import { noteParagraphs } from './notes.ts';
import { paragraphTable } from './paragraph-table.ts';
import { CHANGED_LEGEND, sideBySide } from './side-by-side.ts';
import { flaggedDocuments } from './warnings.ts';

/** What `compare` prints for people. */
export function comparison(report: Report): string {
  const { documents } = report;
  const [[a, b], [pair]] = [documents, report.pairs];
  const findings = new Findings(new Reading(report));
  const incomparable = Object.values(pair.measures).includes(null)
    ? ['n/a: not comparable, as a text is too short.']
    : [];
  return page([
    table(['', 'Document', 'Matched ', ''], [scoreRow('A', a), scoreRow('B', b)]),
    flaggedDocuments(documents, ['A', 'B']),
    ...noteParagraphs(findings, ['A', 'B']),
    [...measureTable(pair.measures), ...incomparable],
    paragraphTable(a.text, pair.paragraphs?.a ?? [], ({ span }) => b.text.slice(...span)),
    [
      pair.passages.length === 0
        ? 'No passage matches.'
        : `${counted(pair.passages.length, 'passage')}, with A on the left. ${CHANGED_LEGEND}`,
    ],
    pairRows(findings, pairView(findings, pair), 'none')
      .flatMap((row) => [...(row.type === 'heading' ? [''] : []), ...sideBySide(row, screenWidth())])
      .slice(1),
  ]);
}

const scoreRow = (side: string, { name, score, matchedWords, countableWords }: ReportDocument): string[] => [
  colors.bold(side),
  printable(name),
  ...(countableWords === 0
    ? ['n/a', 'no words']
    : [percent(score), `${number(matchedWords)} of ${counted(countableWords, 'word')}`]),
];

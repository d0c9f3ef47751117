import { english } from '@dittograph/core/messages';
import {
  describeShares,
  describeSwitches,
  type Findings,
  isByMeaning,
  isDefault,
  leadView,
  MEANING,
  MEANING_SIGN,
  type PairView,
  pairRows,
  pairView,
  sharesOf,
} from '@dittograph/core/review';
import type { Pair, ReportDocument } from '@dittograph/runner';
import { colors, counted, number, page, printable, screenWidth, table } from '../terminal/text.ts';
import { asideLines } from './case-table.ts';
import { groundsLines, meaningLine, notCountedLines } from './meaning.ts';
import { measureTable } from './measure-table.ts';
import { noteParagraphs } from './notes.ts';
import { paragraphTable } from './paragraph-table.ts';
import { CHANGED_LEGEND, sideBySide } from './side-by-side.ts';
import { flaggedDocuments } from './warnings.ts';

/** What `compare` prints for people. */
export function comparison(findings: Findings): string {
  const { report } = findings;
  const { documents } = report;
  const [[a, b], [pair]] = [documents, report.pairs];
  const incomparable = Object.values(pair.measures).includes(null)
    ? ['n/a: not comparable, as a text is too short.']
    : [];
  return page([
    table(['', 'Document', 'Matched ', ''], [scoreRow('A', a), scoreRow('B', b)]),
    [colors.dim(meaningLine(report)), ...(isDefault(findings.switches) ? [] : [describeSwitches(findings)])],
    asideLines(findings, screenWidth()),
    flaggedDocuments(documents, ['A', 'B']),
    ...noteParagraphs(findings, ['A', 'B']),
    [
      ...measureTable(pair.measures),
      ...incomparable,
      ...(pair.passages.some(isByMeaning) ? [english(MEANING.measuresCaution)] : []),
    ],
    paragraphTable(a.text, pair.paragraphs?.a ?? [], ({ span }) => b.text.slice(...span)),
    groundsLines(pair, screenWidth()),
    legend(pair),
    linedUp(findings, pairView(findings, pair)),
    ...(report.leads ?? []).flatMap((lead) => [
      notCountedLines(screenWidth()),
      groundsLines(lead, screenWidth()),
      linedUp(findings, leadView(findings, lead)),
    ]),
  ]);
}

function legend({ passages }: Pair): string[] {
  if (passages.length === 0) return ['No passage matches.'];
  const count = `${counted(passages.length, 'passage')}, with A on the left.`;
  return [
    passages.every(isByMeaning) ? count : `${count} ${CHANGED_LEGEND}`,
    ...(passages.some(isByMeaning) ? [`${MEANING_SIGN} stands between sentences that say the same.`] : []),
  ];
}

const linedUp = (findings: Findings, view: PairView): string[] =>
  pairRows(findings, view, 'none')
    .flatMap((row) => [...(row.type === 'passage' ? [] : ['']), ...sideBySide(row, screenWidth())])
    .slice(1);

const scoreRow = (side: string, document: ReportDocument): string[] => [
  colors.bold(side),
  printable(document.name),
  ...(document.countableWords === 0
    ? ['n/a', 'no words']
    : [
        describeShares(sharesOf(document)),
        `${number(document.matchedWords)} of ${counted(document.countableWords, 'word')}`,
      ]),
];

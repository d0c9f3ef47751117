import { matchedWordsOf } from '@dittograph/core';
import { english } from '@dittograph/core/messages';
import {
  countSkipped,
  describeSwitches,
  type Findings,
  headline,
  isDefault,
  oneForEachStudent,
  shortAnswersNote,
  TERMS,
  Verdicts,
} from '@dittograph/core/review';
import type { Report, ReportDocument } from '@dittograph/runner';
import { clip, colors, counted, isolated, number, page, screenWidth } from '../terminal/text.ts';
import { archiveState } from './archive.ts';
import { asideLines, caseTable } from './case-table.ts';
import { documentTable } from './document-table.ts';
import { labelsOf } from './labels.ts';
import { mapGrid } from './map-grid.ts';
import { leadLines, meaningLine } from './meaning.ts';
import { noteParagraphs } from './notes.ts';
import { rosterLines } from './roster.ts';
import { sharedPassageList } from './shared-passages.ts';
import { flaggedDocuments, skippedFiles } from './warnings.ts';

/** Fewer documents than this have no structure to show. */
const LEAST_MAPPED = 5;

/** What `check` prints for people. It says what matched, never who copied. */
export function summary(findings: Findings, top: number): string {
  const { report } = findings;
  const labels = labelsOf(report.documents);
  const submissions = findings.ranked;
  const matched = oneForEachStudent(
    findings,
    submissions.filter(({ matchedWords }) => matchedWords > 0),
  );
  const listed = matched.slice(0, top);
  const unlisted = matched.length - listed.length;
  return page([
    headlines(findings),
    caseTable(findings, Verdicts.of(report), top),
    asideLines(findings, screenWidth()),
    documentTable(findings, listed, labels),
    unlisted > 0
      ? [`${number(unlisted)} more with matched text. List them with --top ${matched.length}.`]
      : [],
    groups(report, labels),
    sharedPassageList(report),
    ...noteParagraphs(findings, labels, top),
    leadLines(report, labels),
    excusedPairs(findings),
    archiveState(report),
    report.map && report.documents.length >= LEAST_MAPPED ? mapGrid(report.map, listed) : [],
    flaggedDocuments(submissions, labels),
    [shortAnswersNote(findings) ?? []].flat(),
    rosterLines(findings),
    skippedFiles(report.skipped),
    matched.length > 0 ? advice(report, listed[0]) : [],
  ]);
}

function headlines(findings: Findings): string[] {
  const { checked, found } = headline(findings);
  const { skipped } = findings.report;
  const missed = skipped.length > 0 ? colors.red(` ${countSkipped(skipped)} could not be checked.`) : '';
  return [
    checked,
    colors.bold(found) + missed,
    colors.dim(meaningLine(findings.report)),
    ...(isDefault(findings.switches) ? [] : [describeSwitches(findings)]),
  ];
}

function groups(report: Report, labels: string[]): string[] {
  if (report.groups.length === 0) return [];
  const line = (group: number[]): string =>
    clip(
      `  ${counted(group.length, 'document')}: ${group.map((id) => isolated(labels[id])).join(', ')}`,
      3 * screenWidth(),
    );
  return [`${colors.bold('Groups')}  Documents that are largely the same.`, ...report.groups.map(line)];
}

/** Those that a switch or a reviewer took out are told of elsewhere. */
function excusedPairs(findings: Findings): string[] {
  const count = findings.reading.report.pairs.filter(
    (pair) =>
      matchedWordsOf(pair) === 0 &&
      pair.passages[0]?.restsOn !== 'own' &&
      matchedWordsOf(findings.pairOf(pair.a, pair.b) ?? pair) === 0,
  ).length;
  if (count === 0) return [];
  return [
    `${counted(count, 'pair')} ${count === 1 ? 'shares' : 'share'} only quotations, references or handed-out text, which do not count.`,
  ];
}

function advice({ pairs, documents }: Report, first: ReportDocument): string[] {
  const caution = `${english(TERMS.caution)} Read the passages before you decide`;
  const pair = pairs.find((each) => matchedWordsOf(each) > 0 && [each.a, each.b].includes(first.id));
  const names = pair ? [pair.a, pair.b].map((id) => documents[id].name) : [];
  // Only names that can be pasted into any shell as they are. A file inside a zip or an archive has no path of its own.
  if (
    !pair ||
    documents[pair.b].archived ||
    names.some((name) => !/^[\w./][\w./-]*$/.test(name) || /\.zip\//i.test(name))
  )
    return [`${caution}.`];
  return [`${caution}:`, `  dittograph compare ${names.join(' ')}`];
}

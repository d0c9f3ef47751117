import { MANY_AUTHORS, matchedWordsOf } from '@dittograph/core';
import { type Report, type ReportDocument, rankDocuments } from '@dittograph/runner';
import { clip, colors, counted, isolated, number, page, printable, screenWidth } from '../terminal/text.ts';
import { archiveNotes } from './archive.ts';
import { documentTable } from './document-table.ts';
import { labelsOf } from './labels.ts';
import { mapGrid } from './map-grid.ts';
import { flaggedDocuments, skippedFiles } from './warnings.ts';

const LANGUAGE_NAMES: Record<ReportDocument['language'], string> = {
  en: 'English',
  ar: 'Arabic',
  vi: 'Vietnamese',
  und: 'other',
};

/** Fewer documents than this have no structure to show. */
const LEAST_MAPPED = 5;

/** What `check` prints for people. It says what matched, never who copied. */
export function summary(report: Report, top: number): string {
  const labels = labelsOf(report.documents);
  const submissions = rankDocuments(report.documents);
  const matched = submissions.filter(({ matchedWords }) => matchedWords > 0);
  const listed = matched.slice(0, top);
  const unlisted = matched.length - listed.length;
  return page([
    headline(report, submissions, matched.length),
    documentTable(report, listed, labels),
    unlisted > 0
      ? [`${number(unlisted)} more with matched text. List them with --top ${matched.length}.`]
      : [],
    groups(report, labels),
    sharedPassages(report),
    excusedPairs(report),
    archiveNotes(report, labels),
    report.map && report.documents.length >= LEAST_MAPPED ? mapGrid(report.map, listed) : [],
    flaggedDocuments(submissions, labels),
    skippedFiles(report.skipped),
    matched.length > 0 ? advice(report, listed[0]) : [],
  ]);
}

function headline(
  { documents, settings, skipped }: Report,
  submissions: ReportDocument[],
  matched: number,
): string[] {
  const languages = Object.entries(LANGUAGE_NAMES).flatMap(([code, name]) => {
    const count = submissions.filter(({ language }) => language === code).length;
    return count === 0 ? [] : [`${number(count)} ${name}`];
  });
  const sources = documents.filter(({ role }) => role === 'source').length;
  const others = [
    ...(sources > 0 ? [counted(sources, 'source')] : []),
    ...(settings.archive ? [counted(settings.archive.size, 'archived document')] : []),
  ];
  if (others.length > 0 && settings.amongSubmissions && submissions.length > 1) others.push('one another');
  const against = others.length === 0 ? '' : ` against ${others.join(' and ')}`;
  const listedOnly = settings.listedPairsOnly ? ', in the listed pairs only' : '';
  const found =
    matched === 0
      ? 'None has matched text.'
      : `${number(matched)} ${matched === 1 ? 'has' : 'have'} matched text.`;
  const missed =
    skipped.length > 0 ? colors.red(` ${counted(skipped.length, 'file')} could not be checked.`) : '';
  return [
    `Checked ${counted(submissions.length, 'document')} (${languages.join(', ')})${against}${listedOnly}.`,
    colors.bold(
      documents.length === 1 && !settings.archive ? 'There was nothing to compare it with.' : found,
    ) + missed,
  ];
}

function groups(report: Report, labels: string[]): string[] {
  if (report.groups.length === 0) return [];
  const line = (group: number[]): string =>
    clip(
      `  ${group.length} documents: ${group.map((id) => isolated(labels[id])).join(', ')}`,
      3 * screenWidth(),
    );
  return [`${colors.bold('Groups')}  Documents that are largely the same.`, ...report.groups.map(line)];
}

function sharedPassages({ sharedPassages, documents }: Report): string[] {
  if (sharedPassages.length === 0) return [];
  const lines = sharedPassages.slice(0, 3).map(({ places }) => {
    const typical = places.toSorted((x, y) => x.span[1] - x.span[0] - (y.span[1] - y.span[0]))[
      places.length >> 1
    ];
    const holders = counted(new Set(places.map(({ document }) => document)).size, 'document');
    const text = printable(documents[typical.document].text.slice(...typical.span));
    return `  ${holders}: “${isolated(clip(text, screenWidth() - holders.length - 6))}”`;
  });
  return [
    `${colors.bold('Shared passages')}  ${number(sharedPassages.length)} that ${MANY_AUTHORS} or more authors have. Short ones stay out of the scores.`,
    ...lines,
    colors.dim('  If this text was handed out, name its file with --template.'),
  ];
}

function excusedPairs({ pairs }: Report): string[] {
  const count = pairs.filter(
    (pair) => matchedWordsOf(pair) === 0 && pair.passages[0]?.restsOn !== 'own',
  ).length;
  if (count === 0) return [];
  return [
    `${counted(count, 'pair')} ${count === 1 ? 'shares' : 'share'} only quotations or references, which do not count.`,
  ];
}

function advice({ pairs, documents }: Report, first: ReportDocument): string[] {
  const caution = 'A match does not say who copied from whom, or why. Read the passages before you decide';
  const pair = pairs.find(({ a, b }) => a === first.id || b === first.id);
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

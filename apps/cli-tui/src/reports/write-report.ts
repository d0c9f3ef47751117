import { readFileSync, statSync } from 'node:fs';
import type { Switches } from '@dittograph/core';
import {
  carryVerdicts,
  counted,
  EXPORTS,
  type ExportName,
  saysSomething,
  Verdicts,
} from '@dittograph/core/review';
import { InputError, type Report } from '@dittograph/runner';
import { PAGE_URL } from '@dittograph/web/page';
import { onFile } from '../files/on-file.ts';
import { endingOf } from '../files/paths.ts';
import { save } from '../files/save.ts';
import { withinPageLimit } from './page-limit.ts';
import { readReport } from './read-report.ts';

export const REPORT_ENDINGS = ['.json', '.html', '.csv'];

export const FORMATS_HELP = `
Formats of -o:
  .html  the review, in one file that opens in a browser with no network
  .json  the whole report, which \`dittograph review\` opens
  .csv   a row for each document; for each pair if the name ends in pairs.csv`;

/** The file's ending picks the format. */
function exportFor(path: string): ExportName {
  if (endingOf(path) === '.json') return 'report.json';
  if (endingOf(path) === '.html') return 'report.html';
  return /pairs\.csv$/i.test(path) ? 'pairs.csv' : 'documents.csv';
}

export const reportPieces = (path: string, report: Report, switches?: Switches): Iterable<string> =>
  EXPORTS[exportFor(path)].pieces(report, () => readFileSync(PAGE_URL, 'utf8'), switches);

/** The report with the verdicts of the file that it will replace. Refuses if one of them has no place in it. */
export async function keepingVerdicts(path: string, report: Report): Promise<Report> {
  const hasVerdicts = (): boolean =>
    statSync(path, { throwIfNoEntry: false })?.isFile() === true &&
    readFileSync(path).includes('"verdicts":');
  if (endingOf(path) === '.csv' || !onFile('read', path, hasVerdicts)) return report;
  const carried = carryVerdicts(await readReport(path), report);
  const lost = carried.lost.filter(saysSomething).length;
  if (lost > 0) {
    throw new InputError(
      `${path} holds ${counted(lost, 'verdict')} on documents that are missing or changed here. Move it away, or name another file with -o.`,
    );
  }
  return Verdicts.of(report)
    .with(...carried.kept)
    .inReport(report);
}

/** Saves over an earlier report without losing its verdicts. Gives the report with those. */
export async function saveReport(paths: string[], report: Report, switches: Switches): Promise<Report> {
  let kept = report;
  for (const path of paths) kept = await keepingVerdicts(path, kept);
  const pages = paths.filter((path) => endingOf(path) === '.html');
  // Pages come last, so that one that is too large does not cost the other files.
  for (const path of paths) if (!pages.includes(path)) await save(path, reportPieces(path, kept, switches));
  for (const path of pages) await save(path, withinPageLimit(path, reportPieces(path, kept)));
  return kept;
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from 'dittograph';
import { judge } from '../figures.ts';
import { byFileName } from './classes.ts';

/** Judges a report on Clough and Stevenson's answers against their sources. */
export function judgeShortAnswers(data: string, report: Report): void {
  const documents = byFileName(report);
  const rows = readFileSync(join(data, 'short-answers', 'labels.csv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const flagged = (labels: RegExp): number =>
    rows.filter(([file, , label]) => labels.test(label) && documents[file].score >= 0.15).length;
  judge('copied answers at 15% or more, of 57', flagged(/^(cut|light|heavy)$/), 'at least', 55);
  judge('honest answers at 15% or more, of 38', flagged(/^non$/), 'at most', 0);
}

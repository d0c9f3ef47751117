import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { jsonInHtml, parseReportText } from '@dittograph/core/review';
import { InputError, type Report } from '@dittograph/runner';
import { onFile } from '../terminal/output.ts';

export const endingOf = (path: string): string => extname(path).toLowerCase();

/** A saved report, as JSON or as a page. */
export async function readReport(path: string): Promise<Report> {
  const text = onFile('read', path, () => readFileSync(path, 'utf8'));
  try {
    return await parseReportText(endingOf(path) === '.html' ? jsonInHtml(text) : text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

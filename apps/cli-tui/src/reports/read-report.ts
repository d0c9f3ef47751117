import { constants } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { jsonInHtml, parseReportText } from '@dittograph/core/review';
import { InputError, type Report } from '@dittograph/runner';
import { explained } from '../files/on-file.ts';
import { endingOf } from '../files/paths.ts';
import { readJsonByLines } from './json-by-lines.ts';
import { parseInParts } from './parse-in-parts.ts';

/** A saved report, as JSON or as a page. */
export async function readReport(path: string): Promise<Report> {
  try {
    // A pipe cannot be read a second time.
    const json = statSync(path).isFile() && readJsonByLines(path)?.json;
    return await (json ? parseInParts(json) : parseReportText(wholeJsonOf(path)));
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${path}: ${error.message}`)
      : explained('read', path, error);
  }
}

/** For a report that another program has laid out anew, or that is damaged. */
function wholeJsonOf(path: string): string {
  if (statSync(path).size > constants.MAX_STRING_LENGTH) {
    throw new InputError(
      'This report is cut short, or another program has laid it out anew. Above 512 MB, a report opens only as Dittograph wrote it.',
    );
  }
  const text = readFileSync(path, 'utf8');
  return endingOf(path) === '.html' ? jsonInHtml(text) : text;
}

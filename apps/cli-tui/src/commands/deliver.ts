import { resolve } from 'node:path';
import { jsonPieces, type Report } from '@dittograph/runner';
import { endingOf } from '../reports/read-report.ts';
import { saveReport } from '../reports/write-report.ts';
import { print, requireWritable, save } from '../terminal/output.ts';
import { printable } from '../terminal/text.ts';

export interface OutputFlags {
  json?: boolean;
  output?: string[];
}

function saveJson(paths: string[], result: object): void {
  for (const path of paths) save(path, jsonPieces(result));
}

/** Gets a result, saves it where asked, and prints it as JSON or for people. */
export async function deliver<T extends object>(
  { json, output = [] }: OutputFlags,
  work: () => Promise<T>,
  view: (result: T) => string,
  keep: (paths: string[], result: T) => void | Promise<void> = saveJson,
): Promise<void> {
  for (const path of output) requireWritable(path);
  const result = await work();
  await keep(output, result);
  await print(json ? jsonPieces(result) : [view(result)]);
}

/** The same for a report, which has more formats. It ends by saying where a page was saved. */
export function deliverReport(
  flags: OutputFlags,
  work: () => Promise<Report>,
  view: (report: Report) => string,
): Promise<void> {
  const pages = (flags.output ?? []).filter((path) => endingOf(path) === '.html');
  const notes = pages.map(
    (path) => `\nThe report is in ${printable(resolve(path))}. Open it in a browser.\n`,
  );
  return deliver(flags, work, (report) => view(report) + notes.join(''), saveReport);
}

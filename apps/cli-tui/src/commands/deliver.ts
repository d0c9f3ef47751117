import { resolve } from 'node:path';
import type { Switches } from '@dittograph/core';
import { Findings, Reading } from '@dittograph/core/review';
import { jsonPieces, type Report } from '@dittograph/runner';
import type { Outputs } from '../files/outputs.ts';
import { endingOf } from '../files/paths.ts';
import { save } from '../files/save.ts';
import { saveReport } from '../reports/write-report.ts';
import { print } from '../terminal/output.ts';
import { printable } from '../terminal/text.ts';

export interface OutputFlags {
  json?: boolean;
  output?: string[];
}

/** Where a result goes. Files are saved only once they have been claimed. */
interface Delivery {
  json?: boolean;
  outputs?: Outputs;
}

async function saveJson(paths: string[], result: object): Promise<void> {
  for (const path of paths) await save(path, jsonPieces(result));
}

/** Gets a result, saves it where asked, and prints it as JSON or for people. */
export async function deliver<T extends object>(
  { json, outputs }: Delivery,
  work: () => Promise<T>,
  view: (result: T) => string,
  keep: (paths: string[], result: T) => Promise<void> = saveJson,
): Promise<void> {
  const result = await work();
  await outputs?.confirm();
  await keep(outputs?.files ?? [], result);
  await print(json ? jsonPieces(result) : [view(result)]);
}

/** The same for a report, which has more formats. It ends by saying where a page was saved. */
export function deliverReport(
  delivery: Delivery & { switches: Switches },
  work: () => Promise<Report>,
  view: (findings: Findings) => string,
): Promise<void> {
  const pages = (delivery.outputs?.files ?? []).filter((path) => endingOf(path) === '.html');
  const notes = pages.map(
    (path) => `\nThe report is in ${printable(resolve(path))}. Open it in a browser.\n`,
  );
  // What is printed follows the verdicts, and what is set aside, in the reports that it replaces.
  let saved: Report;
  const keep = async (paths: string[], report: Report): Promise<void> => {
    saved = await saveReport(paths, report, delivery.switches);
  };
  return deliver(
    delivery,
    work,
    () => view(new Findings(new Reading(saved), delivery.switches)) + notes.join(''),
    keep,
  );
}

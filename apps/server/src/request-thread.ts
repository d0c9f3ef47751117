// Work that a request waits for, and that is too heavy for the thread that answers requests.
import { readFileSync } from 'node:fs';
import { type Document, InputError, jsonPieces, type Report } from '@dittograph/core';
import { documentsCsv, Findings, htmlPieces, pairsCsv, Reading, Verdicts } from '@dittograph/core/review';
import { compare } from '@dittograph/runner';
import { PAGE_URL } from '@dittograph/web/page';
import type { Actor } from './accounts/people.ts';
import { assemble } from './reports/assemble.ts';
import type { ExportName } from './reports/formats.ts';
import type { Whole } from './reports/load.ts';

export type HeavyRequest =
  { compare: [Document, Document]; meaning: boolean } | { file: ExportName; whole: Whole; reader: Actor };
export type HeavyAnswer = Uint8Array<ArrayBuffer> | { inputError: string };

const table =
  (csv: typeof pairsCsv) =>
  (report: Report): Iterable<string> =>
    csv(new Findings(new Reading(report)), new Verdicts(report.verdicts));

const WRITERS: Record<ExportName, (report: Report) => Iterable<string>> = {
  'report.json': jsonPieces,
  'report.html': (report) => htmlPieces(readFileSync(PAGE_URL, 'utf8'), report),
  'documents.csv': table(documentsCsv),
  'pairs.csv': table(pairsCsv),
};

export default async function answer(request: HeavyRequest): Promise<HeavyAnswer> {
  try {
    const pieces =
      'compare' in request
        ? jsonPieces(await compare(...request.compare, { threads: 1, meaning: request.meaning }))
        : WRITERS[request.file](assemble(request.whole, request.reader));
    return Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.message };
    throw error;
  }
}

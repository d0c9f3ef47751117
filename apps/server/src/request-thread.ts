// Work that a request waits for, and that is too heavy for the thread that answers requests.
import { readFileSync } from 'node:fs';
import { type Document, InputError, jsonPieces, type Report } from '@dittograph/core';
import { EXPORTS, type ExportName } from '@dittograph/core/review';
import { PAGE_URL } from '@dittograph/web/page';
import type { Actor } from './accounts/people.ts';
import { assemble } from './reports/assemble.ts';
import type { Whole } from './reports/load.ts';
import { rescoredOf } from './reports/rescored.ts';

export type HeavyRequest =
  | { compare: [Document, Document]; meaning: boolean }
  | { file: ExportName | 'rescored'; whole: Whole; reader: Actor };
export type HeavyAnswer = Uint8Array<ArrayBuffer> | { inputError: string };

async function piecesFor(request: HeavyRequest): Promise<Iterable<string>> {
  if ('compare' in request) return jsonPieces(await compared(request.compare, request.meaning));
  const report = assemble(request.whole, request.reader);
  if (request.file === 'rescored') return [JSON.stringify(rescoredOf(report))];
  return EXPORTS[request.file].pieces(report, () => readFileSync(PAGE_URL, 'utf8'));
}

/** The engine is loaded only here, so that an export does not wait for it. */
const compared = async (documents: [Document, Document], meaning: boolean): Promise<Report> =>
  (await import('@dittograph/runner')).compare(...documents, { threads: 1, meaning });

export default async function answer(request: HeavyRequest): Promise<HeavyAnswer> {
  try {
    const pieces = await piecesFor(request);
    return Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.message };
    throw error;
  }
}

import type { Document, Skipped } from '@dittograph/core';
import type { Source } from './formats/identify.ts';
import { readSource } from './formats/read-source.ts';
import { Ocr, type Picture, type Recognition } from './ocr/picture.ts';
import type { OcrJob } from './ocr/read-job.ts';
import { asRefusal } from './refusal.ts';
import { readTable, type TableSource } from './tables/read-table.ts';
import type { Content } from './text/compose.ts';

/** Plain data, because an error loses its class and fields on the way between threads. */
export type Failure = Pick<Skipped, 'reason' | 'message'>;
export type Outcome = Content | { answers: (Document | Skipped)[] } | Failure;

/** A file, with what OCR has read in its pictures so far. */
export type FileJob = (Source | TableSource) & { known?: Map<string, Recognition> };

/** What a file gives if its pictures say nothing, and the pictures that OCR has yet to read. */
export interface FirstReading {
  outcome: Outcome;
  pictures: Map<string, Picture>;
}

export default async function read(job: FileJob | OcrJob): Promise<Outcome | FirstReading | Recognition> {
  if (job.format === 'ocr') return (await import('./ocr/read-job.ts')).readJob(job).catch(failureOf);
  if (job.format === 'table') return readTable(job).catch(failureOf);
  const ocr = new Ocr(job.known);
  const outcome = await readSource(job, ocr).catch(failureOf);
  const mayChange = !('reason' in outcome) || outcome.reason === 'no-text-layer';
  return mayChange && !job.known && ocr.wanted.size > 0 ? { outcome, pictures: ocr.wanted } : outcome;
}

function failureOf(error: unknown): Failure {
  const { reason, message } = asRefusal(error);
  return { reason, message };
}

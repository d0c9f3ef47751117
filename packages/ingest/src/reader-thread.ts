import type { Document, Skipped } from '@dittograph/core';
import type { SkipCause } from '@dittograph/core/messages';
import type { Source } from './formats/identify.ts';
import { readSource } from './formats/read-source.ts';
import { Ocr, type Picture, type Recognition } from './ocr/picture.ts';
import type { OcrJob } from './ocr/read-job.ts';
import { asRefusal, causeIn } from './refusal.ts';
import { readTable, type TableSource } from './tables/read-table.ts';
import type { Content } from './text/compose.ts';

export type Failure = SkipCause;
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

const failureOf = (error: unknown): Failure => causeIn(asRefusal(error));

import { setImmediate } from 'node:timers/promises';
import type { Document, Skipped } from '@dittograph/core';
import { causeOf } from './files/system-error.ts';
import { walk } from './files/walk.ts';
import { decodeText } from './formats/plain-text.ts';
import { Refusal } from './refusal.ts';

export interface ReadOptions {
  signal?: AbortSignal;
  /** How many files may be read at once. Defaults to the number of cores. */
  threads?: number;
  /** The total grows as zips are opened. */
  onProgress?: (done: number, total: number) => void;
  /** Each folder holds one author's work. */
  authorPerFolder?: boolean;
}

export interface Reading {
  documents: Document[];
  skipped: Skipped[];
}

/** Reads files and folders. Throws an InputError only for a path that does not exist. */
export async function readDocuments(paths: string[], options: ReadOptions = {}): Promise<Reading> {
  const files = walk(paths);
  const reading: Reading = { documents: [], skipped: [] };
  for (const [index, { name, load }] of files.entries()) {
    if (index % 100 === 0) await setImmediate();
    options.signal?.throwIfAborted();
    try {
      const text = decodeText(load());
      if (text === undefined)
        throw new Refusal('unsupported-format', 'It is not text. Save it as plain text.');
      reading.documents.push({ name, text });
    } catch (error) {
      const reason = error instanceof Refusal ? error.reason : 'unreadable';
      reading.skipped.push({ name, reason, message: causeOf(error) });
    }
    options.onProgress?.(index + 1, files.length);
  }
  return reading;
}

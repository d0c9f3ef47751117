import { resolve } from 'node:path';
import { type Document, InputError } from '@dittograph/core';
import { type Reading, readDocuments } from '@dittograph/ingest';
import type { RunOptions } from './host.ts';

/** The path of a file, a folder or a zip, or a document that is already in memory. */
export type Input = string | Document;
export type Inputs = Input | readonly Input[];

export interface InputOptions extends RunOptions {
  /** Each folder holds one author's work, and its files are never paired with each other. */
  authorPerFolder?: boolean;
}

export async function readInputs(inputs: Inputs, options: InputOptions): Promise<Reading> {
  const { threads, signal, authorPerFolder, onProgress } = options;
  const all = [inputs].flat();
  const given = all.filter((input) => typeof input !== 'string');
  if (given.some((document) => typeof document?.name !== 'string' || typeof document.text !== 'string')) {
    throw new InputError('Each input must be a path, or a document with a name and a text.');
  }
  const { documents, skipped } = await readDocuments(
    all.filter((input) => typeof input === 'string').sort(),
    {
      threads,
      signal,
      authorPerFolder,
      onProgress: (done, total) => onProgress?.({ stage: 'reading', done, total }),
    },
  );
  return { documents: [...documents, ...given], skipped };
}

/** For inputs that the work cannot do without. */
export async function readEvery(inputs: Inputs, options: InputOptions): Promise<Document[]> {
  const { documents, skipped } = await readInputs(inputs, options);
  if (skipped.length > 0) throw new InputError(`${skipped[0].name}: ${skipped[0].message}`);
  return documents;
}

export async function readOne(input: Input, options: InputOptions): Promise<Document> {
  const documents = await readEvery(input, options);
  if (documents.length !== 1)
    throw new InputError(`${input} holds ${documents.length} documents. Name one file.`);
  return documents[0];
}

/** Gives a file that was reached by two paths the name that it has in `known`, so that core sees it is one. */
export function namedAsIn(known: readonly Document[], documents: readonly Document[]): Document[] {
  const names = new Map(known.map(({ name }) => [resolve(name), name]));
  return documents.map((document) => ({
    ...document,
    name: names.get(resolve(document.name)) ?? document.name,
  }));
}

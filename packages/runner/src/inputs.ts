import { resolve } from 'node:path';
import { authorOf, type Document, InputError, type Skipped } from '@dittograph/core';
import { type ReadFiles, type ReadOptions, readDocuments, readEach } from '@dittograph/ingest';
import type { RunOptions } from './host.ts';

/** The path of a file, a folder or a zip, or a document that is already in memory. */
export type Input = string | Document;
export type Inputs = Input | readonly Input[];

export interface InputOptions extends RunOptions {
  /** Each folder holds one author's work, and its files are never paired with each other. */
  authorPerFolder?: boolean;
  /** The author of every document that has no other. */
  author?: string;
  /** That author's lasting id, such as a student number. Archived work with the same id is their own. */
  authorId?: string;
}

function sortInputs(inputs: Inputs): { paths: string[]; given: Document[] } {
  const all = [inputs].flat();
  const given = all.filter((input) => typeof input !== 'string');
  if (given.some((document) => typeof document?.name !== 'string' || typeof document.text !== 'string')) {
    throw new InputError('Each input must be a path, or a document with a name and a text.');
  }
  return { paths: all.filter((input) => typeof input === 'string').sort(), given };
}

const readOptionsOf = ({ threads, signal, authorPerFolder, onProgress }: InputOptions): ReadOptions => ({
  threads,
  signal,
  authorPerFolder,
  onProgress: (done, total) => onProgress?.({ stage: 'reading', done, total }),
});

const located = (file: Document): Document => ({ ...file, origin: resolve(file.name) });

const attributed = (document: Document, { author, authorId }: InputOptions): Document =>
  (author || authorId) && !authorOf(document) ? { ...document, author, authorId } : document;

export async function readInputs(inputs: Inputs, options: InputOptions): Promise<ReadFiles> {
  const { paths, given } = sortInputs(inputs);
  const { documents, skipped } = await readDocuments(paths, readOptionsOf(options));
  return {
    documents: [...documents.map(located), ...given].map((each) => attributed(each, options)),
    skipped,
  };
}

/** The same, one at a time. */
export async function* readEachInput(
  inputs: Inputs,
  options: InputOptions,
): AsyncGenerator<Document | Skipped> {
  const { paths, given } = sortInputs(inputs);
  for await (const read of readEach(paths, readOptionsOf(options)))
    yield 'text' in read ? attributed(located(read), options) : read;
  for (const document of given) {
    options.signal?.throwIfAborted();
    yield attributed(document, options);
  }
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

import { resolve } from 'node:path';
import { authorOf, type Document, InputError, type Skipped, screen } from '@dittograph/core';
import {
  authorsFromPattern,
  holdsMoreThan,
  listFiles,
  type Naming,
  type ReadFiles,
  type ReadOptions,
  type Roster,
  readDocuments,
  readEach,
  readRoster,
  type TableOptions,
} from '@dittograph/ingest';
import type { RunOptions } from './host.ts';

/** The path of a file, a folder or a zip, or a document that is already in memory. */
export type Input = string | Document;
export type Inputs = Input | readonly Input[];

export interface InputOptions extends RunOptions, TableOptions {
  /** A class list, as a table or a student a line. A file that names one of them is theirs. */
  roster?: Input;
  /** Where file names hold their author, such as `{author} - *` or `*_{id}`. */
  namePattern?: string;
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

export type ReadingOptions = InputOptions & Pick<ReadOptions, 'tablesAsText' | 'readProseOf'>;

const readOptionsOf = (options: ReadingOptions): ReadOptions => ({
  ...options,
  onProgress: (done, total) => options.onProgress?.({ stage: 'reading', done, total }),
});

const located = (file: Document): Document => ({ ...file, origin: resolve(file.name) });

const attributed = (document: Document, { author, authorId }: InputOptions): Document =>
  (author || authorId) && !authorOf(document) ? { ...document, author, authorId } : document;

/** The roster may lie in the class's folder. */
const isRoster = ({ name }: { name: string }, { roster }: InputOptions): boolean =>
  typeof roster === 'string' && resolve(name) === resolve(roster);

const rosterOf = async ({ roster }: InputOptions): Promise<Roster | undefined> =>
  roster === undefined ? undefined : readRoster(roster);

/** Finds authors in the names of files: by the pattern, and then on the roster. */
function namingOf(files: { name: string }[], { namePattern }: InputOptions, roster?: Roster): Naming {
  const byPattern = namePattern === undefined ? undefined : authorsFromPattern(namePattern, files);
  const byRoster = roster?.attributing(files);
  return (work) => {
    const named = byPattern?.(work) ?? work;
    return byRoster?.(named) ?? named;
  };
}

export async function readInputs(
  inputs: Inputs,
  options: ReadingOptions,
): Promise<ReadFiles & { roster?: Roster }> {
  const { paths, given } = sortInputs(inputs);
  const roster = await rosterOf(options);
  const read = await readDocuments(paths, readOptionsOf(options));
  const documents = [...read.documents.map(located), ...given].filter((each) => !isRoster(each, options));
  const skipped = read.skipped.filter((each) => !isRoster(each, options));
  const named = namingOf([...documents, ...skipped], options, roster);
  return {
    documents: documents.map((each) => attributed(named(each), options)),
    skipped: skipped.map(named),
    roster,
  };
}

/** The same, one at a time. */
export async function* readEachInput(
  inputs: Inputs,
  options: InputOptions,
): AsyncGenerator<Document | Skipped> {
  const { paths, given } = sortInputs(inputs);
  const roster = await rosterOf(options);
  const goesByNames = roster || options.namePattern !== undefined;
  const files = goesByNames ? [...(await listFiles(paths, readOptionsOf(options))), ...given] : [];
  const named = namingOf(
    files.filter((file) => !isRoster(file, options)),
    options,
    roster,
  );
  for await (const read of readEach(paths, readOptionsOf(options)))
    if (!isRoster(read, options))
      yield 'text' in read ? attributed(named(located(read)), options) : named(read);
  for (const document of given) {
    options.signal?.throwIfAborted();
    yield attributed(named(document), options);
  }
}

/** One at a time, in the order in which they were given, and with no search for authors. */
export async function* readInGivenOrder(
  inputs: Inputs,
  options: InputOptions,
): AsyncGenerator<Document | Skipped> {
  // Only for its refusal of what is neither a path nor a document.
  sortInputs(inputs);
  const paths: string[] = [];
  for (const input of [inputs].flat()) {
    if (typeof input === 'string') paths.push(input);
    else {
      if (paths.length > 0) yield* readEach(paths.splice(0), readOptionsOf(options));
      yield input;
    }
  }
  if (paths.length > 0) yield* readEach(paths, readOptionsOf(options));
}

/** Whether there are more than `most` documents, as far as that shows without parsing a file. */
export async function areMoreThan(most: number, inputs: Inputs, options: InputOptions): Promise<boolean> {
  const { paths, given } = sortInputs(inputs);
  const room = most - given.filter((document) => !screen(document)).length;
  return room < 0 || holdsMoreThan(room, paths, readOptionsOf(options));
}

/** For inputs that the work cannot do without. A table among them is one text. */
export async function readEvery(inputs: Inputs, options: InputOptions): Promise<Document[]> {
  const { documents, skipped } = await readInputs(inputs, { ...options, tablesAsText: true });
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
  if (documents.length === 0) return [];
  const names = new Map(known.map(({ name }) => [resolve(name), name]));
  return documents.map((document) => ({
    ...document,
    name: names.get(resolve(document.name)) ?? document.name,
  }));
}

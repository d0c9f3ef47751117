import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Document, Skipped } from '@dittograph/core';
import { recogniseExports } from './authors/course-exports.ts';
import { authorsFromFolders } from './authors/folders.ts';
import { type Nesting, openArchive, outermost } from './files/archive.ts';
import { hashed } from './files/hashed-file.ts';
import { fileInMemory, type InputFile } from './files/input-file.ts';
import { walk } from './files/walk.ts';
import { identify, type Source } from './formats/identify.ts';
import { LIMITS } from './limits.ts';
import { ReaderPool } from './reader-pool.ts';
import type { Outcome } from './reader-thread.ts';
import { asRefusal, tooLarge } from './refusal.ts';

export interface ReadOptions {
  signal?: AbortSignal;
  /** How many files may be parsed at once. Defaults to the number of cores, up to eight. */
  threads?: number;
  /** The total grows as zips are opened. */
  onProgress?: (done: number, total: number) => void;
  /** Each folder holds one author's work. */
  authorPerFolder?: boolean;
  /** How long one file may take before it is given up. */
  secondsPerFile?: number;
}

export interface ReadFiles {
  documents: Document[];
  skipped: Skipped[];
}

/** A file that is no zip, and either what it gave or what a parser needs to find that out. */
type Leaf = [file: InputFile, found: Outcome | Source, sha256?: string];

const MILLISECONDS_BETWEEN_YIELDS = 20;

/**
 * Reads files, folders and zips. Every file that is somebody's work comes back as a document or as skipped,
 * in a fixed order. Throws an InputError only for a path that does not exist.
 */
export async function readDocuments(paths: string[], options: ReadOptions = {}): Promise<ReadFiles> {
  const read: (Document | Skipped)[] = [];
  for await (const result of resultsOf(paths, options, Infinity)) read.push(result);
  const all = options.authorPerFolder ? read.map(authorsFromFolders(read, paths)) : read;
  return {
    documents: all.filter((result) => 'text' in result),
    skipped: all.filter((result) => 'reason' in result).map(asListed),
  };
}

/** Enough to keep the parsers busy while one slow file holds up the order. */
const READ_AHEAD = 32;

/** The same, one at a time, so that memory does not grow with the amount of text. */
export async function* readEach(
  paths: string[],
  options: ReadOptions = {},
): AsyncGenerator<Document | Skipped> {
  const results = resultsOf(paths, options, READ_AHEAD);
  const attributed = options.authorPerFolder ? await folderAuthors(paths, options) : undefined;
  for await (const result of results) yield asListed(attributed?.(result) ?? result);
}

async function folderAuthors(paths: string[], options: ReadOptions) {
  // Which folders are authors shows only from all the names, those inside zips included.
  const files: { name: string }[] = [];
  for await (const [{ name }] of leavesOf(await recogniseExports(walk(paths)), outermost, () => {})) {
    options.signal?.throwIfAborted();
    files.push({ name });
  }
  return authorsFromFolders(files, paths);
}

export interface MemoryReader {
  /** Reads one file or zip. Its name is only a label. A skipped file has all that is known of its author. */
  read(name: string, bytes: Uint8Array): AsyncGenerator<Document | Skipped>;
  close(): Promise<void>;
}

/** For files that are not on disk. It keeps its parsers' threads from one file to the next. */
export function memoryReader(options: Omit<ReadOptions, 'authorPerFolder'> = {}): MemoryReader {
  const pool = poolFor(options);
  return {
    read: (name, bytes) => resultsOn(pool, [fileInMemory(name, bytes)], options, READ_AHEAD),
    close: () => pool.close(),
  };
}

const poolFor = ({
  threads = Math.min(availableParallelism(), 8),
  secondsPerFile = LIMITS.secondsPerFile,
}: ReadOptions): ReaderPool => new ReaderPool(threads, secondsPerFile);

async function* resultsOf(
  paths: string[],
  options: ReadOptions,
  ahead: number,
): AsyncGenerator<Document | Skipped> {
  const pool = poolFor(options);
  try {
    yield* resultsOn(pool, walk(paths), options, ahead);
  } finally {
    await pool.close();
  }
}

async function* resultsOn(
  pool: ReaderPool,
  given: InputFile[],
  { signal, onProgress }: ReadOptions,
  ahead: number,
): AsyncGenerator<Document | Skipped> {
  const files = await recogniseExports(given);
  const stop = (): void => void pool.close();
  const results: Promise<Document | Skipped>[] = [];
  let [done, total] = [0, files.length];

  async function finish([file, found, sha256]: Leaf): Promise<Document | Skipped> {
    const result = { ...resultOf(file, 'format' in found ? await pool.read(found) : found), sha256 };
    onProgress?.(++done, total);
    return result;
  }

  signal?.addEventListener('abort', stop);
  try {
    let yieldedAt = performance.now();
    for await (const leaf of leavesOf(files, outermost, (count) => (total += count))) {
      if ('format' in leaf[1]) await pool.vacancy();
      signal?.throwIfAborted();
      const result = finish(leaf);
      // A failure is thrown when its turn comes.
      result.catch(() => {});
      results.push(result);
      if (results.length > ahead) yield* results.splice(0, 1);
      if (performance.now() - yieldedAt > MILLISECONDS_BETWEEN_YIELDS)
        yieldedAt = await setImmediate(performance.now());
    }
    yield* await Promise.all(results);
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}

/** Goes through files and into zips, one file at a time, so that few are in memory at once. */
async function* leavesOf(
  files: InputFile[],
  nestingOf: (file: InputFile) => Nesting,
  onMore: (count: number) => void,
): AsyncGenerator<Leaf> {
  for (const file of files) {
    const watched = hashed(file);
    try {
      const found = await identify(watched);
      if (found.format === 'zip') {
        const archive = openArchive(file, found.files, nestingOf(file));
        const members = await recogniseExports(archive.members);
        onMore(members.length - 1);
        yield* leavesOf(members, archive.nestingOf, onMore);
      } else {
        yield [file, found.format === 'text' ? { text: found.text } : found, await watched.sha256()];
      }
    } catch (error) {
      yield [file, asRefusal(error), await watched.sha256()];
    }
  }
}

function resultOf({ name, authorship }: InputFile, outcome: Outcome): Document | Skipped {
  if ('text' in outcome && outcome.text.length <= LIMITS.characters)
    return { name, ...outcome, ...authorship };
  const { reason, message } =
    'text' in outcome
      ? tooLarge(`It has more than ${LIMITS.characters.toLocaleString('en')} characters`)
      : outcome;
  return { name, reason, message, ...authorship };
}

/** A report lists a skipped file under its author's name alone. */
function asListed<T extends Document | Skipped>(result: T): T {
  if ('text' in result) return result;
  const { authorId, authorIdScope, pathInWork, submittedAt, ...listed } = result as T & Partial<Document>;
  return listed as T;
}

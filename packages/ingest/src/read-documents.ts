import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { type Document, type Skipped, screen } from '@dittograph/core';
import { coded } from '@dittograph/core/messages';
import { recogniseExports } from './authors/course-exports.ts';
import { authorsFromFolders } from './authors/folders.ts';
import { type Nesting, openArchive, outermost } from './files/archive.ts';
import { hashed } from './files/hashed-file.ts';
import { fileInMemory, type InputFile } from './files/input-file.ts';
import { walk } from './files/walk.ts';
import { type Identified, identify, type Source } from './formats/identify.ts';
import { LIMITS } from './limits.ts';
import { mayBeProse, type Prose, type TextFile } from './read-prose.ts';
import { ReaderPool } from './reader-pool.ts';
import type { Outcome } from './reader-thread.ts';
import { ReadingProgress } from './reading-progress.ts';
import { asRefusal, causeIn, tooLarge } from './refusal.ts';
import { recordsIn, seekable } from './tables/json-lines.ts';
import type { TableSource } from './tables/read-table.ts';
import type { TableOptions } from './tables/sheet.ts';
import { mayBeDelimited } from './tables/signs.ts';
import { withGarblingMarked } from './text/garbling.ts';

export interface ReadOptions extends TableOptions {
  /** Reads a table as one text, as a template or one student's work needs. */
  tablesAsText?: boolean;
  signal?: AbortSignal;
  /** How many files or scanned pages may be read at once. Defaults to the number of cores. */
  threads?: number;
  /** In files. The total grows as zips are opened, and a scan counts in fractions, page by page. */
  onProgress?: (done: number, total: number) => void;
  /** Each folder holds one author's work. */
  authorPerFolder?: boolean;
  /** How long one file may take before it is given up. */
  secondsPerFile?: number;
  /** Calls `readProse` on each of these files, on whichever threads it likes, and says how many are done. */
  readProseOf?(files: TextFile[], onProgress: (done: number) => void): Promise<(Prose | undefined)[]>;
}

export interface ReadFiles {
  documents: Document[];
  skipped: Skipped[];
}

/** A file that is no zip, and either what it gave or what a parser needs to find that out. */
type Leaf = [file: InputFile, found: Outcome | Exclude<Identified, { format: 'zip' }>, sha256?: string];

/** What one file gives. A table gives many, and JSON Lines are read only as they are asked for. */
type Results = Iterable<Document | Skipped>;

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
  // Which folders are authors shows only from all the names.
  const attributed = options.authorPerFolder
    ? authorsFromFolders(await listFiles(paths, options), paths)
    : undefined;
  for await (const result of results) yield asListed(attributed?.(result) ?? result);
}

/** The files under these paths, those inside zips included. */
export async function listFiles(paths: string[], { signal }: ReadOptions = {}): Promise<{ name: string }[]> {
  const files: { name: string }[] = [];
  for await (const [{ name }] of leavesOf(await recogniseExports(walk(paths)), outermost, () => {})) {
    signal?.throwIfAborted();
    files.push({ name });
  }
  return files;
}

/** Whether these paths hold more documents than `most`. No parser runs, so a file that needs one counts as one. */
export async function holdsMoreThan(
  most: number,
  paths: string[],
  options: ReadOptions = {},
): Promise<boolean> {
  const breathe = breathing(options.signal);
  let count = 0;
  for await (const [file, found] of leavesOf(await recogniseExports(walk(paths)), outermost, () => {})) {
    const isLines = 'format' in found && found.format === 'json-lines';
    for (const read of isLines ? recordsIn(file, options) : [{ name: file.name, ...found }]) {
      if ('format' in read || ('text' in read && !screen(read))) count++;
      if (count > most) return true;
      await breathe();
    }
  }
  return false;
}

/** Gives a function to call often. It lets the event loop run now and then, and throws once the work is cancelled. */
function breathing(signal?: AbortSignal): () => Promise<void> {
  let yieldedAt = performance.now();
  return async () => {
    if (performance.now() - yieldedAt > MILLISECONDS_BETWEEN_YIELDS)
      yieldedAt = await setImmediate(performance.now());
    signal?.throwIfAborted();
  };
}

export interface MemoryReader {
  /** Reads one file or zip. Its name is only a label. A skipped file has all that is known of its author. */
  read(
    name: string,
    bytes: Uint8Array,
    options?: TableOptions & Pick<ReadOptions, 'tablesAsText'>,
  ): AsyncGenerator<Document | Skipped>;
  close(): Promise<void>;
}

/** For files that are not on disk. It keeps its parsers' threads from one file to the next. */
export function memoryReader(options: Omit<ReadOptions, 'authorPerFolder'> = {}): MemoryReader {
  const pool = poolFor(options);
  return {
    read: (name, bytes, own) =>
      resultsOn(pool, [fileInMemory(name, bytes)], { ...options, ...own }, READ_AHEAD),
    close: () => pool.close(),
  };
}

const poolFor = ({
  threads = availableParallelism(),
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
  options: ReadOptions,
  ahead: number,
): AsyncGenerator<Document | Skipped> {
  const { signal, onProgress } = options;
  const files = await recogniseExports(given);
  const stop = (): void => void pool.close();
  const results: (Results | Promise<Results>)[] = [];
  const prose = await proseAmong(files, options);
  const progress = new ReadingProgress(files.length, prose.size, onProgress);

  async function finish([file, found, sha256]: Leaf): Promise<Results> {
    let read: Results;
    if ('format' in found && found.format === 'json-lines') read = recordsIn(file, options);
    else {
      const onPicture = (share: number): void => progress.advance(file, share);
      const outcome = 'format' in found ? await pool.read(sourceOf(file, found, options), onPicture) : found;
      const all = 'answers' in outcome ? outcome.answers : [resultOf(file, outcome)];
      read = all.map((result) => ({ ...('text' in result ? withGarblingMarked(result) : result), sha256 }));
    }
    progress.finish(file);
    return read;
  }

  const breathe = breathing(signal);
  async function* each(some: typeof results): AsyncGenerator<Document | Skipped> {
    for (const read of await Promise.all(some))
      for (const result of read) {
        yield result;
        await breathe();
      }
  }

  signal?.addEventListener('abort', stop);
  try {
    for (const file of files) {
      const known = prose.get(file);
      if (known) {
        results.push([{ name: file.name, ...known, ...file.authorship }]);
        continue;
      }
      for await (const leaf of leavesOf([file], outermost, (count) => progress.expect(count))) {
        if ('format' in leaf[1]) await pool.vacancy();
        signal?.throwIfAborted();
        const result = finish(leaf);
        // A failure is thrown when its turn comes.
        result.catch(() => {});
        results.push(result);
        if (results.length > ahead) yield* each(results.splice(0, 1));
        await breathe();
      }
    }
    yield* each(results);
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}

async function proseAmong(
  files: InputFile[],
  { readProseOf, onProgress }: ReadOptions,
): Promise<Map<InputFile, Prose>> {
  if (!readProseOf) return new Map();
  const tried = files.filter(mayBeProse);
  const found = await readProseOf(
    tried.map(({ name, path, size }) => ({ name, path, size })),
    (done) => onProgress?.(done, files.length),
  );
  return new Map(found.flatMap((prose, i) => (prose ? [[tried[i], prose]] : [])));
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
      } else if (found.format === 'json-lines') {
        yield [await seekable(file), found];
      } else {
        const isProse = found.format === 'text' && !mayBeDelimited(file.name, found.text);
        yield [file, isProse ? { text: found.text } : found, await watched.sha256()];
      }
    } catch (error) {
      yield [file, asRefusal(error), await watched.sha256()];
    }
  }
}

/** Text that is not plainly prose goes to the reader of tables, which gives it back if it is prose after all. */
function sourceOf(
  { name, authorship }: InputFile,
  found: Exclude<Identified, { format: 'zip' | 'json-lines' }>,
  { authorColumn, answerColumns, tablesAsText = false }: ReadOptions,
): Source | TableSource {
  if (found.format !== 'text' && found.format !== 'workbook') return found;
  const isOneText = tablesAsText || authorship !== undefined;
  return { ...found, format: 'table', name, options: { authorColumn, answerColumns }, isOneText };
}

function resultOf(
  { name, authorship }: InputFile,
  outcome: Exclude<Outcome, { answers: unknown }>,
): Document | Skipped {
  if ('text' in outcome && outcome.text.length <= LIMITS.characters)
    return { name, ...outcome, ...authorship };
  const cause = 'text' in outcome ? tooLarge(coded('over-characters', { most: LIMITS.characters })) : outcome;
  return { name, ...causeIn(cause), ...authorship };
}

/** A report lists a skipped file under its author's name alone. */
function asListed<T extends Document | Skipped>(result: T): T {
  if ('text' in result) return result;
  const { authorId, authorIdScope, pathInWork, submittedAt, ...listed } = result as T & Partial<Document>;
  return listed as T;
}

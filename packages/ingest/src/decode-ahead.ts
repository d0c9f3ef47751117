import { fileInMemory, type InputFile } from './files/input-file.ts';
import type { ReaderPool } from './reader-pool.ts';

/** Below this many text files, starting threads costs more than it saves. */
const LEAST_FILES = 2000;
const FILES_A_BATCH = 100;
const LARGEST_FILE = 100_000;

const isShortText = ({ name, size }: InputFile): boolean => size <= LARGEST_FILE && /\.txt$/i.test(name);

/** The same files, with many short texts decoded on the pool's threads shortly before their turn. */
export async function* decodedAhead(files: InputFile[], pool: ReaderPool): AsyncGenerator<InputFile> {
  if (pool.threads === 1 || files.filter(isShortText).length < LEAST_FILES) return yield* files;
  const batches: Promise<InputFile[]>[] = [];
  for (let first = 0; first < files.length; first += FILES_A_BATCH) {
    const batch = decoded(files.slice(first, first + FILES_A_BATCH), pool);
    // A failure is thrown when its turn comes.
    batch.catch(() => {});
    if (batches.push(batch) > 2 * pool.threads) yield* await (batches.shift() as typeof batch);
  }
  for (const batch of batches) yield* await batch;
}

async function decoded(files: InputFile[], pool: ReaderPool): Promise<InputFile[]> {
  const contents: (Uint8Array | undefined)[] = [];
  // A file that cannot be read fails again in its turn, and is listed then.
  for (const file of files)
    contents.push(isShortText(file) ? await file.read().catch(() => undefined) : undefined);
  const texts = await pool.decode(contents);
  return files.map((file, i) => {
    const bytes = contents[i];
    return bytes ? { ...file, ...fileInMemory(file.name, bytes), text: texts[i] } : file;
  });
}

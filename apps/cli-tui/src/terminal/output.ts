import { once } from 'node:events';
import {
  accessSync,
  closeSync,
  constants,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '@dittograph/runner';

const CHUNK = 1 << 16;

function* inChunks(pieces: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

export async function print(pieces: Iterable<string>): Promise<void> {
  for (const chunk of inChunks(pieces)) if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new InputError(`Cannot write ${path}: ${cause}.`) : error;
  }
}

/** Fails before the work, not after it. */
export const requireWritable = (path: string): void =>
  writing(path, () => accessSync(dirname(path), constants.W_OK));

/** Replaces a file whole or not at all. */
export function save(path: string, pieces: Iterable<string> | Uint8Array): void {
  const draft = join(dirname(path), `.dittograph-${process.pid}.tmp`);
  // A listener holds Ctrl-C back until the draft is renamed or removed.
  const holdBack = (): void => {};
  process.on('SIGINT', holdBack);
  try {
    writing(path, () => {
      const file = openSync(draft, 'w');
      try {
        for (const chunk of pieces instanceof Uint8Array ? [pieces] : inChunks(pieces))
          writeFileSync(file, chunk);
      } finally {
        closeSync(file);
      }
      renameSync(draft, path);
    });
  } finally {
    rmSync(draft, { force: true });
    process.off('SIGINT', holdBack);
  }
}

export function saveInFolder(folder: string, files: Map<string, string>): void {
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  for (const [name, text] of files)
    writing(join(folder, name), () => writeFileSync(join(folder, name), text));
}

import { once } from 'node:events';
import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, InputError } from '@dittograph/runner';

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

/** Turns the system's refusal into a message for the user. */
export function onFile<T>(verb: 'read' | 'write', path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).errno) throw error;
    throw new InputError(`Cannot ${verb} ${path}: ${causeOf(error)}.`);
  }
}

const writing = (path: string, write: () => void): void => onFile('write', path, write);

/** The file that a path stands for, and its permissions if it exists. */
function targetOf(path: string): { target: string; mode?: number } {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  // A rename would replace it all the same.
  if (mode !== undefined && !(mode & 0o222)) throw new InputError(`Cannot write ${path}: it is read-only.`);
  return { target: mode === undefined ? path : realpathSync(path), mode };
}

/** Fails before the work, not after it. */
export const requireWritable = (path: string): void =>
  writing(path, () => accessSync(dirname(targetOf(path).target), constants.W_OK));

/** Replaces a file whole or not at all. It stays as private as it was. `flush` waits until it is on the disk. */
export function save(path: string, pieces: Iterable<string> | Uint8Array, { flush = false } = {}): void {
  writing(path, () => {
    const { target, mode } = targetOf(path);
    const draft = join(dirname(target), `.dittograph-${process.pid}.tmp`);
    // A listener holds Ctrl-C back until the draft is renamed or removed.
    const holdBack = (): void => {};
    process.on('SIGINT', holdBack);
    try {
      const file = openSync(draft, 'w', mode);
      try {
        for (const chunk of pieces instanceof Uint8Array ? [pieces] : inChunks(pieces))
          writeFileSync(file, chunk);
        if (flush) fsyncSync(file);
      } finally {
        closeSync(file);
      }
      renameSync(draft, target);
    } finally {
      process.off('SIGINT', holdBack);
      rmSync(draft, { force: true });
    }
  });
}

export function saveInFolder(folder: string, files: Map<string, string>): void {
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  for (const [name, text] of files)
    writing(join(folder, name), () => writeFileSync(join(folder, name), text));
}

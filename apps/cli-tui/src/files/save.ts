import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsync,
  openSync,
  renameSync,
  type Stats,
  statSync,
  writeFile,
} from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { InputError } from '@dittograph/runner';
import { coalesced } from '../terminal/output.ts';
import { withDraft } from './drafts.ts';
import { explained } from './on-file.ts';
import { targetOf } from './paths.ts';

export type Content = Iterable<string> | Uint8Array[];

/** The file that a save to this path would replace, if there is one. */
export function replacedBy(path: string): Stats | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  // A rename would replace these all the same.
  if (stats && !stats.isFile())
    throw new InputError(`Cannot write ${path}: it is not an ordinary file. Name another.`);
  if (stats && !(stats.mode & 0o222)) throw new InputError(`Cannot write ${path}: it is read-only.`);
  return stats;
}

/**
 * Replaces a file whole or not at all. It stays as private as it was. `flush` waits until it is on the disk.
 * Whether the file may be replaced is for `Outputs` to say.
 */
export async function save(path: string, content: Content, { flush = false } = {}): Promise<void> {
  try {
    const earlier = replacedBy(path);
    const target = targetOf(path);
    await withDraft(dirname(target), async (draft) => {
      // Not asynchronous, or the draft could appear just after a signal had it removed.
      const file = openSync(draft, 'wx', earlier ? earlier.mode & 0o600 : 0o666);
      try {
        if (earlier) inheritAccess(file, earlier);
        // Signals are heard between the chunks.
        for (const chunk of isBytes(content) ? content : coalesced(content))
          await promisify(writeFile)(file, chunk);
        if (flush) await promisify(fsync)(file);
      } finally {
        closeSync(file);
      }
      renameSync(draft, target);
    });
  } catch (error) {
    throw explained('write', path, error);
  }
}

const isBytes = (content: Content): content is Uint8Array[] =>
  Array.isArray(content) && content[0] instanceof Uint8Array;

/** The group comes first, since the same permissions under another group would admit other people. */
function inheritAccess(file: number, { uid, gid, mode }: Stats): void {
  try {
    fchownSync(file, process.getuid?.() === 0 ? uid : -1, gid);
    fchmodSync(file, mode & 0o777);
  } catch {
    // The user is not in that group, or the drive has no permissions. The file is then for its owner alone.
  }
}

import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@dittograph/core';
import { lock } from 'proper-lockfile';
import { INSTALLED, installedIn } from '../place.ts';

/** The start of a folder's name while it is being filled or deleted. */
export const UNFINISHED = `${INSTALLED}.unfinished-`;

/** The lock of a killed process is given up after this long. */
const STALE_MS = 20_000;

/** Changes the folder while no other process does, having cleared away what an interrupted one left. */
export async function whileLocked<T>(folder: string, change: () => Promise<T>): Promise<T> {
  const release = await lock(installedIn(folder), {
    realpath: false,
    stale: STALE_MS,
    // A laptop that sleeps loses its lock. No harm follows, since an install appears by one rename.
    onCompromised: () => {},
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ELOCKED') throw error;
    throw new InputError(
      `Another command is changing the model in ${folder}. Try again when it has ended, or in half a minute if it was killed.`,
    );
  });
  try {
    for (const name of await readdir(folder))
      if (name.startsWith(UNFINISHED)) await rm(join(folder, name), { recursive: true, force: true });
    return await change();
  } finally {
    await release().catch(() => {});
  }
}

import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { keepChoice } from '../gpu/choice.ts';
import { installedIn } from '../place.ts';
import { explained } from './explain.ts';
import { discardDownloads } from './hub.ts';
import { UNFINISHED, whileLocked } from './lock.ts';

/** Renames first, so that an interruption leaves no part of a model in place. */
export async function discard(folder: string): Promise<boolean> {
  if (!existsSync(installedIn(folder))) return false;
  const aside = join(folder, UNFINISHED + randomUUID());
  await rename(installedIn(folder), aside);
  await rm(aside, { recursive: true });
  return true;
}

/** Says whether there was a model to remove. */
export async function remove(folder: string): Promise<boolean> {
  try {
    if (!existsSync(folder)) return false;
    return await whileLocked(folder, async () => {
      await discardDownloads(folder);
      await keepChoice(folder, 'cpu');
      return discard(folder);
    });
  } catch (error) {
    throw explained(error, folder);
  }
}

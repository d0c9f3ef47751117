import { InputError } from '@dittograph/core';
import { causeOf } from '@dittograph/ingest';
import { MapError, withinMemory } from '@dittograph/som-gpu';

/** som-gpu knows nothing of core, so its refusals become InputErrors here. */
export async function refusing<T>(work: () => T | Promise<T>, prefix = ''): Promise<T> {
  try {
    return await withinMemory(async () => work());
  } catch (error) {
    throw error instanceof MapError ? new InputError(prefix + error.message, { cause: error }) : error;
  }
}

export const fromFile = <T>(path: string, read: () => Promise<T>): Promise<T> =>
  refusing(read, `${path}: `).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new InputError(`Cannot read ${path}: ${causeOf(error)}.`) : error;
  });

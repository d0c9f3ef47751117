import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { type Host, type Progress, requireWholeNumber } from '@dittograph/core';
import manifest from '../../../package.json' with { type: 'json' };
import { ThreadCrew } from './threads/thread-crew.ts';

export interface RunOptions {
  /** Default: one a core. No result depends on it. */
  threads?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface ThreadedHost extends Host {
  crew: ThreadCrew;
}

/** Lends core this machine's threads and clock, and lets the event loop run between steps. */
export function hostFor({ threads = availableParallelism(), signal, onProgress }: RunOptions): ThreadedHost {
  requireWholeNumber('threads', threads, 1);
  const pause = async (progress: Progress): Promise<void> => {
    onProgress?.(progress);
    await setImmediate();
    signal?.throwIfAborted();
  };
  return {
    pause,
    crew: new ThreadCrew(threads),
    stamp: () => ({ version: manifest.version, at: new Date().toISOString() }),
  };
}

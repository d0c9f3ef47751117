// A draft is the hidden file that a save fills, and then renames to its target.
import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A process id means nothing on another machine that shares the folder. */
const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
/** The second form is that of version 0.1.0. */
const DRAFT_NAME = /^\.dittograph-(\d+)(?:-([\da-f]{8})\.swp|\.tmp)$/;
/** No save pauses for this long, whichever machine it runs on. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/** A folder of detections takes thousands of saves, and is listed only for the first. */
const swept = new Set<string>();

/** Gives `work` the path for a draft. Nothing is left there once it ends, or a signal ends the process. */
export async function withDraft(folder: string, work: (draft: string) => Promise<void>): Promise<void> {
  sweep(folder);
  // A check passes over swap files, so a draft is never read as a submission.
  const draft = join(folder, `.dittograph-${process.pid}-${MACHINE}.swp`);
  const remove = (): void => rmSync(draft, { force: true });
  const stopListening = (): void => {
    for (const signal of SIGNALS) process.off(signal, die);
    process.off('exit', remove);
  };
  const die = (signal: NodeJS.Signals): void => {
    remove();
    stopListening();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, die);
  process.on('exit', remove);
  try {
    // A killed process may have had this one's id.
    remove();
    await work(draft);
  } finally {
    remove();
    // Node drops a signal that is still queued when its listener goes. Two turns of its loop empty the queue.
    await setImmediate();
    await setImmediate();
    stopListening();
  }
}

/** Removes the drafts of processes that were killed outright. */
function sweep(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  for (const name of unlessRefused(() => readdirSync(folder)) ?? []) {
    const [, pid, machine = MACHINE] = DRAFT_NAME.exec(name) ?? [];
    if (!pid) continue;
    const draft = join(folder, name);
    unlessRefused(() => {
      const isOld = Date.now() - lstatSync(draft).mtimeMs > ABANDONED_AFTER_MS;
      if (isOld || (machine === MACHINE && hasEnded(Number(pid)))) rmSync(draft);
    });
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Another user's draft, or a folder that cannot be listed, is no reason to stop a save. */
function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

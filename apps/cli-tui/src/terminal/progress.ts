import type { InstallProgress, Progress } from '@dittograph/runner';

const QUIET_START_MS = 300;
const REDRAW_MS = 60;
const WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** Runs work under a progress bar, where there is a terminal to show one and the work takes a while. */
export async function withProgress<T>(
  work: (options: { onProgress: (progress: Progress | InstallProgress) => void }) => Promise<T>,
  ifStopped = 'Stopped. Nothing was saved.',
): Promise<T> {
  const isShown = process.stderr.isTTY && process.env.TERM !== 'dumb';
  let nextDraw = performance.now() + QUIET_START_MS;
  const onProgress = ({ stage, done, total }: Progress | InstallProgress): void => {
    if (!isShown || performance.now() < nextDraw) return;
    nextDraw = performance.now() + REDRAW_MS;
    const share = done / (total || 1);
    const bar = '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░');
    process.stderr.write(`${CLEAR_LINE}${stage.padEnd(10)}${bar} ${Math.round(100 * share)}%`);
  };
  const clear = (): void => {
    if (isShown) process.stderr.write(CLEAR_LINE);
  };
  // Dying of the signal, rather than exiting, also stops a shell loop around the command.
  const stop = (): void => {
    clear();
    console.error(ifStopped);
    process.kill(process.pid, 'SIGINT');
  };
  process.once('SIGINT', stop);
  try {
    return await work({ onProgress });
  } finally {
    process.off('SIGINT', stop);
    clear();
  }
}

import type { Switches } from '@dittograph/core';
import { inSlices, type Verdicts } from '@dittograph/core/review';
import type { Report } from '@dittograph/runner';
import { render } from 'ink';
import { VerdictFile } from '../reports/verdict-file.ts';
import { printable } from '../terminal/text.ts';
import { App } from './app.tsx';
import { FullScreen } from './full-screen.ts';
import { Session } from './session.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs the review until the reviewer leaves, and gives their verdicts. */
export async function runReview(report: Report, path: string, switches: Switches): Promise<Verdicts> {
  const file = new VerdictFile(path, report);
  const before = file.verdicts;
  const session = new Session(report, file, switches);
  const screen = new FullScreen(process.stdout);
  const ink = render(<App session={session} screen={screen} />, {
    stdout: screen as unknown as NodeJS.WriteStream,
    // Ink then hands over each whole frame. Its own way of filling a screen erases the scrollback.
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
  });
  const stopPreparing = inSlices(session.findings.reading.prepare(), {
    now: () => performance.now(),
    later: setImmediate,
  });
  const leave = (): void => {
    stopPreparing();
    for (const signal of SIGNALS) process.off(signal, die);
    ink.unmount();
    screen.close();
  };
  const die = (signal: NodeJS.Signals): void => {
    leave();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, die);
  try {
    await ink.waitUntilExit();
  } finally {
    leave();
  }
  if (file.verdicts !== before) console.log(`Your verdicts are in ${printable(path)}.`);
  return file.verdicts;
}

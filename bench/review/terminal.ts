import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { dittograph } from '../processes.ts';
import type { FrontEnd } from './front-end.ts';

const PATIENCE_MS = 20_000;
/** Long enough for the rest of a frame to arrive. */
const BETWEEN_KEYS_MS = 20;

/** In a pseudo-terminal of 120×40, from util-linux's `script`. Every key must change the screen. */
export async function inTerminal(path: string): Promise<FrontEnd> {
  const command = `stty cols 120 rows 40; exec ${dittograph('review', path)
    .map((word) => `'${word}'`)
    .join(' ')}`;
  const began = performance.now();
  const child = spawn('script', ['-qec', command, '/dev/null'], {
    env: { ...process.env, TERM: 'xterm-256color', NO_COLOR: '' },
  });
  const output = async (): Promise<string> =>
    String(await once(child.stdout, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) }));
  while (!(await output()).includes('Documents'));
  const firstScreen = performance.now() - began;
  return {
    firstScreen,
    async press(key) {
      await setTimeout(BETWEEN_KEYS_MS);
      const pressed = performance.now();
      child.stdin.write(key);
      await output();
      return performance.now() - pressed;
    },
    async close() {
      child.stdin.write('\x03');
      await once(child, 'exit');
    },
  };
}

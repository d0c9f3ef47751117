import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import type { Usage } from '../processes.ts';

const SAMPLE_MS = 100;

/** Each living process's own peak, from Linux's /proc. */
function peaksOf(pid: string): number {
  try {
    const own = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [])
      .reduce((sum, child) => sum + peaksOf(child), own);
  } catch {
    return 0;
  }
}

/** A whole process with its children, whose peaks are added up. GNU time would miss the model's process. */
export async function runFamily([command, ...args]: string[]): Promise<Usage> {
  const began = performance.now();
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  let megabytes = 0;
  const sampler = setInterval(() => {
    megabytes = Math.max(megabytes, peaksOf(String(child.pid)));
  }, SAMPLE_MS).unref();
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  clearInterval(sampler);
  if (status !== 0) throw new Error(`${command} failed.`);
  return { seconds: (performance.now() - began) / 1000, megabytes, output };
}

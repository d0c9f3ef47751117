import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Cost {
  seconds: number;
  megabytes: number;
}

/** Runs a whole process under GNU time. */
export function costOf(program: string, args: string[]): Cost {
  const start = performance.now();
  const { status, stderr, error } = spawnSync('/usr/bin/time', ['-f', '%M', program, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw error ?? new Error(`${program} failed: ${stderr}`);
  const kibibytes = Number(stderr.trim().split('\n').at(-1));
  return { seconds: (performance.now() - start) / 1000, megabytes: (kibibytes * 1024) / 1e6 };
}

export const dittograph = (...args: string[]): Cost =>
  costOf(process.execPath, [resolve('dist/cli.js'), ...args]);

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'dittograph-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Removed when the benchmark ends. */
export const scratch = mkdtempSync(join(tmpdir(), 'dittograph-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** The built command. Benchmarks run from the project's root. */
export const dittograph = (...args: string[]): string[] => [process.execPath, 'dist/cli.js', ...args];

export interface Usage {
  seconds: number;
  /** On all cores together. */
  processorSeconds: number;
  megabytes: number;
  output: string;
}

/** One whole process, under GNU time. */
export function run(command: string[]): Usage {
  const usage = join(scratch, 'usage');
  // An earlier round's output would be read first, to make sure that it may be replaced.
  if (command.includes('-o')) rmSync(command[command.indexOf('-o') + 1], { force: true });
  const began = performance.now();
  const output = execFileSync('time', ['-f', '%M %U %S', '-o', usage, ...command], {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  const [kilobytes, user, system] = readFileSync(usage, 'utf8').split(' ').map(Number);
  return {
    processorSeconds: user + system,
    seconds: (performance.now() - began) / 1000,
    megabytes: kilobytes / 1024,
    output,
  };
}

/** Runs the commands in turn, round after round, and gives each one's run of median time. */
export function inTurn(rounds: number, ...commands: string[][]): Usage[] {
  const runs = Array.from({ length: rounds }, () => commands.map(run));
  return commands.map(
    (_, i) => runs.map((round) => round[i]).sort((x, y) => x.seconds - y.seconds)[rounds >> 1],
  );
}

export const describe = ({ seconds, megabytes }: Usage): string =>
  `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;

export const textsIn = (folder: string): string[] =>
  readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'));

export function folderOf(name: string, texts: string[]): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [i, text] of texts.entries()) writeFileSync(join(folder, `${i}.txt`), text);
  return folder;
}

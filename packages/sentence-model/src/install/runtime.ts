import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@dittograph/core';
import spawn, { type SubprocessError } from 'nano-spawn';
import type { Facts } from '../facts.ts';
import type { InstallOptions } from './options.ts';

/** The last five overrule settings of the user's that would put the packages elsewhere, or list no digests. */
const NPM_FLAGS = [
  '--ignore-scripts',
  '--no-audit',
  '--no-fund',
  '--no-update-notifier',
  '--loglevel=error',
  '--prefix=.',
  '--global=false',
  '--install-strategy=hoisted',
  '--package-lock',
  '--save',
];

/** Fetches the runtime with the user's own npm, which knows their registry and proxy. */
export async function installRuntime(
  { version, integrity }: Facts['runtime'],
  scratch: string,
  built: string,
  { signal, onProgress }: InstallOptions,
): Promise<void> {
  onProgress?.({ stage: 'runtime', done: 0, total: 1 });
  const dependencies = Object.fromEntries(Object.keys(integrity).map((name) => [name, version]));
  await writeFile(join(scratch, 'package.json'), JSON.stringify({ private: true, dependencies }));
  await spawn('npm', ['install', ...NPM_FLAGS], { cwd: scratch, signal, stdin: 'ignore' }).catch(
    ({ stderr, exitCode }: SubprocessError) => {
      if (stderr.includes('ENOSPC')) throw Object.assign(new Error(stderr), { code: 'ENOSPC' });
      const reason = exitCode === undefined ? 'npm did not run. Is it on the PATH?' : stderr;
      throw new InputError(
        `Cannot fetch the model's runtime, onnxruntime-node ${version}, with npm:\n${reason}`,
      );
    },
  );

  // Only the pinned packages are kept. The others serve an install script that is never run.
  const { packages } = JSON.parse(await readFile(join(scratch, 'package-lock.json'), 'utf8'));
  await mkdir(join(built, 'node_modules'));
  for (const [name, digest] of Object.entries(integrity)) {
    const path = `node_modules/${name}`;
    if (packages?.[path]?.integrity !== digest)
      throw new InputError(
        `What npm fetched is not ${name} ${version}: its digest differs. Nothing was installed.`,
      );
    await rename(join(scratch, path), join(built, path));
  }
  onProgress?.({ stage: 'runtime', done: 1, total: 1 });
}

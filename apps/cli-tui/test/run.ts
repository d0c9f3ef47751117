import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { EXAMPLE } from '../../../packages/runner/test/folder.ts';

export const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));
const PLAIN = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined };
export const run = (args, { cwd = EXAMPLE, env = {} } = {}) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, env: { ...PLAIN, ...env }, encoding: 'utf8' });

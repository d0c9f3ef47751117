import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { CLI } from './run.ts';

/** A shell in a real pseudo-terminal of 80×24, in which `dittograph` is the built command. */
export function terminalIn(cwd, env = {}) {
  const socket = join(folderWith(), 'socket');
  // CI stays set: Ink would draw nothing there by itself.
  const shellEnv = {
    PATH: process.env.PATH,
    CI: 'true',
    LANG: 'C.UTF-8',
    NODE: process.execPath,
    CLI,
    ...env,
  };
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...args], {
      cwd,
      env: shellEnv,
      encoding: 'utf8',
    });
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'sh');
  onTestFinished(() => void tmux('kill-server'));
  const screen = (...options) => tmux('capture-pane', '-p', ...options);
  const sees = (pattern) => expect.poll(screen, { timeout: 60_000 }).toMatch(pattern);
  return {
    tmux,
    screen,
    sees,
    shell: (line) => tmux('send-keys', line.replace('dittograph', '"$NODE" "$CLI"'), 'Enter'),
    /** Sends keys by tmux's names, and waits until the screen shows their effect. */
    async press(keys, pattern) {
      tmux('send-keys', ...keys.split(' '));
      await sees(pattern);
    },
  };
}

import { chmodSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from './programs.ts';
import { run } from './run.ts';
import { terminalIn } from './terminal.ts';

const text = writer(8).prose(90);
const FILES = { 'a.txt': text, 'b.txt': text, 'r.json': '' };
const NODE_OPTIONS = `--import=${new URL('signal-in-save.mjs', import.meta.url)}`;
const SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGINT'];

const check = (cwd, env = {}) => run(['check', '.', '-o', 'r.json'], { cwd, env });
const draftsIn = (cwd) => readdirSync(cwd).filter((name) => !(name in FILES));

describe.skipIf(process.platform === 'win32')('a save', () => {
  test.each(SIGNALS)('that %s interrupts leaves no trace', (SIGNAL) => {
    const cwd = folderWith(FILES);
    expect(check(cwd, { NODE_OPTIONS, SIGNAL, STEP: 'write' }).signal).toBe(SIGNAL);
    expect(draftsIn(cwd)).toEqual([]);
    expect(readFileSync(join(cwd, 'r.json'), 'utf8')).toBe('');
  });

  test.each(SIGNALS)('does not swallow a %s in its last moment', (SIGNAL) => {
    const cwd = folderWith(FILES);
    expect(check(cwd, { NODE_OPTIONS, SIGNAL, STEP: 'rename' })).toMatchObject({
      signal: SIGNAL,
      stdout: '',
    });
    expect(draftsIn(cwd)).toEqual([]);
  });

  test('that is killed leaves a private draft, which no check reads and the next save removes', () => {
    const cwd = folderWith(FILES);
    chmodSync(join(cwd, 'r.json'), 0o640);
    check(cwd, { NODE_OPTIONS, SIGNAL: 'SIGKILL', STEP: 'write' });
    expect(draftsIn(cwd).map((name) => statSync(join(cwd, name)).mode & 0o777)).toEqual([0o640]);
    expect(run(['check', '.', '--json'], { cwd }).stdout).not.toContain('.dittograph-');
    check(cwd);
    expect(draftsIn(cwd)).toEqual([]);
  });

  test("spares the draft of a running process, and another machine's for a day", () => {
    const [running, recent, old] = [
      `${process.pid}.tmp`,
      '99999998-00000000.swp',
      '99999999-00000000.swp',
    ].map((name) => `.dittograph-${name}`);
    const cwd = folderWith({
      ...FILES,
      [running]: '',
      [recent]: '',
      [old]: '',
      '.dittograph-99999999.tmp': '',
    });
    utimesSync(join(cwd, old), 0, 0);
    check(cwd);
    expect(draftsIn(cwd).sort()).toEqual([running, recent].sort());
  });

  test.skipIf(isMissing('tmux'))(
    'of a verdict leaves no trace either, and restores the terminal',
    async () => {
      const cwd = folderWith(FILES);
      check(cwd);
      const { shell, sees, press, tmux } = terminalIn(cwd, {
        NODE_OPTIONS,
        SIGNAL: 'SIGTERM',
        STEP: 'write',
      });
      shell('dittograph review r.json; echo status $?');
      await sees(/Checked 2 documents/);
      await press('c', /status 143/);
      expect(draftsIn(cwd)).toEqual([]);
      expect(tmux('display', '-p', '#{alternate_on}')).toBe('0\n');
    },
  );
});

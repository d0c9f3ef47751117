import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onPath } from '../../cli-tui/test/programs.ts';
import { freePort } from './processes.ts';

const DEBIAN = '/usr/lib/postgresql';
const newest = existsSync(DEBIAN) && readdirSync(DEBIAN).sort((x, y) => Number(y) - Number(x))[0];
export const PG_CTL = onPath('pg_ctl') ?? (newest ? join(DEBIAN, newest, 'bin/pg_ctl') : undefined);

const run = promisify(execFile);

/** A PostgreSQL on loopback that the caller may crash. */
export async function ownPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'dittograph-postgres-'));
  const password = randomUUID();
  writeFileSync(join(folder, 'password'), password);
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) await run('chown', ['-R', 'postgres', folder]);
  const [program, ...prefix] = [...(isRoot ? ['runuser', '-u', 'postgres', '--'] : []), PG_CTL as string];
  const control = (...args: string[]) =>
    run(program, [...prefix, '-D', 'data', '-t', '120', ...args], { cwd: folder });

  const port = await freePort();

  const start = () => control('start', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`);
  const crash = () => control('stop', '-m', 'immediate');
  await control(
    'init',
    '-o',
    '-U dittograph --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync',
  );
  await start();
  return {
    url: `postgres://dittograph:${password}@127.0.0.1:${port}/postgres`,
    /** Puts a file where only the database may read it. It is named from the data folder. */
    async add(name: string, content: Buffer) {
      writeFileSync(join(folder, 'data', name), content, { mode: 0o600 });
      if (isRoot) await run('chown', ['postgres', join(folder, 'data', name)]);
    },
    start,
    crash,
    remove: () => crash().then(() => rmSync(folder, { recursive: true })),
  };
}

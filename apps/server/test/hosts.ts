import { existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { type Client, firstAdministrator } from './client.ts';
import { type Started, start } from './processes.ts';

/** How a process is told of a place from `onEachDatabase`. */
export const envFor = (place: string) =>
  place.startsWith('postgres') ? { DATABASE_URL: place } : { DITTOGRAPH_DATA: dirname(place) };

/** Where the server's own tables are, at such a place. */
export const tablesAt = (place: string): string =>
  place.startsWith('postgres') ? place : join(dirname(place), 'dittograph.db');

/** A process that lasts for one test. */
export async function started(args: string[], env): Promise<Started> {
  const process = await start(args, env);
  onTestFinished(async () => void (await process.stop('SIGKILL')));
  return process;
}

/** One server for a whole suite. Each test makes a department of its own. */
export function sharedServer(database, args: string[] = []) {
  const host = {} as { server: Started; operator: Client; tables: string };
  const cleanUps = [];
  beforeAll(async () => {
    const place = await database.place((cleanUp) => cleanUps.push(cleanUp));
    host.tables = tablesAt(place);
    host.server = await start(['serve', ...args], envFor(place));
    host.operator = await firstAdministrator(host.server);
  }, 120_000);
  afterAll(async () => {
    await host.server?.stop();
    for (const cleanUp of cleanUps) await cleanUp();
  }, 120_000);
  return host;
}

/** With this environment, a job that has been claimed stays running until `open` is called. */
export function gate({ holdsOnlyOne = false } = {}) {
  const file = join(folderWith({ closed: '' }), 'closed');
  const held = `${file}-held`;
  const script = `
    import { existsSync, writeFileSync } from 'node:fs';
    import { setTimeout } from 'node:timers/promises';
    const isHeld = process.connected && !(${holdsOnlyOne} && existsSync(${JSON.stringify(held)}));
    if (isHeld) writeFileSync(${JSON.stringify(held)}, '');
    while (isHeld && process.connected && existsSync(${JSON.stringify(file)})) await setTimeout(50);`;
  return {
    env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` },
    isHolding: () => existsSync(held),
    open: () => rmSync(file),
  };
}

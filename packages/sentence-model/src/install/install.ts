import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { convert } from '../convert/convert.ts';
import type { Facts } from '../facts.ts';
import { deviceFor, isGpuForbidden, keepChoice } from '../gpu/choice.ts';
import { betterDevice } from '../gpu/trial.ts';
import { conditionOf, writeManifest } from '../manifest.ts';
import { installedIn } from '../place.ts';
import { explained, isDiskFull } from './explain.ts';
import { discardDownloads, obtain } from './hub.ts';
import { UNFINISHED, whileLocked } from './lock.ts';
import type { Installed, InstallOptions } from './options.ts';
import { discard } from './remove.ts';
import { installRuntime } from './runtime.ts';

const OUTCOMES = { absent: 'installed', damaged: 'mended', installed: 'already-there' } as const;

export async function install(folder: string, facts: Facts, options: InstallOptions): Promise<Installed> {
  const { state } = await conditionOf(folder, facts.name, () => true);
  try {
    if (state !== 'installed') {
      await mkdir(folder, { recursive: true });
      await whileLocked(folder, () => buildAndSwap(folder, facts, options));
    }
  } catch (error) {
    options.signal?.throwIfAborted();
    throw explained(error, folder);
  }
  // A folder that cannot be written keeps the choice that it has.
  if (!isGpuForbidden()) await keepChoice(folder, await betterDevice(installedIn(folder))).catch(() => {});
  return { outcome: OUTCOMES[state], name: facts.name, folder, device: await deviceFor(folder) };
}

async function buildAndSwap(folder: string, facts: Facts, options: InstallOptions): Promise<void> {
  const scratch = join(folder, UNFINISHED + randomUUID());
  const built = join(scratch, 'built');
  await mkdir(built, { recursive: true });
  try {
    // The small files come first, so that a hub out of reach is reported at once.
    const vocabulary = await obtain(facts, facts.files.vocabulary, folder, options);
    const head = await obtain(facts, facts.files.head, folder, options);
    await installRuntime(facts.runtime, scratch, built, options);
    const weights = await obtain(facts, facts.files.weights, folder, options);
    await convert(facts, { vocabulary, head, weights }, built, options);
    await writeManifest(built, facts.name);
    options.signal?.throwIfAborted();
    await discard(folder);
    await rename(built, installedIn(folder));
    await discardDownloads(folder);
  } catch (error) {
    if (isDiskFull(error)) await discardDownloads(folder);
    throw error;
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

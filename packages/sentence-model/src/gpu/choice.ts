import { readFile, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { installedIn } from '../place.ts';

export type Device = 'cpu' | 'gpu';

/** Names the machine whose GPU passed the trial, since the folder may be carried to another. */
const choiceIn = (folder: string): string => `${installedIn(folder)}.gpu`;

export const isGpuForbidden = (): boolean => process.env.DITTOGRAPH_MODEL_DEVICE === 'cpu';

export async function deviceFor(folder: string): Promise<Device> {
  const machine = await readFile(choiceIn(folder), 'utf8').catch(() => undefined);
  return machine === hostname() && !isGpuForbidden() ? 'gpu' : 'cpu';
}

export const keepChoice = (folder: string, device: Device): Promise<void> =>
  device === 'gpu' ? writeFile(choiceIn(folder), hostname()) : rm(choiceIn(folder), { force: true });

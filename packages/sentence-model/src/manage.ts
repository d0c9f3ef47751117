import { InputError } from '@dittograph/core';
import { MODEL } from './facts.ts';
import { type Device, deviceFor } from './gpu/choice.ts';
import type { Installed, InstallOptions } from './install/options.ts';
import { type Condition, conditionOf } from './manifest.ts';
import { placeOfModel } from './place.ts';

export type ModelStatus =
  { state: 'left-out' } | (Condition & { name: string; folder: string; device: Device });

function folderOfModel(): string {
  const place = placeOfModel();
  if (place) return place.folder;
  throw new InputError('DITTOGRAPH_MODEL is "none". Unset it, or set it to the model\'s folder.');
}

/** Reads every file, and so finds any damage. */
export async function modelStatus(): Promise<ModelStatus> {
  const place = placeOfModel();
  if (!place) return { state: 'left-out' };
  const { folder } = place;
  const condition = await conditionOf(folder, MODEL.name, () => true);
  return { ...condition, name: MODEL.name, folder, device: await deviceFor(folder) };
}

/** Fetches the model and its runtime, unless a sound copy is there already. */
export async function installModel(options: InstallOptions = {}): Promise<Installed> {
  const { install } = await import('./install/install.ts');
  const { embedWith } = await import('./embed/embed.ts');
  const installed = await install(folderOfModel(), MODEL, options);
  // A runtime that does not load on this machine is reported now, and not in the first check.
  await embedWith(installed.folder, 1, ['A first sentence.']);
  return installed;
}

export async function removeModel(): Promise<{ folder: string; removed: boolean }> {
  const { remove } = await import('./install/remove.ts');
  const folder = folderOfModel();
  return { folder, removed: await remove(folder) };
}

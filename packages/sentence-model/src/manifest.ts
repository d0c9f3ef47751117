import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@dittograph/core';
import { FILES, installedIn } from './place.ts';

/** Every file of an install, by a path with forward slashes, so that the folder can move between systems. */
interface Manifest {
  name: string;
  files: Record<string, { bytes: number; sha256: string }>;
}

export type Condition =
  { state: 'absent' } | { state: 'damaged'; damage: string } | { state: 'installed'; bytes: number };

export async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest('hex');
}

export async function writeManifest(root: string, name: string): Promise<void> {
  const manifest: Manifest = { name, files: {} };
  for (const path of await readdir(root, { recursive: true })) {
    const entry = await stat(join(root, path));
    if (!entry.isFile()) continue;
    manifest.files[path.replaceAll('\\', '/')] = {
      bytes: entry.size,
      sha256: await digestOf(join(root, path)),
    };
  }
  await writeFile(join(root, FILES.manifest), JSON.stringify(manifest));
}

/** Holds an install against its manifest: every file by its size, and by its digest those that `isRead` picks. */
export async function conditionOf(
  folder: string,
  name: string,
  isRead: (path: string) => boolean,
): Promise<Condition> {
  const root = installedIn(folder);
  if (!existsSync(root)) return { state: 'absent' };
  const damaged = (damage: string): Condition => ({ state: 'damaged', damage });
  const manifest: Partial<Manifest> | undefined = await readFile(join(root, FILES.manifest), 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
  if (!manifest?.files?.[FILES.vocabulary]) return damaged(`${FILES.manifest} cannot be read`);
  if (manifest.name !== name) return damaged('another version of Dittograph installed it');

  let total = 0;
  for (const [path, file] of Object.entries(manifest.files)) {
    try {
      const { size } = await stat(join(root, path));
      if (size !== file.bytes || (isRead(path) && (await digestOf(join(root, path))) !== file.sha256))
        return damaged(`${path} has changed`);
      total += size;
    } catch {
      return damaged(`${path} cannot be read`);
    }
  }
  return { state: 'installed', bytes: total };
}

const ADVICE = 'Run "dittograph model install", or set DITTOGRAPH_MODEL=none to do without.';

export const unusable = (folder: string, reason: string): InputError =>
  new InputError(`The model in ${folder} cannot be used: ${reason}. ${ADVICE}`);

export function requireInstalled(folder: string, condition: Condition): void {
  if (condition.state === 'absent') throw new InputError(`No model is installed in ${folder}. ${ADVICE}`);
  if (condition.state === 'damaged') throw unusable(folder, condition.damage);
}

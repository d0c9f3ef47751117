import { type Dirent, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { sep } from 'node:path';
import { InputError } from '@dittograph/core';
import { Refusal } from '../refusal.ts';
import { causeOf } from './system-error.ts';
import { isSystemName } from './system-files.ts';

export interface InputFile {
  name: string;
  load(): Uint8Array;
}

const unreadable = (error: unknown): Refusal =>
  new Refusal('unreadable', `The system could not open it (${causeOf(error)}). Check that you can open it.`);

/** Lists every file under the paths once, in a fixed order. */
export function walk(paths: string[]): InputFile[] {
  const files: InputFile[] = [];
  const seen = new Set<string>();

  function visit(name: string, path: string, kind: Dirent | Stats): void {
    if (seen.has(path)) return;
    seen.add(path);
    if (kind.isFile()) {
      files.push({ name, load: () => readFileSync(path) });
      return;
    }
    if (!kind.isDirectory()) throw new Error('not an ordinary file');
    for (const entry of readdirSync(path, { withFileTypes: true }).sort((a, b) =>
      a.name < b.name ? -1 : 1,
    )) {
      if (isSystemName(entry.name)) continue;
      const [childName, childPath] = [`${name}/${entry.name}`, path + sep + entry.name];
      attempt(childName, () =>
        entry.isSymbolicLink() ? follow(childName, childPath) : visit(childName, childPath, entry),
      );
    }
  }
  const follow = (name: string, path: string): void => visit(name, realpathSync.native(path), statSync(path));
  function attempt(name: string, step: () => void): void {
    try {
      step();
    } catch (error) {
      files.push({
        name,
        load: () => {
          throw unreadable(error);
        },
      });
    }
  }

  for (const path of paths) {
    try {
      statSync(path);
    } catch (error) {
      throw new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
    }
    const name = path.replace(/\/+$/, '');
    attempt(name, () => follow(name, path));
  }
  return files;
}

import { closeSync, type Dirent, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { InputError } from '@dittograph/core';
import { coded } from '@dittograph/core/messages';
import { Refusal } from '../refusal.ts';
import { byName, type InputFile, refusedFile } from './input-file.ts';
import { causeOf } from './system-error.ts';
import { isSystemName } from './system-files.ts';

/** Lists the files under the paths, in a fixed order. A file that is reached again is left out. */
export function walk(paths: string[]): InputFile[] {
  const seen = new Set<string>();

  function visit(name: string, path: string, mayBeLink: boolean): InputFile[] {
    try {
      const stats = statSync(path);
      const realPath = mayBeLink ? realpathSync.native(path) : path;
      if (seen.has(realPath)) return [];
      seen.add(realPath);
      if (stats.isFile()) return [diskFile(name, realPath, stats.size)];
      // Reading a pipe or a device may never end.
      if (!stats.isDirectory()) throw new Error('not an ordinary file');
      return entriesOf(realPath).flatMap((entry) =>
        visit(`${name}/${entry.name}`, realPath + sep + entry.name, entry.isSymbolicLink()),
      );
    } catch (error) {
      return [refusedFile(name, unreadable(error))];
    }
  }

  paths.forEach(mustExist);
  // A shell's wildcard names lock files too.
  return paths.flatMap((path) =>
    isSystemName(basename(path)) ? [] : visit(path.replace(/\/+$/, ''), path, true),
  );
}

function mustExist(path: string): void {
  try {
    statSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR')
      throw new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

const entriesOf = (folder: string): Dirent[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !isSystemName(entry.name))
    .sort(byName);

// Synchronous calls read small files several times as fast as a trip through the thread pool does.
export function diskFile(name: string, path: string, size: number): InputFile {
  function readAt(offset: number, length: number): Uint8Array {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - offset)));
    let descriptor: number | undefined;
    try {
      descriptor = openSync(path, 'r');
      let filled = 0;
      for (let count = -1; count !== 0 && filled < bytes.length; filled += count) {
        count = readSync(descriptor, bytes, filled, bytes.length - filled, offset + filled);
      }
      return new Uint8Array(bytes.buffer, bytes.byteOffset, filled);
    } catch (error) {
      throw unreadable(error);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }
  return { name, size, path, readAt, read: async (length = size) => readAt(0, length) };
}

const unreadable = (error: unknown): Refusal =>
  new Refusal('unreadable', coded('unreadable', { cause: causeOf(error) }));

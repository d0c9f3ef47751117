import { lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';

export const endingOf = (path: string): string => extname(path).toLowerCase();

/** Where a path leads after every link, even if nothing is there yet. */
export function targetOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  if (dirname(path) === path) return path;
  const folder = targetOf(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** Equal for all paths to one file, through hard links too. */
export function fileKeyOf(path: string): string {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    // Some network drives give every file the number 0.
    return stats?.ino ? `${stats.dev}:${stats.ino}` : targetOf(path);
  } catch {
    // Whatever reads or writes this path will say what is wrong with it.
    return resolve(path);
  }
}

/** Changes whenever the file does. Empty while there is none. */
export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : '';
}

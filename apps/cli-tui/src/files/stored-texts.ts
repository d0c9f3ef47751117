import { closeSync, lstatSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Entry } from '@dittograph/runner';
import { onFile } from './on-file.ts';

/** In letters. At four bytes each, the name still fits any file system. */
const LONGEST_NAME = 50;

/** A stored name is a student's choice, so only its letters and digits are used. The id keeps it apart from others. */
export function fileNameFor({ id, author = '', name }: Entry): string {
  const stem = name.replace(/^.*[\\/]/s, '').replace(/\.[a-z\d]{1,5}$/i, '');
  const words = `${author} ${stem}`.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...[id, ...words].join('-')].slice(0, LONGEST_NAME).join('')}.txt`;
}

/** Writes a new file, for its owner alone. Whatever is at the path already, a link too, is left as it is. */
export const writeNew = (path: string, text: string): 'written' | 'unchanged' | 'in-the-way' =>
  onFile('write', path, () => {
    const bytes = Buffer.from(text);
    const there = lstatSync(path, { throwIfNoEntry: false });
    if (there)
      return there.isFile() && there.size === bytes.length && readFileSync(path).equals(bytes)
        ? 'unchanged'
        : 'in-the-way';
    const file = openSync(path, 'wx', 0o600);
    try {
      writeFileSync(file, bytes);
    } catch (error) {
      // Half a text must not pass for the whole.
      rmSync(path);
      throw error;
    } finally {
      closeSync(file);
    }
    return 'written';
  });

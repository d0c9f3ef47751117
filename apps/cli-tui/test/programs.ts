import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { lacks } from '../../../test/needs.ts';

/** The first of these programs that is on PATH. */
export const onPath = (...names: string[]): string | undefined =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

/** Whether to skip the tests that need a program. CI never does. */
export const isMissing = (name: string, path = onPath(name)): boolean => lacks(name, path);

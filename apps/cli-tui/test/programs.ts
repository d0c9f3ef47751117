import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on PATH. */
export const onPath = (...names: string[]): string | undefined =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

/** Whether to skip the tests that need a program. CI never does. */
export function isMissing(name: string, path = onPath(name)): boolean {
  if (path) return false;
  if (process.env.CI === 'true') throw new Error(`${name} is not on PATH. Source .ci/browser.`);
  console.warn(`Skipping the tests that need ${name}, which is not on PATH.`);
  return true;
}

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const EXAMPLE = fileURLToPath(new URL('../../../examples/class', import.meta.url));

/** A folder with these files, removed when the test ends. */
export function folderWith(files = {}, atEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'dittograph-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

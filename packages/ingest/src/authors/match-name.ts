import type { InputFile } from '../files/input-file.ts';

/** A zip allows far longer names than any system gives, and matching those could take minutes. */
const LONGEST_NAME = 500;

/**
 * The named groups from the outermost part of a file's path that fits a pattern. A file that already has an
 * author fits none: students name what is inside their submissions, and could name it after somebody else.
 * `pathInWork` is the group `file`, if the pattern has one, and the parts that follow.
 */
export function matchName(
  file: InputFile,
  pattern: RegExp,
  within: 'path' | 'own name' = 'path',
): Record<string, string> | undefined {
  if (file.authorship) return undefined;
  const parts = file.name.split(/[/\\]/).slice(within === 'path' ? 0 : -1);
  for (const [i, part] of parts.entries()) {
    if (part.length > LONGEST_NAME) continue;
    // macOS stores names decomposed.
    const groups = pattern.exec(part.normalize())?.groups;
    if (groups)
      return { ...groups, pathInWork: [groups.file, ...parts.slice(i + 1)].filter(Boolean).join('/') };
  }
  return undefined;
}

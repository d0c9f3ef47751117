import type { Document, Skipped } from '@dittograph/core';

/**
 * Takes each folder or zip in a given path for one author. Folders that wrap all of its files are passed
 * over, since they hold the class. Where several folders are given, each is the author of its loose files.
 */
export function authorsFromFolders(
  files: readonly { name: string }[],
  paths: string[],
): (result: Document | Skipped) => Document | Skipped {
  const roots = new Set(paths.map((path) => path.replace(/\/+$/, '')));
  const placeOf = ({ name }: { name: string }) => {
    const folders = name.split('/').slice(0, -1);
    return {
      folders,
      root: folders.map((_, depth) => folders.slice(0, depth + 1).join('/')).find((path) => roots.has(path)),
    };
  };
  const wrappers = new Map<string | undefined, string[]>();
  for (const { folders, root } of files.map(placeOf))
    wrappers.set(root, commonStart(wrappers.get(root) ?? folders, folders));

  return (result) => {
    const { folders, root } = placeOf(result);
    const depth = wrappers.get(root)?.length ?? 0;
    if (result.author || root === undefined) return result;
    if (folders.length === depth && roots.size === 1) return result;
    const path = folders.length > depth ? folders.slice(0, depth + 1) : root.split('/');
    const author = path[path.length - 1].replace(/\.zip$/i, '').normalize();
    return 'text' in result
      ? { ...result, author, authorId: `folder:${path.join('/')}` }
      : { ...result, author };
  };
}

function commonStart(a: string[], b: string[]): string[] {
  const length = a.findIndex((part, index) => part !== b[index]);
  return length < 0 ? a : a.slice(0, length);
}

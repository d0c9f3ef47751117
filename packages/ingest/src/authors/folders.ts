import type { Document, Skipped } from '@dittograph/core';

interface Folder {
  /** As the files' names begin. */
  path: string;
  children: Map<string, Folder>;
}

/**
 * Takes each folder or zip in a given path for one author, below any folders that hold a class. Where several
 * folders are given and none holds a class, each is an author.
 */
export function authorsFromFolders(
  files: readonly { name: string }[],
  paths: string[],
): (result: Document | Skipped) => Document | Skipped {
  const roots = treesOf(files, paths);
  const inside = roots.map((root) => authorsIn(root, roots.length > 1));
  const areAuthors = roots.length > 1 && inside.every(({ length }) => length < 2);
  const authors = new Set((areAuthors ? roots : inside.flat()).map(({ path }) => path));

  return (result) => {
    const path = foldersOf(result.name).find((folder) => authors.has(folder));
    // A table in a student's folder is theirs, whoever its rows name.
    if ((result.author && !('question' in result)) || path === undefined) return result;
    const author = path.replace(/^.*\/|\.zip$/gis, '').normalize();
    const pathInWork = result.name.slice(path.length + 1);
    return { ...result, author, authorId: `folder:${path}`, authorIdScope: 'check', pathInWork };
  };
}

/** The paths of the folders above a file, outermost first. */
const foldersOf = (name: string): string[] =>
  Array.from(name.matchAll(/\//g), ({ index }) => name.slice(0, index));

/** For each given path that is a folder or a zip: the folders in it that hold files. */
function treesOf(files: readonly { name: string }[], paths: string[]): Folder[] {
  const given = new Set(paths.map((path) => path.replace(/\/+$/, '')));
  const top: Folder = { path: '', children: new Map() };
  for (const { name } of files) {
    const folders = foldersOf(name);
    const root = folders.findIndex((path) => given.has(path));
    let parent = top;
    for (const path of root < 0 ? [] : folders.slice(root)) {
      if (!parent.children.has(path)) parent.children.set(path, { path, children: new Map() });
      parent = parent.children.get(path) as Folder;
    }
  }
  return [...top.children.values()];
}

/**
 * A folder with none beside it holds the class, whatever loose files lie there, such as a roster. So does one with
 * more folders in it than its own level has, such as a section: taking it for an author would hide every copy in it.
 */
function authorsIn({ children }: Folder, hasOtherClasses: boolean): Folder[] {
  return [...children.values()].flatMap((folder) => {
    if (children.size > 1) return folder.children.size > children.size ? authorsIn(folder, false) : [folder];
    const within = authorsIn(folder, hasOtherClasses);
    // Beside another class, a folder by itself is a late student's.
    return within.length === 0 && hasOtherClasses ? [folder] : within;
  });
}

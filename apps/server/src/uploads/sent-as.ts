// What a file's name and sender say of it, before any teacher has had a word.
import { type Authorship, authorOf } from '@dittograph/core';
import { digestOf } from '../accounts/tokens.ts';
import type { About, SubmissionRow } from '../database/tables.ts';

export const authorshipOf = ({ author, authorId, authorIdScope }: Authorship): Authorship => ({
  author,
  authorId,
  authorIdScope,
});

/** Null where nobody is named. */
export function keyOf(authorship: Authorship): string | null {
  const author = authorOf(authorship);
  return author ? digestOf(author.id) : null;
}

/** A browser saves a second download of `essays.zip` as `essays (1).zip`. */
export const withoutCounter = (name: string): string => name.replace(/ ?\(\d+\)(?=\.zip(?:\/|$))/i, '');

export const slotOf = (role: SubmissionRow['role'], authorKey: string | null, path: string): string =>
  digestOf(JSON.stringify([role, authorKey, path]));

export function sentAs(
  file: About,
  upload: { name: string; role: SubmissionRow['role'] },
): Pick<SubmissionRow, 'author_key' | 'path' | 'slot'> {
  const { name, pathInWork } = file;
  const inUpload = name.startsWith(`${upload.name}/`) ? name.slice(upload.name.length + 1) : name;
  const [author_key, path] = [keyOf(file), (pathInWork ?? inUpload).normalize()];
  const slot = slotOf(upload.role, author_key, author_key ? path : withoutCounter(name));
  return { author_key, path: JSON.stringify(path), slot };
}

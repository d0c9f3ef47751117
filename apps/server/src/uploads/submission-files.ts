import { authorOf, type Document, identityOf, type Skipped, screen } from '@dittograph/core';
import type { UploadedFile } from '../submissions/submissions.ts';
import type { UploadOptions } from './receive.ts';

/** What was read from an upload, as one file for each submission that it makes. Past work comes with no `receivedAt`. */
export const submissionFiles = (
  files: (Document | Skipped)[],
  options: UploadOptions,
  receivedAt?: string,
): UploadedFile[] =>
  onceEach(files.map((file) => attributed(file, options, receivedAt))).map((file) => admitted(file, options));

/** What the sender says stands over all that a file's name suggests. */
function attributed(file: UploadedFile, options: UploadOptions, receivedAt?: string): UploadedFile {
  const { authorId, author = authorId, submittedAt } = options;
  if (!author) return { ...file, submittedAt: file.submittedAt ?? submittedAt };
  return {
    ...file,
    author,
    authorId,
    authorIdScope: authorId ? 'lasting' : undefined,
    pathInWork: undefined,
    // When one student hands work in, its arrival is its time. When a teacher sends a class's, it says nothing.
    submittedAt: submittedAt ?? receivedAt,
  };
}

/** An export holds a team's file once for each member. Equal files with no author may be two students'. */
function onceEach(files: UploadedFile[]): UploadedFile[] {
  const distinct = new Map<string | UploadedFile, UploadedFile>();
  for (const file of files) {
    const author = authorOf(file);
    const key = author && 'text' in file ? `${identityOf(file)} ${author.id}` : file;
    const first = distinct.get(key);
    distinct.set(key, first ? { ...first, otherNames: [...(first.otherNames ?? []), file.name] } : file);
  }
  return [...distinct.values()];
}

/** A template may be as short as one question, and a roster as one name. */
function admitted(file: UploadedFile, { role }: UploadOptions): UploadedFile {
  const skipped =
    'text' in file && (!['template', 'roster'].includes(role) || file.text.trim() === '') && screen(file);
  const { otherNames, authorId, authorIdScope, pathInWork, submittedAt } = file;
  return skipped ? { ...skipped, otherNames, authorId, authorIdScope, pathInWork, submittedAt } : file;
}

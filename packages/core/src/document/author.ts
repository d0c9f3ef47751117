import type { AuthorIdScope, Document } from './document.ts';

export interface Author {
  id: string;
  name: string;
  scope: AuthorIdScope;
}

export type Authorship = Pick<Document, 'author' | 'authorId' | 'authorIdScope'>;

/** Undefined where nobody is named. */
export function authorOf({ author, authorId, authorIdScope = 'lasting' }: Authorship): Author | undefined {
  // macOS decomposes the accents in names, and other systems do not.
  const name = (author || authorId)?.normalize();
  if (!name) return undefined;
  return authorId
    ? { id: authorId.normalize(), name, scope: authorIdScope }
    : { id: name, name, scope: 'check' };
}

export function lastingIdOf(document: Authorship): string | undefined {
  const author = authorOf(document);
  return author?.scope === 'lasting' ? author.id : undefined;
}

/** Equal for one name however it is capitalised, and without the number that an export's namesakes are given. */
export const nameKeyOf = (document: Authorship): string | undefined =>
  authorOf(document)
    ?.name.replace(/ \([^()]*\)$/, '')
    .toLowerCase();

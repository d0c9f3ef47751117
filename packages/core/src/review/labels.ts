import type { Document } from '../document/document.ts';
import { sharedFolderOf } from '../document/identity.ts';

/** Direction overrides could make one name read as another. */
const plain = (name: string): string => name.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

/** Short names for documents: the author where one is known, and no folders that all of them share. */
export function labelsOf(documents: readonly Pick<Document, 'name' | 'author' | 'question'>[]): string[] {
  const folder = sharedFolderOf(documents);
  const byAuthor = documents.map(
    ({ name, author, question }) => author && `${author}: ${question?.label ?? name.replace(/^.*\//s, '')}`,
  );
  const uses = new Map<string | undefined, number>();
  for (const label of byAuthor) uses.set(label, (uses.get(label) ?? 0) + 1);
  return documents.map(({ name }, i) => {
    const label = byAuthor[i];
    return plain(label && uses.get(label) === 1 ? label : name.slice(folder.length));
  });
}

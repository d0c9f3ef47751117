import { authorOf } from '../document/author.ts';
import type { Document } from '../document/document.ts';
import { partsOf } from '../document/identity.ts';

const wordsIn = (text: string): string[] => text.normalize().match(/[\p{L}\p{M}]{2,}/gu) ?? [];

/** The same with and without accents, since course systems drop them from names. */
const keyOf = (word: string): string =>
  word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('đ', 'd');

/**
 * Whether a citation names a document's author, or its file where it has none. One word suffices only if it is the
 * last of the name: half a class may share the first, as with Nguyễn or Muhammad.
 */
export function namesAuthor(citation: string, document: Document): boolean {
  const name = authorOf(document)?.name ?? (partsOf(document.name).at(-1) as string).replace(/\.\w+$/, '');
  const parts = wordsIn(name.replace(/^([^,]*),(.*)/s, '$2 $1')).map(keyOf);
  // A name has a capital, where its script has any. That keeps "the source says" from naming source.txt.
  const cited = wordsIn(citation)
    .filter((word) => !/^\p{Ll}/u.test(word))
    .map(keyOf);
  // Canvas writes a name as one word.
  const joined = cited.slice(1).flatMap((word, i) => [word + cited[i], cited[i] + word]);
  return (
    [...cited, ...joined].includes(parts.at(-1) as string) ||
    parts.filter((part) => cited.includes(part)).length >= 2
  );
}

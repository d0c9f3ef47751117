import { unmask } from '../../analysis/normalize.ts';
import { folded } from '../../document/search.ts';
import type { Report } from '../../report/schema.ts';

/** The upper limit keeps a search within its stack. */
export const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Default_Ignorable_Code_Point}]{0,200}/gu;

export const keyOf = (word: string): string => folded(unmask(word, true));

/** An id, which is never an ordinary word or a year. */
export const isIdentifier = (key: string): boolean => key.length >= 5 && /\d/.test(key);

/** A course system may write a name as one word, such as `haddadomar`. Shorter ones are mostly a first name. */
const RUN_TOGETHER = /^[\p{Ll}]{6,40}$/u;

/** One person's name, as folded words. */
export interface KnownName {
  parts: Set<string>;
  /** How many words it has, not counting the other ways to write them. */
  size: number;
}

/** The names and ids of everyone whom a report knows, by each word that may stand for them. */
export function knownNames({ documents, skipped, roster }: Report): Map<string, Set<KnownName>> {
  const written = new Set([
    ...[...documents, ...skipped].flatMap(({ author }) => author ?? []),
    ...(roster?.missing ?? []),
  ]);
  const byWord = new Map<string, Set<KnownName>>();
  const add = (name: KnownName, words: string[]): void => {
    for (const word of words) byWord.set(word, (byWord.get(word) ?? new Set()).add(name));
  };
  for (const each of written) {
    // Namesakes get a number in brackets, and some authors are known by an email address.
    const bare = each.replace(/ \([^()]*\)$|@.*/, '');
    const words = bare.match(WORD)?.map(keyOf) ?? [];
    const parts = new Set([...words, ...otherSpellings(words)]);
    const initials = words.map((word) => `${word[0]}.`);
    const guesses = RUN_TOGETHER.test(bare) ? endsOf(words[0]) : [];
    add({ parts, size: new Set(words).size }, [...parts, ...initials, ...guesses]);
  }
  for (const { authorId } of documents) {
    const id = authorId?.match(WORD)?.map(keyOf).at(-1);
    if (id && isIdentifier(id)) add({ parts: new Set([id]), size: 1 }, [id]);
  }
  return byWord;
}

/** عبد الله is also written عبدالله, and a user name joins a first and a last name. */
const otherSpellings = (words: string[]): string[] => [
  ...words.flatMap((word, i) => (word === 'عبد' ? word + (words[i + 1] ?? '') : [])),
  ...words.flatMap((word) => (/^عبد../.test(word) ? ['عبد', word.slice(3)] : [])),
  ...(words.length > 1 ? [words.join('')] : []),
];

/** Where the first name ends and the last begins is unknown, so any start or end may be one. */
const endsOf = (word: string): string[] =>
  Array.from({ length: word.length - 3 }, (_, i) => [word.slice(0, i + 2), word.slice(i + 2)]).flat();

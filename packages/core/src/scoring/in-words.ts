import { type TextWords, wordsWithin } from '../analysis/offsets.ts';
import type { Side, Span } from '../document/document.ts';
import type { Pair, Passage } from '../report/schema.ts';

/** Words of A, and the words of B that answer to them. */
export type BothSides = Record<Side, Span>;

type Matches = Passage['matches'];

/** What is worked out for a passage with this many matches is kept. For a shorter one that would only cost memory. */
export const MANY_MATCHES = 256;

const kept = new WeakMap<Matches, { words: TextWords; found: readonly BothSides[] }>();

/** A passage's matches or covers as words, in the order of A. */
export function inWords(
  words: TextWords,
  pair: Pick<Pair, 'a' | 'b'>,
  matches: Matches,
): readonly BothSides[] {
  const known = kept.get(matches);
  if (known?.words === words) return known.found;
  const found = matches
    .map((match) => ({
      a: wordsWithin(words, pair.a, [match[0], match[1]]),
      b: wordsWithin(words, pair.b, [match[2], match[3]]),
    }))
    .sort((x, y) => x.a[0] - y.a[0]);
  if (matches.length >= MANY_MATCHES) kept.set(matches, { words, found });
  return found;
}

import { arabic } from '../analysis/languages/arabic.ts';
import { withoutMarks } from '../analysis/languages/vietnamese.ts';

/** Comma-separated phrases in each language. A phrase may be a regular expression without commas. */
interface Lists {
  en: string;
  vi: string;
  ar: string;
}

/** A text in lower case and with one spelling of Arabic, as `anyOf` expects it. */
export const folded = (text: string): string => {
  const plain = /[^\s -~“”‘’]/.test(text)
    ? arabic.dropDiacritics(arabic.respell(text.normalize('NFKC')))
    : text;
  return plain.toLowerCase().replace(/\s{2,}|[^\S ]/g, ' ');
};

/** Finds any of these phrases, as whole words, in a `folded` text. */
export function anyOf({ en, vi, ar }: Lists, flags = ''): RegExp {
  const split = (list: string): string[] => folded(list).trim().replaceAll('| ', '|').split(/ ?, ?/);
  // Without its marks, a single syllable could be any of several words.
  const bare = split(vi)
    .filter((phrase) => phrase.split('(?=')[0].includes(' '))
    .map(withoutMarks);
  const latin = [...split(en), ...split(vi), ...bare].join('|');
  // Arabic joins conjunctions, prepositions, the article and pronouns to a word.
  const joined = `[وف]?(?:[بكل]?(?:ال)?|لل)(?:${split(ar).join('|')})(?:ه|ها|هم|ت|وا|ون)?`;
  // Ranges, because Unicode properties take milliseconds to compile.
  const letter = '[a-zà-ưạ-ỹء-ي]';
  return new RegExp(`(?<!${letter})(?:${latin}|${joined})(?!${letter})`, flags);
}

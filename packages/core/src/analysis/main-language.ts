import type { Tokens } from './analyze.ts';
import { LANGUAGES, type Language } from './languages/rules.ts';

/** Four words in ten of English prose are stop words; other Latin-script languages hit few of them. */
const ENGLISH_STOP_SHARE = 0.15;

/** Gives the language of most of a text's words. */
export function languageFinder({
  languages,
  words,
  wordStarts,
  content,
}: Tokens): (text: number) => Language {
  const isOneLanguage = languages.every((language) => language === languages[0]);
  return (text) => {
    const counts = LANGUAGES.map(() => 0);
    const first = wordStarts[text];
    const end = isOneLanguage ? Math.min(first + 1, wordStarts[text + 1]) : wordStarts[text + 1];
    for (let word = first; word < end; word++) counts[languages[words.entry[word]]]++;
    const language = LANGUAGES[counts.indexOf(Math.max(...counts))];
    const total = wordStarts[text + 1] - wordStarts[text];
    const stopWords = total - (content.starts[text + 1] - content.starts[text]);
    return language === 'en' && stopWords <= ENGLISH_STOP_SHARE * total ? 'und' : language;
  };
}

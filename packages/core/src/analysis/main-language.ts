import type { Analysis } from './analyze.ts';
import { LANGUAGES, type Language } from './languages/rules.ts';

/** Four words in ten of English prose are stop words; other Latin-script languages hit few of them. */
const ENGLISH_STOP_SHARE = 0.15;

/** Gives the language of most of a text's words. */
export function languageFinder({
  entries,
  words,
  wordStarts,
  content,
}: Analysis): (text: number) => Language {
  const languageOf = new Uint8Array(entries.map(({ language }) => LANGUAGES.indexOf(language)));
  return (text) => {
    const counts = LANGUAGES.map(() => 0);
    for (let word = wordStarts[text]; word < wordStarts[text + 1]; word++)
      counts[languageOf[words.entry[word]]]++;
    const language = LANGUAGES[counts.indexOf(Math.max(...counts))];
    const total = wordStarts[text + 1] - wordStarts[text];
    const stopWords = total - (content.starts[text + 1] - content.starts[text]);
    return language === 'en' && stopWords <= ENGLISH_STOP_SHARE * total ? 'und' : language;
  };
}

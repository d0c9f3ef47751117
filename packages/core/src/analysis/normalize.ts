import { arabic } from './languages/arabic.ts';
import { english } from './languages/english.ts';
import { type Language, type LanguageRules, unchanged } from './languages/rules.ts';
import { isPlainStopWord, vietnamese, withoutMarks } from './languages/vietnamese.ts';
import { foldLookAlikes, hasLatin } from './look-alikes.ts';

export const RULES: Record<Language, LanguageRules> = {
  en: english,
  vi: vietnamese,
  ar: arabic,
  und: { respell: unchanged, dropDiacritics: unchanged, stem: unchanged, stopWords: '' },
};

export interface Folding {
  foldCase: boolean;
  dropDiacritics: boolean;
}

const FULL_FOLDING: Folding = { foldCase: true, dropDiacritics: true };

export const isPlainAscii = (word: string): boolean => /^[a-zA-Z0-9']*$/.test(word);

/** Most Arabic words have only the basic letters, which hide nothing and have no case. */
const isPlainArabic = (word: string): boolean => /^[\u0621-\u064a]+$/.test(word);

/** The word without what no reader sees: invisible characters, compatibility forms, look-alikes. */
export function unmask(word: string, inLatinText: boolean): string {
  if (!inLatinText && isPlainArabic(word)) return word;
  const visible = word
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[’‘ʼ´`]/g, "'")
    .normalize('NFKC');
  return inLatinText || hasLatin(visible) ? foldLookAlikes(visible) : visible;
}

/** The spelling under which a word is compared. The text itself is never changed. */
export function normalize(word: string, language: Language, folding: Folding = FULL_FOLDING): string {
  if (language === 'en' && isPlainAscii(word)) return folding.foldCase ? word.toLowerCase() : word;
  if (language === 'ar' && isPlainArabic(word)) return arabic.respell(word);
  const rules = RULES[language];
  const visible = unmask(word, language === 'en' || language === 'vi');
  // Through upper case, so that ß meets SS and ς meets σ.
  const spelling = rules.respell(folding.foldCase ? visible.toUpperCase().toLowerCase() : visible);
  return folding.dropDiacritics ? rules.dropDiacritics(spelling) : spelling;
}

/**
 * The spelling under which a word is matched. Vietnamese is often typed without its marks, and a text's terms may
 * not depend on the other texts, so every text goes without them. The measures keep them, as their papers do.
 */
export function matchedSpelling(word: string, language: Language): string {
  const spelling = normalize(word, language);
  return language === 'vi' ? withoutMarks(spelling) : spelling;
}

/** Tests normalized spellings against a stop list: the given one, or else each language's own. */
export function stopWordTest(custom?: readonly string[]): (spelling: string, language: Language) => boolean {
  const lists: Partial<Record<Language, Set<string>>> = {};
  return (spelling, language) => {
    lists[language] ??= new Set(
      (custom ?? RULES[language].stopWords.split(/\s+/)).map((word) => normalize(word, language)),
    );
    return lists[language].has(spelling);
  };
}

/** The same for the spellings that `matchedSpelling` gives. */
export function matchedStopWordTest(): ReturnType<typeof stopWordTest> {
  const isStopWord = stopWordTest();
  return (spelling, language) =>
    language === 'vi' ? isPlainStopWord(spelling) : isStopWord(spelling, language);
}

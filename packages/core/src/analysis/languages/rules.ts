/** ISO 639 codes; `und` is any other language. */
export const LANGUAGES = ['en', 'vi', 'ar', 'und'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface LanguageRules {
  /** One spelling for all the ways in which a word is ordinarily typed. Keeps letter case. */
  respell(word: string): string;
  /** Removes the marks that do not tell words apart. */
  dropDiacritics(word: string): string;
  stem(word: string): string;
  /** Separated by white space. */
  stopWords: string;
}

export const unchanged = (word: string): string => word;

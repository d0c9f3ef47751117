import type { Entry } from '../analysis/lexicon.ts';
import { normalize, RULES, stopWordTest } from '../analysis/normalize.ts';
import { requireWholeNumber } from '../document/input-error.ts';

/** Table 1 of Stefanovič, Kurasova and Štrimaitis (2019). They shape the measures, never the passages. */
export interface Filters {
  foldCase: boolean;
  dropPunctuation: boolean;
  dropNumbers: boolean;
  /** true for each language's own list, false for none, or a list to use in their place. */
  stopWords: boolean | readonly string[];
  /** In letters. */
  minLength: number;
  /** Vietnamese keeps its marks either way: they tell words apart. */
  dropDiacritics: boolean;
  stem: boolean;
  /** How often a word must occur in the whole collection. */
  minFrequency: number;
  /** Words of several syllables, such as "học sinh", to count as one. */
  wordList: readonly string[];
}

const DEFAULT_FILTERS: Filters = {
  foldCase: true,
  dropPunctuation: true,
  dropNumbers: true,
  stopWords: true,
  minLength: 1,
  dropDiacritics: true,
  stem: true,
  minFrequency: 1,
  wordList: [],
};

export function resolveFilters(given: Partial<Filters>, defaults: Partial<Filters> = {}): Filters {
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  const filters: Filters = { ...DEFAULT_FILTERS, ...defaults, ...Object.fromEntries(set) };
  requireWholeNumber('minLength', filters.minLength, 1);
  requireWholeNumber('minFrequency', filters.minFrequency, 1);
  return filters;
}

/** Gives the term that stands for a word, or undefined where a filter drops the word. */
export function wordFilter(
  filters: Filters,
): (word: Pick<Entry, 'written' | 'language'>) => string | undefined {
  const { stopWords } = filters;
  const isStopWord = stopWordTest(stopWords === true ? undefined : stopWords || []);
  const longEnough = new RegExp(`^\\p{M}*(?:\\P{M}\\p{M}*){${filters.minLength}}`, 'u');
  return ({ written, language }) => {
    const plain = normalize(written, language);
    if (isStopWord(plain, language) || (filters.dropNumbers && /^\p{N}+$/u.test(plain))) return undefined;
    if (!longEnough.test(plain)) return undefined;
    const spelling =
      filters.foldCase && filters.dropDiacritics ? plain : normalize(written, language, filters);
    return filters.stem ? stemKeepingCase(spelling, RULES[language].stem) : spelling;
  };
}

/** Stemmers expect lower case. */
function stemKeepingCase(word: string, stem: (word: string) => string): string {
  const lower = word.toLowerCase();
  if (lower === word) return stem(word);
  return [...stem(lower)].map((letter, i) => (letter === lower[i] ? word[i] : letter)).join('');
}

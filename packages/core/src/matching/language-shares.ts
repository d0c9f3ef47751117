import type { Analysis } from '../analysis/analyze.ts';
import type { Language } from '../analysis/languages/rules.ts';
import { languageFinder } from '../analysis/main-language.ts';
import { sharedArray } from '../document/arrays.ts';

/**
 * By text: the share of all positions that lie in texts of its language. A word's frequency is taken among those. In
 * an English class, every word of two Arabic essays would otherwise look rare.
 */
export function languageSharesOf(analysis: Analysis): Float64Array {
  const { starts, term } = analysis.content;
  const languageOf = languageFinder(analysis);
  // Text in other Latin-script languages is analysed as English.
  const languages = analysis.texts
    .map((_, text) => languageOf(text))
    .map((each) => (each === 'und' ? 'en' : each));
  const positions = new Map<Language, number>();
  for (const [text, language] of languages.entries())
    positions.set(language, (positions.get(language) ?? 0) + starts[text + 1] - starts[text]);
  const shares = sharedArray(Float64Array, languages.length);
  shares.set(languages.map((language) => (positions.get(language) as number) / (term.length || 1)));
  return shares;
}

import { LEGACY_FONTS, type LegacyFont } from './legacy-fonts.ts';
import { isSyllable } from './syllable.ts';

const FEWEST_TELLTALES = 3;
/** TCVN3 has letters in the places of symbols and the hyphen. A dash alone is no word. */
const WORD = /[\u2212-]?[\p{L}\p{M}¡-ÿ][\p{L}\p{M}¡-ÿ\u2212-]*/gu;
const SENTENCE = /[^.!?\n]+/g;
const UNICODE_ONLY = /[\u0100-\u036f\u1e00-\u1eff]/;

/** Told by words and not by a font's name, which plain text lacks and pasted text loses. */
export function legacyFontsIn(text: string): LegacyFont[] {
  if (!/[¡-ÿ]/.test(text)) return [];
  return LEGACY_FONTS.filter(({ telltales }) => new Set(text.match(telltales)).size >= FEWEST_TELLTALES);
}

/**
 * Converts any Vietnamese that was typed for a VNI or TCVN3 font, or that came through a PDF from Word 2007, which
 * names ư as ƣ. The text keeps its length.
 */
export function inUnicode(given: string): string {
  const text = given.replaceAll('ƣ', 'ư').replaceAll('Ƣ', 'Ư');
  const fonts = legacyFontsIn(text);
  return fonts.length === 0 ? text : fonts.reduce(convert, withWesternCodes(text));
}

/** The letters that Windows-1258 has in place of Windows-1252's, and those that only Unicode Vietnamese has. */
const VIETNAMESE_CODES = 'Ă\u0300Đ\u0309ƠƯ\u0303ă\u0301đ\u0323ơư₫';
const WESTERN_CODES = 'ÃÌÐÒÕÝÞãìðòõýþ';
const BEYOND_1258 = /[\u1e00-\u1eff]|\u0302|\u0306|\u031b/;

/** These fonts stand on Windows-1252, but their text is often opened as Windows-1258. */
const withWesternCodes = (text: string): string =>
  BEYOND_1258.test(text)
    ? text
    : text.replace(/[^\0-ÿ]/g, (code) => WESTERN_CODES[VIETNAMESE_CODES.indexOf(code)] ?? code);

/** Word by word, because such text is often pasted among Unicode. */
function convert(text: string, { decode }: LegacyFont): string {
  // A word that makes sense either way, as `cô` does, goes with its sentence, or else with the one before.
  let isLegacy = true;
  const fitsDecoded = (word: string): boolean => !UNICODE_ONLY.test(word) && isSyllable(decode(word));
  function convertWord(word: string): string {
    if (fitsDecoded(word)) return isLegacy || !isSyllable(word) ? decode(word) : word;
    if (/[\u2212-]/.test(word)) return word.replace(/[^\u2212-]+/g, convertWord);
    // Abbreviations and loan words are no syllables.
    return isLegacy && !isSyllable(word) && !UNICODE_ONLY.test(word) ? decode(word) : word;
  }
  return text.replace(SENTENCE, (sentence) => {
    const words = [...(sentence.match(WORD) ?? [])];
    const lead = words.filter(fitsDecoded).length - words.filter(isSyllable).length;
    if (lead !== 0) isLegacy = lead > 0;
    return sentence.replace(WORD, convertWord);
  });
}

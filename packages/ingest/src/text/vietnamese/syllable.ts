const ONSET = 'ngh?|[cgknpt]h|tr|qu|gi|[bcdđghklmnprstvx]';
const VOWELS =
  '[aăâeêioôơuưy]|a[iouy]|â[uy]|eo|êu|i[au]|[iy]êu?|oa[ioy]?|oeo?|o[ăio]|[ôơ]i|u[aêiơ]|uây?|uôi?|uy[aêu]?|ư[aiu]|ươ[iu]?';
const SYLLABLE = new RegExp(`^(?:${ONSET})?(?:${VOWELS})(?:ch|n[gh]|[cmnpt])?$`);
const TONE = /[\u0300\u0301\u0303\u0309\u0323]/;

/** Whether Vietnamese spelling allows this word, with one tone at most. */
export const isSyllable = (word: string): boolean =>
  SYLLABLE.test(word.toLowerCase().normalize('NFD').replace(TONE, '').normalize());

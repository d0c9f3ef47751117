// The one check for text that is not prose in any language, whichever reader, font or encoding made it so.
import type { Mark, Span } from '@dittograph/core';

const ARABIC = '[\\u0621-\\u063f\\u0641-\\u064a]';
const SYMBOL = '[\\x80-\\x9f¡-©¬®-±¶¸¿†‡‰‚„€™\\u2200-\\u25ff]';
const CONSONANT = '[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]';

/** A character that stands for nothing. */
const NO_CHARACTER = '[\\0-\\x08\\x0e-\\x1f\\ufffd\\ue000-\\uf8ff](?:(?<=\\S.)|\\S)';
const IN_ASCII = [
  // A word with no vowel, and letters that were shifted among the digits and signs.
  `\\s${CONSONANT}{5,}(?=[\\s.,])|[A-Z]{2}[\\\\[\\]^][A-Z\\s]`,
  // Question marks for the letters that an encoding lacked.
  '\\?(?:(?<=\\p{L}.)\\p{Ll}|(?<=\\s.)\\?\\?)',
];

/** What no word has. Cyrillic or Greek letters in a Latin word are not here: they are a disguise, with its own flag. */
const FAULTS = [
  NO_CHARACTER,
  // A symbol beside an accented letter, as when UTF-8 is read in a code page.
  `[À-ÿƒ\\u0400-\\u045fطظ]${SYMBOL}\\S|${SYMBOL}[À-ÿƒ\\u0400-\\u045fطظ]|[a-z]${SYMBOL}{2}`,
  'á[º»]\\S|[ÃĂÄÆ][¡-¿‘ƒ]',
  // A symbol inside a word, as in the old Vietnamese encodings that are not converted.
  '[¡-¦¨-¬¯-±¶¸¼-¿](?<=[A-Za-zÀ-ÿĐđ].)[a-z]',
  // An accented capital after a small letter, and a whole run of Western accents.
  '[À-ÖØ-Þ](?<=\\p{Ll}.)|[а-я][А-Я]|[À-ÖØ-öø-ÿ]{4}',
  // Arabic with Latin inside, with an ending inside, with alef and lam out of order, or with one letter thrice.
  `${ARABIC}[A-Za-z\\u00c0-\\u036f]+${ARABIC}|ة${ARABIC}|اا|ا[أإآ]ل|(${ARABIC})\\1\\1`,
  `[a-z]${ARABIC}|${ARABIC}[a-z](?<=[\\u0621-\\u0652]{3}.)`,
  // An Arabic word that starts as none can, or a stray letter.
  '[ةىءئؤ\\u064b-\\u0652](?<=\\s.)|[ا-غف-لني](?<= .)(?= [ء-ي])',
  ...IN_ASCII,
];
const FAULT = new RegExp(FAULTS.join('|'), 'gu');

/** Most English has only these characters, and then few faults are possible. Those are found several times as fast. */
const NOT_PLAIN = /[^\t-\r -~\xa0‘’“”–—…]/;
const PLAIN_FAULT = new RegExp(IN_ASCII.join('|'), 'gu');

/** Curly quotation marks and dashes in UTF-8, read in a code page. English has too few for their share to show. */
const MISREAD_PUNCTUATION = /â€[™œ˜“”\x9d]|‚Ä[ôúùòìî]/;

/** In characters: about 70 words are judged together. */
const STRETCH = 400;
/** Typing errors, formulas and names spoil fewer words than this in a stretch. */
const FEWEST_SPOILT = 6;
const SPOILT_SHARE = 0.15;

/** The stretches of a text in which too many words are spoilt. */
export function garbledSpans(text: string, share = SPOILT_SHARE): Span[] {
  if (!NOT_PLAIN.test(text) && (text.match(PLAIN_FAULT)?.length ?? 0) < FEWEST_SPOILT) return [];
  const spans: Span[] = [];
  for (let start = 0; start < text.length; ) {
    const space =
      text.length - start < 2 * STRETCH ? -1 : text.slice(start + STRETCH, start + 2 * STRETCH).search(/\s/);
    const end = space < 0 ? Math.min(text.length, start + 2 * STRETCH) : start + STRETCH + space;
    if (isGarbled(text.slice(start, end), share)) {
      const last = spans.at(-1);
      if (last?.[1] === start) last[1] = end;
      else spans.push([start, end]);
    }
    start = end;
  }
  return spans;
}

function isGarbled(stretch: string, share: number): boolean {
  if (MISREAD_PUNCTUATION.test(stretch)) return true;
  if ((stretch.match(FAULT)?.length ?? 0) < FEWEST_SPOILT) return false;
  // Garbling may take the spaces too, so a long run counts as several words.
  const words = stretch.replace(FAULT, (fault) => fault.replace(/\S+/, '\0')).match(/\S{1,24}/g) ?? [];
  return words.filter((word) => word.includes('\0')).length >= Math.max(FEWEST_SPOILT, share * words.length);
}

/** Adds the flag to whatever a reader gave. */
export function withGarblingMarked<Content extends { text: string; marks?: Mark[] }>(
  content: Content,
): Content {
  const found = garbledSpans(content.text).map((span): Mark => ({ flag: 'garbled-text', span }));
  return found.length === 0 ? content : { ...content, marks: [...(content.marks ?? []), ...found] };
}

/** The commonest words of the three languages, and of others that are written in the same letters. */
const COMMON_WORDS = new Set(
  `the of and to in is that for it as with was on are be by this not or from we you they have
  của và là có được các trong không một những người cho với này để đã cua va duoc cac khong mot nhung nguoi
  في من على إلى الى أن ان عن التي الذي هذا هذه مع ما لا كان هو هي أو ذلك به از که را این کے میں
  de la le les des et que el los en del una di che il per não uma com der die und das ist het een van
  och att og det på się nie jest je se na și în ve bir bu ja az és yang dan ang ng ya wa kwa`.split(/\s+/),
);
const COMMON_SHARE = 0.06;
/** In characters. A title page or a caption may well have no common word. */
const SHORTEST_JUDGED = 250;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize()
    .replace(/[\p{M}\u0640]/gu, '')
    .split(/\s+/)
    .filter((word) => /[^\d.,%-]/.test(word));

export const commonWordsIn = (text: string): number =>
  wordsOf(text).filter((word) => COMMON_WORDS.has(word)).length;

/**
 * Whether a text lacks the small words of prose. That is only a doubt: it may be a table or a rare language, or its
 * letters may have been swapped for others that make possible words.
 */
export function isUnfamiliar(text: string): boolean {
  const words = wordsOf(text);
  return words.join('').length >= SHORTEST_JUDGED && commonWordsIn(text) < COMMON_SHARE * words.length;
}

import { LANGUAGES } from './languages/rules.ts';
import { isMarkedSyllable, isPlainSyllable, isTellingSyllable } from './languages/vietnamese.ts';
import { hasLatin } from './look-alikes.ts';
import { isPlainAscii, stopWordTest, unmask } from './normalize.ts';

export const [EN, VI, AR, UND] = LANGUAGES.keys();

/** What a written form says by itself about its language. The first six are in Latin letters. */
const HINTS = [
  'word',
  'english',
  'syllable',
  'telling',
  'marked',
  'marked name',
  'arabic',
  'other',
  'no letters',
];
const [WORD, ENGLISH, SYLLABLE, TELLING, MARKED, MARKED_NAME, ARABIC, OTHER_SCRIPT, NO_LETTERS] =
  HINTS.keys();

/** Three in four syllables of Vietnamese prose carry a mark; names in English prose stay far below. */
const MARKED_SHARE = 0.35;
/** Without marks, half of them still have a shape that English lacks. */
const TELLING_SHARE = 0.2;
/** The rest of a Vietnamese sentence may be foreign names and terms. */
const SYLLABLE_SHARE = 0.5;

const isStopWord = stopWordTest();

export function hintOf(written: string): number {
  const word = isPlainAscii(written) ? written : unmask(written, false);
  const lower = word.toLowerCase();
  // An English sentence may be full of Vietnamese names.
  const isName = word[0] !== lower[0] && word.slice(1) === lower.slice(1);
  if (isPlainAscii(word)) {
    if (isPlainSyllable(lower)) return !isName && isTellingSyllable(lower) ? TELLING : SYLLABLE;
    if (isStopWord(lower, 'en')) return ENGLISH;
    return /[a-z]/.test(lower) ? WORD : NO_LETTERS;
  }
  if (/[\p{Script=Arabic}ـ]/u.test(word)) return ARABIC;
  if (!hasLatin(word)) return /\p{L}/u.test(word) ? OTHER_SCRIPT : NO_LETTERS;
  if (!isMarkedSyllable(lower)) return WORD;
  return isName ? MARKED_NAME : MARKED;
}

/** A count for each hint. */
export const newVotes = (): Uint32Array => new Uint32Array(HINTS.length);

/** The language of a sentence, from the hints of its words and the language of the sentence before. */
export function sentenceLanguage(votes: Uint32Array, previous: number): number {
  const marked = votes[MARKED] + votes[MARKED_NAME];
  const syllables = votes[SYLLABLE] + votes[TELLING] + marked;
  const latin = votes[WORD] + votes[ENGLISH] + syllables;
  if (votes[OTHER_SCRIPT] > latin) return UND;
  if (marked > MARKED_SHARE * latin) return VI;
  // Words such as "and" and "of" outweigh the name of a dish.
  const telling = votes[TELLING] + votes[MARKED] - votes[ENGLISH];
  const isSyllabic = syllables > SYLLABLE_SHARE * latin;
  if (previous !== VI) return isSyllabic && telling > 1 && telling > TELLING_SHARE * latin ? VI : EN;
  // Vietnamese goes on until something speaks against it, and a word or two say nothing.
  return latin < 3 || syllables === latin || (isSyllabic && telling > 0) ? VI : EN;
}

/** The language that a word is read in. Its script overrules its sentence. */
export function wordLanguage(hint: number, ofSentence: number): number {
  if (hint === ARABIC) return AR;
  return hint <= TELLING && ofSentence === UND ? EN : ofSentence;
}

export const LETTER = 1;
export const INVISIBLE = 2;
export const APOSTROPHE = 3;
export const SPACE = 4;
export const LINE_BREAK = 5;
export const PARAGRAPH_BREAK = 6;
export const FULL_STOP = 7;
export const SENTENCE_END = 8;
export const OTHER = 9;

const PATTERNS: [number, RegExp][] = [
  [LINE_BREAK, /[\n\r\v\u0085\u2028]/],
  [PARAGRAPH_BREAK, /[\f\u2029]/],
  // The Hangul fillers count as letters but are drawn as blanks.
  [SPACE, /[\s\u3164\uffa0]/],
  [INVISIBLE, /\p{Default_Ignorable_Code_Point}/u],
  [APOSTROPHE, /['’‘ʼ´`]/],
  // Raised digits are the marks of notes, or powers.
  [OTHER, /[⁰¹²³⁴-⁹]/],
  [LETTER, /[\p{L}\p{M}\p{N}]/u],
  [FULL_STOP, /\./],
  [SENTENCE_END, /[!?…؟۔。！？।]/],
];

// Filled as characters are met: classifying all of Unicode would outlast a small check.
const classes = new Uint8Array(0x110000);

/** Both halves of a surrogate pair have the class of their code point, so no word splits one. */
function classify(text: string, index: number): number {
  const before = text.codePointAt(index - 1) ?? 0;
  const codePoint = before > 0xffff ? before : (text.codePointAt(index) as number);
  const character = String.fromCodePoint(codePoint);
  const kind = classes[codePoint] || (PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? OTHER);
  if (codePoint < 0xd800 || codePoint > 0xdfff) classes[codePoint] = kind;
  return kind;
}

/** The class of the character at `index`, whose UTF-16 code unit is `unit`. */
export const classAt = (text: string, index: number, unit: number): number =>
  classes[unit] || classify(text, index);

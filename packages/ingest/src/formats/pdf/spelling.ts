import type { Glyph } from './glyphs.ts';
import { isBlank, ornamentTest, standsAsLetter } from './shapes.ts';

export const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}](?<=\p{L})/u;
const LAM_ALEF = /^ل[اأإآ]$/;
const ALEF_LAM = /^[اأإآ]ل$/;
const PRESENTATION_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc]/g;
const SYMBOL_BULLETS = /[\uf076\uf0a7\uf0b7\uf0d8\uf0fc]/g;
/** Where TeX's two font layouts keep their ligatures. */
const TEX_LIGATURES = new Map(
  [0x0b, 0x1b].flatMap((first) =>
    ['ff', 'fi', 'fl', 'ffi', 'ffl'].map((letters, index) => [String.fromCharCode(first + index), letters]),
  ),
);
const NO_TEXT = /[\p{Cc}\p{Co}\ufffd\uffff]/gu;

/** Where Word and macOS leave Calibri's ligatures, which have no letters of their own in Unicode. */
const CALIBRI_LIGATURES: Record<string, string> = { Ɵ: 'ti', Ʃ: 'tt', ƫ: 'tti', ƞ: 'tf', Ō: 'ft', Ņ: 'fk' };

/**
 * Gives each glyph the ordinary letters that it stands for, in the order in which they are read. Returns how many
 * letters are lost, because their font does not name them.
 */
export function spell(glyphs: Glyph[]): number {
  const keepsCodes = codesAreLetters(glyphs.filter((glyph) => glyph.isUnmapped));
  const arabic = glyphs.filter(({ text }) => text >= '\u0600' && RIGHT_TO_LEFT.test(text));
  orderLigatures(arabic.filter(({ text, isStated }) => text.length > 1 && !isStated));
  const isOrnament = ornamentTest(arabic);
  const lost = new Set<Glyph>();
  for (const [index, glyph] of glyphs.entries()) {
    const { text, isUnmapped } = glyph;
    if (isOrnament(glyph)) glyph.text = '';
    else if (isUnmapped && !keepsCodes) glyph.text = isBlank(glyph) ? ' ' : '';
    else if (isUnmapped && TEX_LIGATURES.has(text)) glyph.text = TEX_LIGATURES.get(text) ?? '';
    else if (text in CALIBRI_LIGATURES && isInsideWord(glyphs, index)) glyph.text = CALIBRI_LIGATURES[text];
    else if (text.length > 1 || text < ' ' || text > '~') {
      glyph.text = text
        // The form of a lone vowel mark expands to a space and the mark.
        .replace(PRESENTATION_FORMS, (form) => form.normalize('NFKC'))
        .replace(/^ (?=\p{M})/u, '')
        .replace(/\s/g, ' ')
        .replace(SYMBOL_BULLETS, '•')
        .replace(NO_TEXT, '');
    }
    if (
      (glyph.text === '' || (glyph.text === ' ' && arabic.length > 0)) &&
      standsAsLetter(glyph) &&
      !isOrnament(glyph)
    )
      lost.add(glyph);
  }
  // An unnamed bullet or sign stands by itself, and a letter does not.
  const isLetter = (glyph: Glyph | undefined): boolean =>
    !!glyph && (lost.has(glyph) || /\p{L}/u.test(glyph.text));
  return glyphs.filter(
    (glyph, index) =>
      lost.has(glyph) &&
      ((!glyph.followsGap && isLetter(glyphs[index - 1])) ||
        (!glyphs[index + 1]?.followsGap && isLetter(glyphs[index + 1]))),
  ).length;
}

/** Ō and Ņ also begin real words, so they need a small letter before them. The others need one on either side. */
function isInsideWord(glyphs: Glyph[], index: number): boolean {
  const isSmall = (at: number): boolean => /^[a-zƟƩƫƞ]/.test(glyphs[at]?.text ?? '');
  if (/[ŌŅ]/.test(glyphs[index].text))
    return (
      !glyphs[index].followsGap &&
      /^[a-zA-Z]/.test(glyphs[index - 1]?.text ?? '') &&
      (isSmall(index - 1) || isSmall(index + 1))
    );
  return isSmall(index - 1) || isSmall(index + 1);
}

/**
 * PDFium reverses a ligature's letters with the rest of the line, unless the font calls it a presentation form.
 * Lam-alef, which nearly every line of Arabic has, shows which of the two happened.
 */
function orderLigatures(ligatures: Glyph[]): void {
  const count = (pattern: RegExp): number => ligatures.filter(({ text }) => pattern.test(text)).length;
  const areReversed = count(ALEF_LAM) >= count(LAM_ALEF);
  for (const glyph of ligatures) {
    const letters = glyph.text.replace(/\p{M}/gu, '');
    const isReversed = ALEF_LAM.test(letters) || (areReversed && !LAM_ALEF.test(letters));
    const text = isReversed ? [...glyph.text].reverse().join('') : glyph.text;
    glyph.text = text.replace(/^(\p{M}+)(.)/u, '$2$1');
  }
}

/**
 * Where a font does not say what its glyphs show, PDFium passes on their codes. In old fonts those are ASCII,
 * which shows in the share of vowels. In others they mean nothing.
 */
function codesAreLetters(unmapped: Glyph[]): boolean {
  const codes = unmapped.map(({ text }) => text).join('');
  const shareOf = (pattern: RegExp): number => (codes.match(pattern)?.length ?? 0) / codes.length;
  return codes.length >= 20 && shareOf(/[a-z]/g) > 0.5 && shareOf(/[aeiou]/g) > 0.22;
}

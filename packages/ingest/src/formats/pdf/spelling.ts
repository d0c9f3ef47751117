import { groupBy } from '../../sequences.ts';
import type { Glyph } from './glyphs.ts';
import { transform } from './page.ts';

export const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}](?<=\p{L})/u;
const LAM_ALEF = /^ل[اأإآ]$/;
const ALEF_LAM = /^[اأإآ]ل$/;
/** Modifier letters and Latin accents, which no Arabic word has. */
const STRAY_CODE = /^[\u02b0-\u036f]$/;
const PRESENTATION_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc]/g;
const SYMBOL_BULLETS = /[\uf076\uf0a7\uf0b7\uf0d8\uf0fc]/g;
/** Where TeX's two font layouts keep their ligatures. */
const TEX_LIGATURES = new Map(
  [0x0b, 0x1b].flatMap((first) =>
    ['ff', 'fi', 'fl', 'ffi', 'ffl'].map((letters, index) => [String.fromCharCode(first + index), letters]),
  ),
);
const NO_TEXT = /[\p{Cc}\p{Co}\ufffd\uffff]/gu;

/** Gives each glyph the ordinary letters that it stands for, in the order in which they are read. */
export function spell(glyphs: Glyph[]): void {
  const keepsCodes = codesAreLetters(glyphs.filter((glyph) => glyph.isUnmapped));
  const hasArabic = glyphs.some(({ text }) => text >= '\u0600' && RIGHT_TO_LEFT.test(text));
  if (hasArabic) {
    orderLigatures(
      glyphs.filter(({ text, isStated }) => text.length > 1 && !isStated && RIGHT_TO_LEFT.test(text)),
    );
    for (const own of groupBy(glyphs, ({ pen }) => pen).values()) findUnmapped(own);
  }
  for (const glyph of glyphs) {
    const { text, isUnmapped } = glyph;
    if (isUnmapped && !keepsCodes) glyph.text = isBlank(glyph) ? ' ' : '';
    else if (hasArabic && isKashida(glyph)) glyph.text = '';
    else if (isUnmapped && TEX_LIGATURES.has(text)) glyph.text = TEX_LIGATURES.get(text) ?? '';
    else if (text.length > 1 || text < ' ' || text > '~') {
      glyph.text = text
        // The form of a lone vowel mark expands to a space and the mark.
        .replace(PRESENTATION_FORMS, (form) => form.normalize('NFKC'))
        .replace(/^ (?=\p{M})/u, '')
        .replace(/\s/g, ' ')
        .replace(SYMBOL_BULLETS, '•')
        .replace(NO_TEXT, '');
    }
  }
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

/** Among right-to-left letters, PDFium passes on some codes without saying that the font gave them no meaning. */
function findUnmapped(glyphs: Glyph[]): void {
  if (!glyphs.some(({ isUnmapped }) => isUnmapped) || !glyphs.some(({ text }) => RIGHT_TO_LEFT.test(text)))
    return;
  for (const glyph of glyphs) glyph.isUnmapped ||= STRAY_CODE.test(glyph.text);
}

/** A space that the font leaves unnamed takes room and has no ink. */
function isBlank({ box, pen, left, right }: Glyph): boolean {
  const { top, bottom } = transform(box, pen.matrix);
  return right > left && top - bottom < pen.look.size / 500;
}

/** The stroke that stretches a word to justify its line. LibreOffice names it after whatever character is at hand. */
function isKashida({ text, box, pen, baseline }: Glyph): boolean {
  const { top, bottom } = transform(box, pen.matrix);
  const isFlatOnBaseline =
    Math.max(Math.abs(top - baseline), Math.abs(bottom - baseline)) < pen.look.size / 7;
  return isFlatOnBaseline && top - bottom > pen.look.size / 50 && !/[\p{M}._…]/u.test(text);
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

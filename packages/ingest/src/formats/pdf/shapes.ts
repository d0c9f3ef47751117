// What a glyph's ink says it is, whatever its font calls it.
import { median } from '../../sequences.ts';
import type { Glyph } from './glyphs.ts';
import { transform } from './page.ts';

/** In ems above the baseline. */
function inkOf({ box, pen, baseline }: Glyph): { low: number; high: number; height: number } {
  const { top, bottom } = transform(box, pen.matrix);
  const { size } = pen.look;
  return { low: (baseline - top) / size, high: (baseline - bottom) / size, height: (top - bottom) / size };
}

/** A space that the font leaves unnamed takes room and has no ink. */
export const isBlank = (glyph: Glyph): boolean => glyph.right > glyph.left && inkOf(glyph).height < 0.002;

/** It stands on the line, and is as tall as a small letter. */
export function standsAsLetter(glyph: Glyph): boolean {
  const { low, high, height } = inkOf(glyph);
  return !glyph.pen.look.unseen && height > 0.2 && low < 0.2 && high > 0.1;
}

/**
 * Finds vowel marks and the strokes that stretch a word, on a page with these Arabic letters. Word and LibreOffice
 * name such a glyph after whatever letter or space is at hand.
 */
export function ornamentTest(letters: Glyph[]): (glyph: Glyph) => boolean {
  if (letters.length === 0) return () => false;
  const letterHeight = median(letters.map((letter) => inkOf(letter).height));
  return (glyph) => {
    const { low, high, height } = inkOf(glyph);
    if (height < 0.02 || /[\p{M}._…]/u.test(glyph.text)) return false;
    if (Math.max(-low, high) < 1 / 7) return true;
    if (glyph.isCluster || !/^[ء-ي ]$/.test(glyph.text)) return false;
    const isStroke = height < Math.min(1 / 7, letterHeight / 4);
    return isStroke || (height < 0.45 && (low > 0.35 || high < 0));
  };
}

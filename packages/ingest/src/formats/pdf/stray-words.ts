import { groupBy } from '../../sequences.ts';
import type { Glyph } from './glyphs.ts';
import { RIGHT_TO_LEFT } from './spelling.ts';

const LATIN = /\p{sc=Latin}/gu;

const latinOf = ({ text }: Glyph): string => text.match(LATIN)?.join('') ?? '';
const namesWords = ({ text, isCluster }: Glyph): boolean =>
  text.length > 2 && !isCluster && text.includes(' ') && RIGHT_TO_LEFT.test(text);

/**
 * Some programs name the first glyph that they draw after all the text before it too, so that a Latin letter
 * brings Arabic words wherever it is used. They are read only on a line that shows them, and only once.
 */
export function dropStrayWords(glyphs: Glyph[]): void {
  if (!glyphs.some(namesWords)) return;
  for (const line of groupBy(glyphs, ({ baseline }) => baseline).values()) {
    for (const stray of line.filter(namesWords)) {
      // PDFium may give the two directions of one glyph apart.
      const host = line.find(
        (glyph) => glyph.pen === stray.pen && glyph.left === stray.left && latinOf(glyph),
      );
      if (!host) continue;
      const [words, letter] = [stray.text.replace(LATIN, '').trim(), latinOf(host)];
      const shown = line.find((glyph) => glyph.pen !== stray.pen && glyph.text.trim() === words);
      stray.text = '';
      host.text = shown ? `${words} ${letter}` : letter;
      if (shown) shown.text = '';
    }
  }
}

import type { Color, Ground, Look } from './look.ts';
import type { Inline, Paragraph, StyledText } from './paragraph.ts';

/**
 * What a word processor's styles add up to. Formats are layered by spreading, so an absent key is inherited,
 * and a key set to undefined returns to the default.
 */
export interface Format extends Omit<Look, 'ground'> {
  /** Arabic has a size of its own. */
  complexSize?: number;
  rightToLeft?: boolean;
  highlight?: Color;
  shading?: Ground;
  paragraphShading?: Ground;
  /** In points, as is `firstLine`, which is negative where the indent hangs. */
  indent?: number;
  firstLine?: number;
  quote?: boolean;
  /** A list item, heading or the like, which no indent or style makes a quotation. */
  structural?: boolean;
}

export const TWIPS_PER_POINT = 20;

/** What a paragraph style's name says of it. Word saves its own styles under their English names. */
export function formatOfStyleName(name: string): Format {
  if (/quot|block ?text|extract|اقتباس|trích dẫn/i.test(name)) return { quote: true };
  return /list|heading|title|toc|contents|bibliog|caption|abstract/i.test(name) ? { structural: true } : {};
}

export function runOf(text: string, format: Format, ground: Ground): StyledText {
  const { hidden, unseen, color, opacity, stretch } = format;
  const isComplex = format.rightToLeft || /\p{Script=Arabic}/u.test(text);
  const size = isComplex ? (format.complexSize ?? format.size) : format.size;
  const behind = format.highlight ?? format.shading ?? format.paragraphShading ?? ground;
  return { text, look: { hidden, unseen, color, opacity, stretch, size, ground: behind } };
}

export function paragraphOf(inlines: Inline[], format: Format, isBodyText: boolean): Paragraph {
  const { quote, structural, indent = 0, firstLine = 0 } = format;
  if (structural) return { inlines };
  return { inlines, quote, indent: isBodyText ? indent + Math.min(0, firstLine) : undefined };
}

/** A style and those that it is based on, the most basic first. A loop among them ends where it closes. */
export function lineage<Style>(
  style: Style | undefined,
  baseOf: (style: Style) => Style | undefined,
): Style[] {
  const styles = new Set<Style>();
  for (let next = style; next !== undefined && !styles.has(next); next = baseOf(next)) styles.add(next);
  return [...styles].reverse();
}

import { type Paragraph, textIn, UNREAD } from './paragraph.ts';

/** In characters. A title, a name, an address and a page number take fewer. */
export const LONGEST_MARGIN_TEXT = 400;
/** In points. A letterhead or a logo is lower or narrower. */
const SMALLEST_SIDE = 100;

/** A header or a footer is not the author's prose, but can be stretched over the page. This is what counts of one. */
export function fromMargin(paragraphs: Paragraph[]): Paragraph[] {
  const pictures = paragraphs.flatMap(({ picture }) =>
    picture && Math.min(...(picture.sides ?? [])) >= SMALLEST_SIDE
      ? { inlines: [], picture: { ...picture, isInMargin: true } }
      : [],
  );
  return [...pictures, ...unreadIfLong(paragraphs)];
}

/** For text that recurs on every page or slide. A class may share it, so even a long one is flagged and not read. */
export const unreadIfLong = (paragraphs: Paragraph[]): Paragraph[] =>
  paragraphs.map(textIn).join('').length > LONGEST_MARGIN_TEXT ? [UNREAD] : [];

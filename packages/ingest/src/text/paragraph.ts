import type { InputFile } from '../files/input-file.ts';
import type { Crop } from '../ocr/picture.ts';
import type { Look } from './look.ts';

/** Text that looks the same throughout. `\n` in it is a line break. */
export interface StyledText {
  text: string;
  look: Look;
  /** It comes from OCR. */
  isRecognised?: boolean;
}

/** In a run, where a word processor may break a word. It shows nothing, except in fonts that have a letter there. */
export const OPTIONAL_HYPHEN = '\x1f';

export type Marker = 'page-start' | 'picture' | 'illegible-picture' | 'unread-part' | 'incomplete-page';
export type Inline = StyledText | Marker;

/** A picture in a document, which may show text. */
export interface EmbeddedPicture {
  /** It may be saved in several formats. The first that says something is taken. */
  files: InputFile[];
  crop?: Crop;
  /** As it is shown, in points. */
  sides?: number[];
  /** In a header or a footer, where only a long text counts. */
  isInMargin?: boolean;
}

/** What every reader turns its format into. */
export interface Paragraph {
  inlines: Inline[];
  /** Its style or its markup calls it a quotation. */
  quote?: boolean;
  /** Points from the margin. Undefined where an indent says nothing, as in lists, tables and notes. */
  indent?: number;
  /** Whatever it says follows the paragraph. */
  picture?: EmbeddedPicture;
  /** It seems to lie under something, or outside its box. */
  isObscured?: boolean;
  /** A picture that lies over all of it, and obscures it unless it is transparent. */
  lid?: EmbeddedPicture;
}

/** Stands for something that may show prose, and cannot be read. */
export const UNREAD: Paragraph = { inlines: ['unread-part'] };

export const textIn = ({ inlines }: Paragraph): string =>
  inlines.map((inline) => (typeof inline === 'string' ? '' : inline.text)).join('');

export const withLook = (look: Look, { inlines }: Paragraph): Paragraph => ({
  inlines: inlines.map((inline) =>
    typeof inline === 'string' ? inline : { ...inline, look: { ...inline.look, ...look } },
  ),
});

export const pictureParagraph = (picture: EmbeddedPicture | undefined): Paragraph => ({
  inlines: ['picture'],
  picture,
});

/** Keeps the page starts that a word processor recorded only if they add up to its own count of pages. */
export function withVerifiedPages(paragraphs: Paragraph[], pageCount: number): Paragraph[] {
  const starts = paragraphs.flatMap(({ inlines }) => inlines.filter((inline) => inline === 'page-start'));
  // A generated file keeps its template's count of 1, however long it is.
  if (starts.length > 0 && starts.length + 1 === pageCount)
    return [{ inlines: ['page-start'] }, ...paragraphs];
  return paragraphs.map((paragraph) => ({
    ...paragraph,
    inlines: paragraph.inlines.filter((inline) => inline !== 'page-start'),
  }));
}

export const withOptionalHyphensAs = (shown: string, paragraphs: Paragraph[]): Paragraph[] =>
  paragraphs.map((paragraph) => ({
    ...paragraph,
    inlines: paragraph.inlines.map((inline) =>
      typeof inline === 'object' && inline.text.includes(OPTIONAL_HYPHEN)
        ? { ...inline, text: inline.text.replaceAll(OPTIONAL_HYPHEN, shown) }
        : inline,
    ),
  }));

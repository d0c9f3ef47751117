import type { Document, Flag, Mark, Span } from '@dittograph/core';
import { illegible, noTextLayer } from '../refusal.ts';
import { blockQuotesOf, type PlacedParagraph } from './block-quotes.ts';
import { withDropCapsJoined } from './drop-caps.ts';
import type { Marker, Paragraph } from './paragraph.ts';
import { type Concealed, piecesOf } from './visible-text.ts';

export type Content = Pick<Document, 'text' | 'pages' | 'blockQuotes' | 'marks'>;

/** A name and a title above pasted photographs of an essay make no essay. */
const FEWEST_CHARACTERS_BESIDE_PICTURES = 100;
/** A covered title or caption is an untidy layout, and pads nothing. */
const FEWEST_OBSCURED_CHARACTERS = 200;
/** Word hides these itself around a form on a pasted web page, in the language of its menus. */
const FORM_MARKERS =
  '(?:Top|Bottom) of Form|(?:Đầu|Cuối) Biểu mẫu|(?:أعلى|أسفل) النموذج|(?:Haut|Bas) du formulaire|Formular(?:beginn|ende)|(?:Principio|Final) del formulario';
/** Nobody hid these: they show nothing in any colour, or are no part of the author's text. */
const HARMLESS = new RegExp(`\\p{Default_Ignorable_Code_Point}|${FORM_MARKERS}`, 'giu');
/** In rising order: of two that meet, the wider stands. */
const GAPS = ['', ' ', '\n', '\n\n'];
const [NONE, SPACE, LINE, PARAGRAPH] = GAPS.keys();

/** Turns any reader's paragraphs into the visible text, with the places of pages, quotations and hidden text. */
export function compose(paragraphs: Paragraph[]): Content {
  const writer = new Writer();
  const placed = withDropCapsJoined(paragraphs).flatMap((paragraph): PlacedParagraph[] => {
    const span = writer.writeParagraph(paragraph);
    return span ? [{ span, quote: paragraph.quote, indent: paragraph.indent }] : [];
  });
  const { text, pages, marks, met } = writer.finish();
  const has = (wanted: Flag): boolean => marks.some(({ flag }) => flag === wanted);
  if (
    met.has('picture') &&
    text.length < FEWEST_CHARACTERS_BESIDE_PICTURES &&
    !has('hidden-text') &&
    (!has('recognised-text') || met.has('illegible-picture'))
  ) {
    throw met.has('illegible-picture') ? illegible() : noTextLayer();
  }
  const blockQuotes = blockQuotesOf(placed, text);
  return {
    text,
    ...(pages.length > 0 && { pages }),
    ...(blockQuotes.length > 0 && { blockQuotes }),
    ...(marks.length > 0 && { marks }),
  };
}

/** Whitespace and markers wait for the next visible text, so that neither ends up doubled or at an edge. */
class Writer {
  #text = '';
  #gap = NONE;
  #markers: Marker[] = [];
  #concealed = '';
  #endsInLetter = false;
  readonly #met = new Set<Marker>();
  /** The stretch of recognised text that the last words belong to. */
  #recognised?: Span;
  readonly #obscured: Span[] = [];
  readonly #pages: number[] = [];
  readonly #marks: Mark[] = [];

  /** Returns where the paragraph's visible text went, if it has any. */
  writeParagraph({ inlines, isObscured }: Paragraph): Span | undefined {
    const before = this.#text.length;
    for (const piece of piecesOf(inlines)) {
      if (typeof piece === 'string') this.#markers.push(piece);
      else if ('concealed' in piece) this.#conceal(piece);
      else this.#write(piece.visible, piece.isRecognised);
    }
    this.#gap = PARAGRAPH;
    if (this.#concealed) this.#concealed += '\n';
    if (this.#text.length === before) return undefined;
    const span: Span = [before && before + GAPS[PARAGRAPH].length, this.#text.length];
    const last = this.#obscured.at(-1);
    if (isObscured && last?.[1] === before) last[1] = span[1];
    else if (isObscured) this.#obscured.push([...span]);
    return span;
  }

  finish(): { text: string; pages: number[]; marks: Mark[]; met: Set<Marker> } {
    this.#placeConcealed(false);
    this.#placeMarkers();
    if (this.#obscured.reduce((sum, [start, end]) => sum + end - start, 0) >= FEWEST_OBSCURED_CHARACTERS)
      for (const span of this.#obscured) this.#marks.push({ flag: 'obscured-text', span });
    return { text: this.#text, pages: this.#pages, marks: this.#marks, met: this.#met };
  }

  #conceal({ concealed, separates }: Concealed): void {
    this.#concealed += concealed;
    if (separates) this.#gap = Math.max(this.#gap, SPACE);
  }

  #write(text: string, isRecognised = false): void {
    for (const [words] of text.replace(/[^\S\n\ufeff]+/g, ' ').matchAll(/[ \n]|[^ \n](?:[^\n]*[^ \n])?/g)) {
      if (words === ' ') this.#gap = Math.max(this.#gap, SPACE);
      else if (words === '\n') this.#gap = this.#gap >= LINE ? PARAGRAPH : LINE;
      else this.#writeWords(words, isRecognised);
    }
  }

  #writeWords(words: string, isRecognised: boolean): void {
    this.#placeConcealed(this.#gap === NONE && this.#endsInLetter && /^\p{L}/u.test(words));
    if (this.#text) this.#text += GAPS[this.#gap];
    this.#placeMarkers();
    if (isRecognised) this.#markRecognised(words.length);
    else this.#recognised = undefined;
    this.#text += words;
    this.#gap = NONE;
    this.#endsInLetter = /[\p{L}\p{M}]/u.test(words[words.length - 1]);
  }

  #markRecognised(length: number): void {
    if (!this.#recognised) {
      this.#recognised = [this.#text.length, this.#text.length];
      this.#marks.push({ flag: 'recognised-text', span: this.#recognised });
    }
    this.#recognised[1] = this.#text.length + length;
  }

  /** Concealed whitespace is ordinary, unless it splits a word. */
  #placeConcealed(isInsideWord: boolean): void {
    const concealed = this.#concealed.replace(HARMLESS, '');
    const detail = concealed.trim() || (isInsideWord && concealed);
    if (detail)
      this.#marks.push({ flag: 'hidden-text', span: [this.#text.length, this.#text.length], detail });
    this.#concealed = '';
  }

  #placeMarkers(): void {
    const offset = this.#text.length;
    for (const marker of this.#markers) {
      this.#met.add(marker);
      if (marker === 'page-start') this.#pages.push(offset);
      else if (marker === 'unread-part') this.#marks.push({ flag: 'partly-scanned', span: [offset, offset] });
      else if (marker !== 'picture') {
        const flag = marker === 'illegible-picture' ? 'partly-scanned' : 'garbled-text';
        const detail = this.#pages.length > 0 ? `Page ${this.#pages.length}` : 'A picture';
        this.#marks.push({ flag, span: [offset, offset], detail });
      }
    }
    this.#markers = [];
  }
}

// Finds text that lies under a cover or outside its box. Only a PDF is laid out, so elsewhere this is a guess, and the
// text is kept and flagged: leaving it out could drop a copy that a reader sees.
import { USUAL_SIZE } from './look.ts';
import { type EmbeddedPicture, type Paragraph, textIn } from './paragraph.ts';

export type Box = Record<'left' | 'top' | 'width' | 'height', number>;

/** A picture or a filled shape in front of the text. It is measured in points from the top left corner of its slide or paragraph. */
export interface Cover extends Box {
  /** It covers only if this is opaque. Without one it is a plain shape. */
  picture?: EmbeddedPicture;
}

/** In ems: a line with single and with double spacing, and a wide and a narrow letter. */
const [LOWEST_LINE, TALLEST_LINE, WIDEST_LETTER, NARROWEST_LETTER] = [1.1, 2.4, 0.6, 0.4];
/** In points. */
const [WIDEST_GAP, SLACK] = [12, 3];

const coveredBy = (paragraph: Paragraph, picture: EmbeddedPicture | undefined): Paragraph =>
  picture ? { ...paragraph, lid: picture } : { ...paragraph, isObscured: true };

/** Of the letters in its longest run. */
function sizeOf({ inlines }: Paragraph): number {
  const [longest] = inlines
    .filter((inline) => typeof inline === 'object')
    .sort((a, b) => b.text.length - a.text.length);
  return longest?.look.size ?? USUAL_SIZE;
}

/** In square points, with letters that are so many ems wide. */
const roomFor = (paragraphs: Paragraph[], letter: number): number =>
  paragraphs.reduce((sum, each) => sum + textIn(each).length * letter * LOWEST_LINE * sizeOf(each) ** 2, 0);

/** Marks the paragraphs from `first` on, if a box that cuts off its text can show no more than half of them. */
export function markOverflow(paragraphs: Paragraph[], first: number, boxArea: number | undefined): void {
  if (boxArea === undefined || !(roomFor(paragraphs.slice(first), NARROWEST_LETTER) > 2 * boxArea)) return;
  for (let i = first; i < paragraphs.length; i++) paragraphs[i] = { ...paragraphs[i], isObscured: true };
}

/** The paragraphs of a box on a slide, under the covers that are drawn after it. */
export function underCovers(paragraphs: Paragraph[], box: Box | undefined, covers: Cover[]): Paragraph[] {
  if (!box) return paragraphs;
  // Text that is too long for its box runs out of it.
  const area = roomFor(paragraphs, WIDEST_LETTER);
  const over = covers.find(
    ({ left, top, width, height }) =>
      left <= box.left + SLACK &&
      top <= box.top + SLACK &&
      left + width >= box.left + box.width - SLACK &&
      top + height >= box.top + Math.max(box.height, area / box.width) - SLACK,
  );
  return over ? paragraphs.map((paragraph) => coveredBy(paragraph, over.picture)) : paragraphs;
}

/** Follows the body's paragraphs down a page, under the covers that are anchored to them. */
export class Covers {
  readonly #columnWidth: number;
  /** With the least and the most that the text may have gone down since each one's anchor. */
  #open: (Cover & { least: number; most: number })[] = [];

  constructor(columnWidth: number) {
    this.#columnWidth = columnWidth;
  }

  add(cover: Cover): void {
    if (cover.left <= SLACK && cover.left + cover.width >= this.#columnWidth - SLACK)
      this.#open.push({ ...cover, least: 0, most: 0 });
  }

  /** At a new page, or at anything whose height is not known. */
  end(): void {
    this.#open = [];
  }

  over(paragraph: Paragraph): Paragraph {
    if (this.#open.length === 0) return paragraph;
    const size = sizeOf(paragraph);
    const linesAt = (letter: number): number =>
      textIn(paragraph)
        .split('\n')
        .reduce((sum, { length }) => sum + (Math.ceil((length * letter * size) / this.#columnWidth) || 1), 0);
    const least = LOWEST_LINE * size * linesAt(NARROWEST_LETTER);
    const most = TALLEST_LINE * size * linesAt(WIDEST_LETTER) + WIDEST_GAP;
    this.#open = this.#open.filter((cover) => cover.most + most <= cover.top + cover.height);
    const over = this.#open.find((cover) => cover.top <= cover.least + SLACK);
    this.#open = this.#open.map((cover) => ({
      ...cover,
      least: cover.least + least,
      most: cover.most + most,
    }));
    return over ? coveredBy(paragraph, over.picture) : paragraph;
  }
}

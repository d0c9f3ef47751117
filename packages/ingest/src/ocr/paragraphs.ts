import type { Line } from '../formats/pdf/lines.ts';
import { paragraphsOf } from '../formats/pdf/paragraphs.ts';
import { withoutRunningLines } from '../formats/pdf/running-lines.ts';
import { RIGHT_TO_LEFT } from '../formats/pdf/spelling.ts';
import { median } from '../sequences.ts';
import type { Paragraph } from '../text/paragraph.ts';
import type { Recognition } from './picture.ts';

/** Where a picture lies on its page, in points from the top left corner. */
export interface Frame {
  left: number;
  top: number;
  height: number;
  pageHeight: number;
}

/** OCR measures letters roughly, so only a line that is this much larger than the others is a heading. */
const HEADING_SIZE = 1.4;
const BODY_POINTS = 11;

/** Recognised lines in the form of a PDF's own, so that the same rules join them into paragraphs. */
export function linesIn({ left, top, height, pageHeight }: Frame, { lines }: Recognition): Line[] {
  const bodySize = median(lines.map(({ size }) => size));
  return lines.map(({ text, left: start, right: end, baseline, size }) => ({
    runs: [{ text, look: {}, isRecognised: true }],
    text,
    isRightToLeft: RIGHT_TO_LEFT.test(text),
    left: left + start * height,
    right: left + end * height,
    baseline: top + baseline * height,
    pageHeight,
    size: (size > HEADING_SIZE * bodySize ? size : bodySize) * height,
  }));
}

/** The paragraphs on pictures that are pages by themselves. */
export function paragraphsOfPictures(pictures: Recognition[]): Paragraph[] {
  const pages = pictures.map((picture) => {
    // A picture has no size of its own, so its letters are taken to be of the usual one.
    const height = BODY_POINTS / median(picture.lines.map(({ size }) => size));
    return linesIn({ left: 0, top: 0, height, pageHeight: height }, picture);
  });
  return paragraphsOf(
    (pages.length > 1 ? withoutRunningLines(pages) : pages).map((lines, index) => ({
      lines,
      typed: [],
      markers: pictures[index].hasIllegible ? ['picture', 'illegible-picture'] : ['picture'],
    })),
  );
}

// Decides what on a page needs OCR, and puts what OCR read among the page's own lines.
import { type Frame, linesIn } from '../../ocr/paragraphs.ts';
import type { PdfView, Recognition } from '../../ocr/picture.ts';
import { garbledSpans, isUnfamiliar } from '../../text/garbling.ts';
import type { Marker } from '../../text/paragraph.ts';
import type { Line } from './lines.ts';
import { areaOf, type Box, contains, type Page, unionOf } from './page.ts';
import type { TextLayer } from './text-layer.ts';
import { centreOf } from './visibility.ts';

type Read = (view: Omit<PdfView, 'page'>) => Recognition;

interface PageLines {
  lines: Line[];
  markers: Marker[];
}

/** In points. A smaller picture cannot show a sentence that anyone could read. */
const [SMALLEST_LENGTH, SMALLEST_BREADTH] = [100, 8];
/** Pictures this close are strips or layers of one. */
const SEAM = 12;
/** Text that was turned into outlines is a shape for each letter, of about this many points. */
const [FEWEST_OUTLINES, LARGEST_OUTLINE] = [200, 30];
/** A scanner's stamp or a page number is no text layer. */
const FEWEST_CHARACTERS = 60;

export function withRecognisedLines(page: Page, layer: TextLayer, read: Read): PageLines {
  const layered = layer.glyphs.filter(({ pen }) => pen.isOcrLayer);
  const hasOcrLayer = layered.length >= FEWEST_CHARACTERS;
  if (layer.isGarbled || hasOcrLayer || isUnfamiliar(layer.text)) {
    const seen = read(layer.isGarbled ? {} : { claimed: layer.text });
    if (isBetter(seen, layer)) {
      // Hidden text is still reported.
      const concealed = layer.lines.map((line) => ({ ...line, text: '' }));
      return { lines: [...linesIn(frameOf(page, page.box), seen), ...concealed], markers: markersOf(seen) };
    }
  }
  const lines = [...layer.lines];
  const markers: Marker[] = layer.hasGaps ? ['incomplete-page', 'picture'] : [];
  if (layer.text.length < FEWEST_CHARACTERS && page.paints.some(({ isPicture }) => isPicture))
    markers.push('picture');
  for (const box of picturesOn(page)) {
    if (hasOcrLayer && layered.some((glyph) => contains(box, ...centreOf(glyph.box)))) continue;
    const seen = read({ box });
    const frame = frameOf(page, box);
    const below = lines.findIndex(
      ({ baseline, left, right }) =>
        baseline > frame.top + frame.height / 2 && right > frame.left && left < box.right - page.box.left,
    );
    lines.splice(below < 0 ? lines.length : below, 0, ...linesIn(frame, seen));
    markers.push(...markersOf(seen));
  }
  return { lines, markers: [...new Set(markers)] };
}

const markersOf = ({ hasIllegible }: Recognition): Marker[] =>
  hasIllegible ? ['picture', 'illegible-picture'] : [];

/** OCR must have read most of the page, and as prose. */
function isBetter({ lines }: Recognition, layer: TextLayer): boolean {
  const text = lines.map((line) => line.text).join('\n');
  const garbled = garbledSpans(text).reduce((sum, [start, end]) => sum + end - start, 0);
  return text.length - garbled > 0.6 * layer.text.length && !isUnfamiliar(text);
}

const frameOf = ({ box: whole }: Page, box: Box): Frame => ({
  left: box.left - whole.left,
  top: whole.top - box.top,
  height: box.top - box.bottom,
  pageHeight: whole.top - whole.bottom,
});

const within = (box: Box, bounds: Box, reach = 0): Box => ({
  left: Math.max(box.left - reach, bounds.left),
  bottom: Math.max(box.bottom - reach, bounds.bottom),
  right: Math.min(box.right + reach, bounds.right),
  top: Math.min(box.top + reach, bounds.top),
});

/** The boxes in which text may be drawn by other means than fonts. */
function picturesOn(page: Page): Box[] {
  const sidesOf = ({ left, bottom, right, top }: Box): number[] => [right - left, top - bottom];
  const outlines = page.paints.filter(
    ({ box }) => Math.min(...sidesOf(box)) < LARGEST_OUTLINE && Math.min(...sidesOf(box)) > 2,
  );
  if (outlines.length >= FEWEST_OUTLINES) return [page.box];
  let boxes: Box[] = [];
  for (const { box } of page.paints.filter(({ isPicture }) => isPicture)) {
    const touching = boxes.filter((other) => areaOf(within(box, other, SEAM)) > 0);
    boxes = [...boxes.filter((other) => !touching.includes(other)), touching.reduce(unionOf, box)];
  }
  return boxes
    .filter((box) => Math.max(...sidesOf(box)) >= SMALLEST_LENGTH)
    .map((box) => within(box, page.box, SEAM / 2))
    .filter((box) => Math.min(...sidesOf(box)) >= SMALLEST_BREADTH + SEAM);
}

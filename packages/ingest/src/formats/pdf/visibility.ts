import { groupBy } from '@dittograph/core';
import { blendsIn, FAINTEST_DIFFERENCE, isConcealed } from '../../text/look.ts';
import type { Glyph } from './glyphs.ts';
import { type Box, contains, type Page, type Paint, pictureShare } from './page.ts';
import { render } from './render.ts';

/** Pictures that cover this much of a page are the page. */
const SCAN_SHARE = 0.5;
/** At about two pixels a point, a thin stroke still changes a pixel by half of its contrast. */
const RENDERED_PIXELS = 2_000_000;

/**
 * Marks the glyphs that a reader cannot see. Size and place are certain. Colour, cover and clipping only raise a
 * doubt, which drawing the page with and without the text then settles.
 */
export function markConcealed(page: Page, glyphs: Glyph[]): void {
  const isScan = pictureShare(page) >= SCAN_SHARE;
  /** Each group has one pen, and shows or does not as a whole. */
  const doubtful: Glyph[][] = [];
  for (const [pen, own] of groupBy(glyphs, ({ pen }) => pen)) {
    const inked = own.filter(({ text }) => text !== ' ');
    const near = paintsAt(page.paints, inked);
    const { order } = pen;
    const pictures = near.filter((paint) => paint.isPicture);
    // OCR lays invisible text on a picture of that text, or ordinary text under a scan.
    const isInkless = pen.look.unseen || pen.look.opacity === 0;
    pen.isOcrLayer = pictures.some((picture) => isInkless || (isScan && picture.order > order));
    if (pen.isOcrLayer) continue;

    const isCertain = isConcealed({ ...pen.look, color: undefined });
    const mayHide = (paint: Paint): boolean =>
      paint.order > order || paint.color === undefined || blendsIn(paint.color, pen.look.color ?? 0);
    const clips = page.clips.get(pen.object) ?? [];
    const isInside = (glyph: Glyph): boolean =>
      clips.every(({ box }) => contains(box, ...centreOf(glyph.box)));
    const isInDoubt = isConcealed(pen.look) || near.some(mayHide) || clips.some((clip) => !clip.isRectangle);
    if (!isCertain && isInDoubt) doubtful.push(own.filter(isInside));
    if (!isCertain && !inked.every(isInside)) doubtful.push(own.filter((glyph) => !isInside(glyph)));
    for (const glyph of own) glyph.concealed = isCertain || !contains(page.box, ...centreOf(glyph.box));
  }
  if (doubtful.length > 0) settle(page, doubtful);
}

export const centreOf = ({ left, bottom, right, top }: Box): [number, number] => [
  (left + right) / 2,
  (bottom + top) / 2,
];

/** The paints under or over the middle one of some glyphs. */
function paintsAt(paints: Paint[], glyphs: Glyph[]): Paint[] {
  if (glyphs.length === 0) return [];
  const [x, y] = centreOf(glyphs[glyphs.length >> 1].box);
  return paints.filter(({ box }) => contains(box, x, y));
}

function settle(page: Page, doubtful: Glyph[][]): void {
  const { box, engine } = page;
  const scale = Math.sqrt(RENDERED_PIXELS / ((box.right - box.left) * (box.top - box.bottom)));
  const objects = new Set(doubtful.flat().map(({ pen }) => pen.object));
  const show = (isShown: boolean): void => {
    for (const object of objects) engine.api.FPDFPageObj_SetIsActive(object, isShown);
  };
  const { width, height, pixels: withText } = render(page, box, scale);
  show(false);
  const withoutText = render(page, box, scale).pixels;
  show(true);

  function shows({ box: ink }: Glyph): boolean {
    // The edges of a glyph's box may hold its neighbours' ink.
    const inset = (ink.right - ink.left) / 5;
    const column = (x: number): number =>
      Math.min(width - 1, Math.max(0, Math.floor((x - box.left) * scale)));
    const row = (y: number): number => Math.min(height - 1, Math.max(0, Math.floor((box.top - y) * scale)));
    for (let y = row(ink.top); y <= row(ink.bottom); y++) {
      const end = 4 * (y * width + column(ink.right - inset) + 1);
      for (let at = 4 * (y * width + column(ink.left + inset)); at < end; at++) {
        if (Math.abs(withText[at] - withoutText[at]) > FAINTEST_DIFFERENCE) return true;
      }
    }
    return false;
  }
  const unseen = doubtful
    .filter((glyphs) => {
      const inked = glyphs.filter(({ text }) => text !== ' ');
      return 2 * inked.filter(shows).length < inked.length;
    })
    .flat();
  if (!isAccident(unseen)) for (const glyph of unseen) glyph.concealed = true;
}

/** A figure or a text box that strays over a letter or two of ordinary text is no disguise. */
const isAccident = (unseen: Glyph[]): boolean =>
  unseen.length <= 2 && unseen.every(({ text, pen }) => /[\p{L}\p{N}]/u.test(text) && !isConcealed(pen.look));

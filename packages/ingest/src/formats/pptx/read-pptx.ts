import { coded } from '@dittograph/core/messages';
import { damaged } from '../../refusal.ts';
import type { Ground } from '../../text/look.ts';
import { unreadIfLong } from '../../text/margins.ts';
import { type Box, type Cover, underCovers } from '../../text/obscured.ts';
import { type Paragraph, pictureParagraph, UNREAD, withLook } from '../../text/paragraph.ts';
import { Palette } from '../office/colors.ts';
import { paragraphsIn } from '../office/drawing-text.ts';
import { figuresIn, isUnreadObject } from '../office/figures.ts';
import { linkedFile, type OfficePackage, type Part } from '../office/package.ts';
import { boxIn, lidOf, pictureIn, vmlPicturesOf } from '../office/pictures.ts';
import { child, type Element, elementsOf, findAll, textOf } from '../xml.ts';

/** Dates, footers, headers and slide numbers. */
const FURNITURE = /^(?:dt|ftr|hdr|sldNum)$/;
/** In characters. A footer's box can be stretched over the slide, and more text than this is its content. */
const LONGEST_FURNITURE = 150;

/** Each slide, hidden or not, is a page, followed by its speaker's notes. */
export async function readPptx(office: OfficePackage, presentation: Part): Promise<Paragraph[]> {
  const size = child(presentation.root, 'sldSz')?.attributes;
  const bounds = boxIn(0, 0, size?.cx ?? Infinity, size?.cy ?? Infinity);
  const slides: Paragraph[][] = [];
  for (const { attributes } of elementsOf(child(presentation.root, 'sldIdLst'))) {
    const file = linkedFile(presentation, attributes.id);
    if (!file) throw damaged(coded('missing-slide', { number: slides.length + 1 }));
    slides.push([{ inlines: ['page-start'] }, ...(await readSlide(office, await office.part(file), bounds))]);
  }
  return slides.flat();
}

async function readSlide(office: OfficePackage, slide: Part, bounds: Box): Promise<Paragraph[]> {
  const layout = await office.linked(slide, 'slideLayout');
  const master = layout && (await office.linked(layout, 'slideMaster'));
  const sheets = [slide, layout, master].flatMap((part) => part?.root ?? []);
  const palette = new Palette(sheets, master && (await office.linked(master, 'theme'))?.root);
  const background = palette.backgroundOf(sheets);
  const painted = sheets.flatMap(shapesOn).filter((shape) => fillOf(shape, palette) !== undefined);

  /** What lies behind a shape's text. Slides are not laid out, so any overlap leaves that unknown. */
  function groundOf(shape: Element): Ground {
    const box = boxOf(shape);
    return (
      fillOf(shape, palette) ?? (painted.some((other) => overlap(box, boxOf(other))) ? 'unknown' : background)
    );
  }

  const figures = await figuresIn(office, slide, palette);
  const vmlPictures = await vmlPicturesOf(office, slide);
  const covers = coversOn(slide);
  const shapes = shapesOn(slide.root);

  function read(shape: Element): Paragraph[] {
    const hidden = isHidden(shape) || !overlap(boxOf(shape), bounds);
    const own = paragraphsIn(shape, { hidden, ground: groundOf(shape) }, palette);
    const above = shapes.slice(shapes.indexOf(shape) + 1).flatMap((later) => covers.get(later) ?? []);
    const text = underCovers(own, boxOf(shape) ?? inheritedBoxOf(shape, sheets), above);
    const inFigures = findAll([shape], 'graphicData').flatMap((frame) => figures.get(frame) ?? []);
    if (hidden) return [...text, ...inFigures.map((paragraph) => withLook({ hidden }, paragraph))];
    const objects = findAll([shape], 'oleObj');
    const shown = findAll([shape], 'pic').map((picture) => pictureIn(picture, slide));
    const pictures =
      shown.length > 0 ? shown : objects.flatMap(({ attributes }) => vmlPictures.get(attributes.spid) ?? []);
    const fills = findAll([shape], 'sp').flatMap((each) => pictureIn(each, slide) ?? []);
    const isUnread = objects.some((object) => isUnreadObject(object, () => pictures.some(Boolean)));
    return [
      ...text,
      ...[...pictures, ...fills].map(pictureParagraph),
      ...inFigures,
      ...(isUnread ? [UNREAD] : []),
    ];
  }

  const backdrop = findAll([slide.root], 'bgPr').flatMap((each) => pictureIn(each, slide) ?? []);
  const paragraphs = [...inReadingOrder(shapes).flatMap(read), ...backdrop.map(pictureParagraph)];
  // A layout's and a master's shapes show on the slide, except those that only hold a place.
  const inherited = sheets
    .slice(1)
    .flatMap(shapesOn)
    .flatMap((shape) => (holderOf(shape) ? [] : paragraphsIn(shape, {}, palette)));
  const notes = await office.linked(slide, 'notesSlide');
  // The pane for notes shows them in black, whatever their colour.
  const spoken = notes
    ? shapesOn(notes.root).flatMap((shape) => paragraphsIn(shape, { ground: 'unknown' }, palette))
    : [];
  return [...paragraphs, ...unreadIfLong(inherited), ...spoken];
}

const holderOf = (shape: Element): Element | undefined => child(shape, 'nvSpPr', 'nvPr', 'ph');
const placeholderOf = (shape: Element): string => holderOf(shape)?.attributes.type ?? '';

const isFurniture = (shape: Element): boolean =>
  FURNITURE.test(placeholderOf(shape)) &&
  findAll([shape], 't').map(textOf).join('').length <= LONGEST_FURNITURE;

const shapesOn = (sheet: Element): Element[] =>
  elementsOf(child(sheet, 'cSld', 'spTree'))
    .flatMap((shape) => (shape.name === 'AlternateContent' ? elementsOf(elementsOf(shape)[0]) : shape))
    .filter((shape) => !shape.name.endsWith('Pr') && !isFurniture(shape));

/** The order of drawing, which is the order of typing, but with the title first. */
const inReadingOrder = (shapes: Element[]): Element[] =>
  shapes.toSorted(
    (a, b) => Number(/title/i.test(placeholderOf(b))) - Number(/title/i.test(placeholderOf(a))),
  );

const isHidden = (shape: Element): boolean =>
  /^(?:1|true)$/.test(findAll([shape], 'cNvPr')[0]?.attributes.hidden ?? '');

function fillOf(shape: Element, palette: Palette): Ground | undefined {
  if (shape.name === 'cxnSp') return undefined;
  if (shape.name !== 'sp') return 'unknown';
  const fill = palette.fillOf(child(shape, 'spPr'));
  if (fill === undefined)
    return Number(child(shape, 'style', 'fillRef')?.attributes.idx) > 0 ? 'unknown' : undefined;
  return fill === 'none' ? undefined : fill;
}

/** Undefined for a placeholder that lies where its layout puts it. */
function boxOf(shape: Element): Box | undefined {
  const frame = child(shape, 'spPr', 'xfrm') ?? child(shape, 'grpSpPr', 'xfrm') ?? child(shape, 'xfrm');
  const { x, y, cx, cy } = { ...child(frame, 'off')?.attributes, ...child(frame, 'ext')?.attributes };
  return x && y && cx && cy ? boxIn(x, y, cx, cy) : undefined;
}

/** Where a slide's layout, or else its master, puts one of its placeholders. */
function inheritedBoxOf(shape: Element, [, layout, master]: Element[]): Box | undefined {
  const own = holderOf(shape)?.attributes;
  if (!own || !layout) return undefined;
  const model = shapesOn(layout).find((each) => holderOf(each) && holderOf(each)?.attributes.idx === own.idx);
  if (!model) return undefined;
  const first =
    master && shapesOn(master).find((each) => placeholderOf(each) === (placeholderOf(model) || 'body'));
  return boxOf(model) ?? (first && boxOf(first));
}

/** The shapes that hide what was drawn before them. One that is animated does so only for a while. */
function coversOn(slide: Part): Map<Element, Cover> {
  const animated = new Set(findAll([slide.root], 'spTgt').map(({ attributes }) => attributes.spid));
  return new Map(
    shapesOn(slide.root).flatMap((shape) => {
      const [box, lid] = [boxOf(shape), lidOf(shape, slide)];
      const stays = !isHidden(shape) && !animated.has(findAll([shape], 'cNvPr')[0]?.attributes.id);
      return box && lid && stays ? [[shape, { ...box, ...lid }] as const] : [];
    }),
  );
}

const overlap = (a: Box | undefined, b: Box | undefined): boolean =>
  !a ||
  !b ||
  (a.left <= b.left + b.width &&
    b.left <= a.left + a.width &&
    a.top <= b.top + b.height &&
    b.top <= a.top + a.height);

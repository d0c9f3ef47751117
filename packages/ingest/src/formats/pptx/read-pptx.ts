import { damaged } from '../../refusal.ts';
import type { Ground, Look } from '../../text/look.ts';
import { type Inline, type Paragraph, pictureParagraph } from '../../text/paragraph.ts';
import { raised } from '../../text/raised.ts';
import { linkedFile, type OfficePackage, type Part } from '../office/package.ts';
import { pictureIn } from '../office/pictures.ts';
import { child, type Element, elementsOf, findAll, textOf } from '../xml.ts';
import { Palette } from './colors.ts';

/** Dates, footers, headers and slide numbers. */
const FURNITURE = /^(?:dt|ftr|hdr|sldNum)$/;
/** In characters. A footer's box can be stretched over the slide, and more text than this is its content. */
const LONGEST_FURNITURE = 150;

interface Box {
  x: number;
  y: number;
  cx: number;
  cy: number;
}

/** Each slide, hidden or not, is a page, followed by its speaker's notes. */
export async function readPptx(office: OfficePackage, presentation: Part): Promise<Paragraph[]> {
  const size = child(presentation.root, 'sldSz')?.attributes;
  const bounds = { x: 0, y: 0, cx: Number(size?.cx ?? Infinity), cy: Number(size?.cy ?? Infinity) };
  const slides: Paragraph[][] = [];
  for (const { attributes } of elementsOf(child(presentation.root, 'sldIdLst'))) {
    const file = linkedFile(presentation, attributes.id);
    if (!file) throw damaged(`slide ${slides.length + 1} is missing`);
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

  const paragraphs: Paragraph[] = [];
  for (const shape of inReadingOrder(shapesOn(slide.root))) {
    const hidden = isHidden(shape) || !overlap(boxOf(shape), bounds);
    for (const paragraph of textIn(shape, { hidden, ground: groundOf(shape) }, palette))
      paragraphs.push(paragraph);
    for (const picture of hidden ? [] : findAll([shape], 'pic'))
      paragraphs.push(pictureParagraph(pictureIn(picture, slide)));
    for (const { attributes } of findAll([shape], 'relIds')) {
      // SmartArt keeps its text in a part of its own.
      const file = linkedFile(slide, attributes.dm);
      if (file)
        paragraphs.push(...textIn((await office.part(file)).root, { hidden, ground: 'unknown' }, palette));
    }
  }
  const notes = await office.linked(slide, 'notesSlide');
  // The pane for notes shows them in black, whatever their colour.
  const spoken = notes
    ? shapesOn(notes.root).flatMap((shape) => textIn(shape, { ground: 'unknown' }, palette))
    : [];
  return [...paragraphs, ...spoken];
}

const placeholderOf = (shape: Element): string => child(shape, 'nvSpPr', 'nvPr', 'ph')?.attributes.type ?? '';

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
  return x && y && cx && cy ? { x: +x, y: +y, cx: +cx, cy: +cy } : undefined;
}

const overlap = (a: Box | undefined, b: Box | undefined): boolean =>
  !a || !b || (a.x <= b.x + b.cx && b.x <= a.x + a.cx && a.y <= b.y + b.cy && b.y <= a.y + a.cy);

function textIn(shape: Element, look: Look, palette: Palette): Paragraph[] {
  return findAll([shape], 'p').map((paragraph) => ({
    inlines: elementsOf(paragraph).flatMap((run): Inline[] => {
      if (run.name === 'br') return [{ text: '\n', look }];
      if (run.name !== 'r' && run.name !== 'fld') return [];
      const properties = child(run, 'rPr');
      const text = textOf(child(run, 't'));
      const isNoteMark = Number.parseFloat(properties?.attributes.baseline ?? '') > 0;
      return [{ text: isNoteMark ? raised(text) : text, look: lookOf(properties, look, palette) }];
    }),
  }));
}

function lookOf(properties: Element | undefined, shape: Look, palette: Palette): Look {
  const fill = child(properties, 'solidFill');
  const highlight = child(properties, 'highlight');
  const ground = highlight ? (palette.colorIn(highlight) ?? 'unknown') : shape.ground;
  const isOutlined = !!child(properties, 'ln', 'solidFill');
  const alpha = findAll(elementsOf(fill), 'alpha')[0]?.attributes.val;
  return {
    ...shape,
    ground,
    size: Number(properties?.attributes.sz) / 100 || undefined,
    // The theme's own text may be light, so dark text beside it says nothing of an unknown ground.
    color: ground === 'unknown' || isOutlined ? undefined : palette.colorIn(fill),
    opacity: isOutlined ? 1 : child(properties, 'noFill') ? 0 : Number(alpha ?? 100_000) / 100_000,
  };
}

import { TWIPS_PER_POINT } from '../../text/format.ts';
import { fromHex, type Ground, WHITE } from '../../text/look.ts';
import type { Cover } from '../../text/obscured.ts';
import type { Part } from '../office/package.ts';
import { boxIn, lidOf, sidesOfVml } from '../office/pictures.ts';
import { child, type Element, elementsOf, findAll, textOf } from '../xml.ts';

/** What a DrawingML or VML shape is filled with, if anything. */
export function fillOfShape(shape: Element): Ground | undefined {
  if (shape.name !== 'wsp') {
    const { filled, fillcolor = 'white' } = shape.attributes;
    if (filled?.startsWith('f')) return undefined;
    return fillcolor.startsWith('white') ? WHITE : (fromHex(fillcolor) ?? 'unknown');
  }
  const fill = elementsOf(child(shape, 'spPr')).find(({ name }) => name.endsWith('Fill'));
  if (fill?.name === 'noFill') return undefined;
  if (!fill) return Number(child(shape, 'style', 'fillRef')?.attributes.idx) > 0 ? 'unknown' : undefined;
  const [color] = elementsOf(fill);
  if (fill.name !== 'solidFill' || !color || elementsOf(color).length > 0) return 'unknown';
  return /^(?:bg1|lt1|white)$/.test(color.attributes.val ?? '')
    ? WHITE
    : (fromHex(color.attributes.val) ?? 'unknown');
}

export const isShape = ({ name }: Element): boolean => /^(?:wsp|shape|rect|roundrect|oval)$/.test(name);

export const isPicture = ({ name }: Element): boolean => name === 'blip' || name === 'imagedata';

/** Whether this anchors a floating picture or coloured shape that text may lie on, as on a cover page. */
export function anchorsBackdrop(paragraph: Element): boolean {
  const floating = [
    ...findAll([paragraph], 'anchor').filter((anchor) => child(anchor, 'wrapNone')),
    ...findAll([paragraph], 'pict').filter((pict) =>
      elementsOf(pict).some((shape) => shape.attributes.style?.includes('absolute')),
    ),
  ];
  return floating.some(isPainted);
}

const isPainted = (element: Element): boolean =>
  isPicture(element) ||
  (isShape(element) && (fillOfShape(element) ?? WHITE) !== WHITE) ||
  elementsOf(element).some(isPainted);

/** Where the text runs on the page, in points. */
export type Column = Record<'left' | 'width', number>;

/** As the last section has it, or as on Letter paper. */
export function columnOf(body: Element): Column {
  const section = child(body, 'sectPr');
  const {
    w = 12_240,
    left = 1440,
    right = 1440,
  } = { ...child(section, 'pgMar')?.attributes, ...child(section, 'pgSz')?.attributes };
  return { left: +left / TWIPS_PER_POINT, width: (+w - +left - +right) / TWIPS_PER_POINT };
}

/** In square points, for a text box or a table's row that cuts off what does not fit. */
export function fixedAreaOf(element: Element, column: Column): number | undefined {
  const row = child(element, 'trPr', 'trHeight')?.attributes;
  if (row?.hRule === 'exact') return (column.width * Number(row.val)) / TWIPS_PER_POINT;
  // A box may grow with its text, or pass it on to another.
  const old = child(element, 'textbox');
  if (old) {
    const [width, height] = sidesOfVml(element);
    return /mso-fit-shape-to-text|mso-next-textbox/.test(old.attributes.style ?? '')
      ? undefined
      : width * height;
  }
  const shape = child(element, 'graphic', 'graphicData', 'wsp');
  const box = child(shape, 'txbx');
  if (!box || box.attributes.id || child(shape, 'bodyPr', 'spAutoFit')) return undefined;
  const { cx, cy } = child(element, 'extent')?.attributes ?? {};
  const { width, height } = boxIn(0, 0, cx, cy);
  return width * height;
}

/** The pictures and shapes that are placed from a paragraph's top, in front of the text. */
export function coversIn(paragraph: Element, column: Column, part: Pick<Part, 'links'>): Cover[] {
  return findAll([paragraph], 'anchor').flatMap((anchor) => {
    const [across, down] = [child(anchor, 'positionH'), child(anchor, 'positionV')];
    const isInFront = child(anchor, 'wrapNone') && /^(?:0|false)$/.test(anchor.attributes.behindDoc ?? '');
    const isShown = !/^(?:1|true)$/.test(child(anchor, 'docPr')?.attributes.hidden ?? '');
    const [shape] = elementsOf(child(anchor, 'graphic', 'graphicData'));
    const lid = shape && lidOf(shape, part);
    if (!lid || !isInFront || !isShown || down?.attributes.relativeFrom !== 'paragraph') return [];
    const { cx, cy } = child(anchor, 'extent')?.attributes ?? {};
    const box = boxIn(textOf(child(across, 'posOffset')), textOf(child(down, 'posOffset')), cx, cy);
    const align = textOf(child(across, 'align'));
    const spare = (column.width - box.width) * (align === 'center' ? 0.5 : Number(align === 'right'));
    const origin = across?.attributes.relativeFrom === 'page' && align !== 'center' ? column.left : 0;
    return { ...box, ...lid, left: box.left + spare - origin };
  });
}

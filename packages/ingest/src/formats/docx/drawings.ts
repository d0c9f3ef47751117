import { fromHex, type Ground, WHITE } from '../../text/look.ts';
import { child, type Element, elementsOf, findAll } from '../xml.ts';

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

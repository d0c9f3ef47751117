import { pointsOf } from '../../text/length.ts';
import type { Box, Cover } from '../../text/obscured.ts';
import type { EmbeddedPicture } from '../../text/paragraph.ts';
import { child, type Element, elementsOf, findAll } from '../xml.ts';
import { linkedFile, type OfficePackage, type Part } from './package.ts';

const EMUS_PER_POINT = 12_700;
const SIDES = ['left', 'top', 'right', 'bottom'] as const;

/** The picture in a DrawingML or VML shape, as it is cropped and scaled there. */
export function pictureIn(shape: Element, part: Pick<Part, 'links'>): EmbeddedPicture | undefined {
  const fill = child(shape, 'blipFill') ?? child(shape, 'spPr', 'blipFill');
  const old = child(shape, 'imagedata')?.attributes;
  const blip = child(fill, 'blip');
  // An SVG is saved with a bitmap of itself.
  const svg = blip && findAll([blip], 'svgBlip')[0];
  const ids = [blip?.attributes.embed ?? old?.id ?? old?.relid ?? old?.src, svg?.attributes.embed];
  const files = ids.flatMap((id) => linkedFile(part, id) ?? []);
  if (files.length === 0) return undefined;
  const [left, top, right, bottom] = SIDES.map((side) =>
    Math.max(0, shareOf(old ? old[`crop${side}`] : child(fill, 'srcRect')?.attributes[side[0]], !!old)),
  );
  if (left + right >= 1 || top + bottom >= 1) return undefined;
  const { cx, cy } = child(shape, 'spPr', 'xfrm', 'ext')?.attributes ?? {};
  const sides = old ? sidesOfVml(shape) : [cx, cy].map((side) => Number(side ?? Infinity) / EMUS_PER_POINT);
  return {
    files,
    crop: left + top + right + bottom > 0 ? { left, top, right, bottom } : undefined,
    sides,
  };
}

/** PowerPoint 2007 keeps the pictures of a slide's embedded objects in a VML part. They are given by their shapes' ids. */
export async function vmlPicturesOf(
  office: OfficePackage,
  slide: Part,
): Promise<Map<string | undefined, EmbeddedPicture | undefined>> {
  // It does not always write well-formed XML there.
  const vml = await office.linked(slide, 'vmlDrawing').catch(() => undefined);
  if (!vml) return new Map();
  return new Map(
    findAll([vml.root], 'shape').map((shape) => [
      shape.attributes.spid ?? shape.attributes.id,
      pictureIn(shape, vml),
    ]),
  );
}

/** Its width and its height, in points. In a group they have no unit, and are not known. */
export const sidesOfVml = ({ attributes: { style = '' } }: Element): number[] =>
  [/(?:^|;)\s*width:([^;]+[a-z])/, /(?:^|;)\s*height:([^;]+[a-z])/].map(
    (side) => pointsOf(side.exec(style)?.[1], 0) ?? Infinity,
  );

/** Whether a DrawingML picture or shape may hide all that lies under its box, and by which picture. */
export function lidOf(shape: Element, part: Pick<Part, 'links'>): Pick<Cover, 'picture'> | undefined {
  const properties = child(shape, 'spPr');
  const isUpright = !Number(child(properties, 'xfrm')?.attributes.rot);
  const isRectangle = child(properties, 'prstGeom')?.attributes.prst === 'rect';
  const paints = [
    ...elementsOf(child(shape, 'blipFill')),
    ...elementsOf(properties).filter(({ name }) => name !== 'ln'),
  ];
  const isClear =
    findAll(paints, 'alphaModFix').some(({ attributes }) => attributes.amt) ||
    ['alpha', 'clrChange', 'softEdge'].some((name) => findAll(paints, name).length > 0);
  if (!isUpright || !isRectangle || isClear) return undefined;
  if (shape.name === 'pic') {
    const picture = pictureIn(shape, part);
    return picture && { picture };
  }
  const fill = elementsOf(properties).find(({ name }) => name.endsWith('Fill'));
  return (fill ? fill.name === 'solidFill' : Number(child(shape, 'style', 'fillRef')?.attributes.idx) > 0)
    ? {}
    : undefined;
}

/** DrawingML counts thousandths of a percent. VML has plain fractions, or 65,536ths with an `f`. */
function shareOf(value = '0', isVml: boolean): number {
  const whole = value.endsWith('%') ? 100 : value.endsWith('f') ? 65_536 : isVml ? 1 : 100_000;
  return Number.parseFloat(value) / whole || 0;
}

/** A box that is given in DrawingML's units. */
export function boxIn(...measures: (string | number | undefined)[]): Box {
  const [left, top, width, height] = measures.map((measure) => Number(measure) / EMUS_PER_POINT);
  return { left, top, width, height };
}

import { pointsOf } from '../../text/length.ts';
import type { EmbeddedPicture } from '../../text/paragraph.ts';
import { child, type Element } from '../xml.ts';
import { linkedFile, type Part } from './package.ts';

export const EMUS_PER_POINT = 12_700;
const SIDES = ['left', 'top', 'right', 'bottom'] as const;

/** The picture in a DrawingML or VML shape, as it is cropped and scaled there. */
export function pictureIn(shape: Element, part: Pick<Part, 'links'>): EmbeddedPicture | undefined {
  const fill = child(shape, 'blipFill') ?? child(shape, 'spPr', 'blipFill');
  const old = child(shape, 'imagedata')?.attributes;
  const file = linkedFile(part, child(fill, 'blip')?.attributes.embed ?? old?.id);
  if (!file) return undefined;
  const [left, top, right, bottom] = SIDES.map((side) =>
    Math.max(0, shareOf(old ? old[`crop${side}`] : child(fill, 'srcRect')?.attributes[side[0]], !!old)),
  );
  if (left + right >= 1 || top + bottom >= 1) return undefined;
  const { cx, cy } = child(shape, 'spPr', 'xfrm', 'ext')?.attributes ?? {};
  const sides = old
    ? [...(shape.attributes.style ?? '').matchAll(/(?:width|height):([^;]+)/g)].map(
        ([, side]) => pointsOf(side, 0) ?? Infinity,
      )
    : [cx, cy].map((side) => Number(side ?? Infinity) / EMUS_PER_POINT);
  return {
    file,
    crop: left + top + right + bottom > 0 ? { left, top, right, bottom } : undefined,
    longestSide: sides.length > 0 ? Math.max(...sides) : undefined,
  };
}

/** DrawingML counts thousandths of a percent. VML has plain fractions, or 65,536ths with an `f`. */
function shareOf(value = '0', isVml: boolean): number {
  const whole = value.endsWith('%') ? 100 : value.endsWith('f') ? 65_536 : isVml ? 1 : 100_000;
  return Number.parseFloat(value) / whole || 0;
}

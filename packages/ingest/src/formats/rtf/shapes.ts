// Pictures, and the shapes that hold a picture or a text box.
import { fileInMemory } from '../../files/input-file.ts';
import { TWIPS_PER_POINT } from '../../text/format.ts';
import type { EmbeddedPicture } from '../../text/paragraph.ts';
import { controlOf, findGroup, type Group, plainTextOf } from './groups.ts';
import { propertiesOfShape } from './header.ts';

const numberIn = (group: Group, word: string, otherwise: number): number =>
  controlOf(group, word)?.parameter ?? otherwise;

/** The picture in a `\pict` group. */
export function pictureIn(group: Group): EmbeddedPicture {
  const sideOf = (goal: string, scale: string): number =>
    ((numberIn(group, goal, 0) || Infinity) * numberIn(group, scale, 100)) / 100 / TWIPS_PER_POINT;
  return {
    files: [fileInMemory('', Buffer.from(plainTextOf(group).replace(/\s/g, ''), 'hex'))],
    sides: [sideOf('picwgoal', 'picscalex'), sideOf('pichgoal', 'picscaley')],
  };
}

/** Of a `\shp` group, in points. */
function sidesOf(shape: Group): number[] {
  const place = findGroup(shape, 'shpinst') ?? [];
  const sideOf = (from: string, to: string): number =>
    (numberIn(place, to, Infinity) - numberIn(place, from, 0)) / TWIPS_PER_POINT;
  return [sideOf('shpleft', 'shpright'), sideOf('shptop', 'shpbottom')];
}

/** The one that floats in a `\shp` group, if any. */
export function pictureInShape(shape: Group): EmbeddedPicture | undefined {
  const picture = findGroup(propertiesOfShape(shape).get('pib'), 'pict');
  return picture && { ...pictureIn(picture), sides: sidesOf(shape) };
}

/** In square points, unless the shape grows with its text or passes it on to another. */
export function fixedAreaOf(shape: Group): number | undefined {
  const properties = propertiesOfShape(shape);
  const [width, height] = sidesOf(shape);
  const isFixed = !properties.has('hspNext') && !Number(plainTextOf(properties.get('fFitShapeToText')));
  return isFixed ? width * height : undefined;
}

import { type Format, formatOfStyleName } from '../../text/format.ts';
import { type Color, fromBgr, type Ground, rgb, WHITE } from '../../text/look.ts';
import { CODE_PAGES, encodingOf } from '../code-pages.ts';
import {
  controlOf,
  destinationOf,
  findGroup,
  type Group,
  groupsOf,
  isControl,
  plainTextOf,
} from './groups.ts';

/** The tables at the start of a file, which the text refers to by number. */
export interface Header {
  defaultFont?: number;
  encoding: string;
  fontEncodings: Map<number | undefined, string>;
  colors: (Color | undefined)[];
  /** Only what their names say: RTF repeats a style's formatting wherever it is used. */
  styles: Map<number | undefined, Format>;
  paper: Ground;
}

export function headerOf(root: Group): Header {
  const styles = groupsOf(findGroup(root, 'stylesheet')).filter((style) => !controlOf(style, '*'));
  const background = findGroup(findGroup(root, 'background'), 'shp');
  return {
    defaultFont: controlOf(root, 'deff')?.parameter,
    encoding:
      encodingOf(controlOf(root, 'ansicpg')?.parameter) ??
      (controlOf(root, 'mac') ? 'macintosh' : 'windows-1252'),
    fontEncodings: fontEncodingsOf(findGroup(root, 'fonttbl') ?? []),
    colors: colorsOf(findGroup(root, 'colortbl') ?? []),
    styles: new Map(
      styles.map((style) => [controlOf(style, 's')?.parameter ?? 0, formatOfStyleName(plainTextOf(style))]),
    ),
    paper: (background && fillOfShape(background)) ?? WHITE,
  };
}

// Fonts may each have a group, or all share one.
function fontEncodingsOf(table: Group): Header['fontEncodings'] {
  const encodings: Header['fontEncodings'] = new Map();
  let font: number | undefined;
  for (const { word, parameter = 0 } of table.flat().filter(isControl)) {
    if (word === 'f') font = parameter;
    const codePage = word === 'cpg' ? parameter : word === 'fcharset' ? CODE_PAGES[parameter] : undefined;
    const encoding = encodingOf(codePage);
    if (encoding) encodings.set(font, encoding);
  }
  return encodings;
}

/** An entry with no values is the automatic colour. */
function colorsOf(table: Group): Header['colors'] {
  const colors: Header['colors'] = [];
  let entry: Record<string, number | undefined> = {};
  for (const item of table) {
    if (isControl(item)) entry[item.word] = item.parameter;
    if (typeof item !== 'string') continue;
    for (const _ of item.matchAll(/;/g)) {
      colors.push(entry.red === undefined ? undefined : rgb(entry.red, entry.green ?? 0, entry.blue ?? 0));
      entry = {};
    }
  }
  return colors;
}

/** A `\shp` group's properties by name. */
export const propertiesOfShape = (shape: Group): Map<string, Group | undefined> =>
  new Map(
    groupsOf(findGroup(shape, 'shpinst'))
      .filter((group) => destinationOf(group) === 'sp')
      .map((property) => [plainTextOf(findGroup(property, 'sn')).trim(), findGroup(property, 'sv')]),
  );

/** What a `\shp` group is filled with, if anything. */
export function fillOfShape(shape: Group): Ground | undefined {
  const { fFilled, fillColor, fillType } = Object.fromEntries(
    [...propertiesOfShape(shape)].map(([name, value]) => [name, Number(plainTextOf(value))]),
  );
  if (fFilled === 0) return undefined;
  return fillType > 0 ? 'unknown' : fromBgr(fillColor ?? WHITE);
}

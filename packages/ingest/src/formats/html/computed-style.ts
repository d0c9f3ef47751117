import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import type { Element } from 'domhandler';
import { pointsOf } from '../../text/length.ts';
import { type Color, type Ground, type Look, rgb } from '../../text/look.ts';
import type { Declarations } from './cascade.ts';

extend([names]);

/** What an element passes on to its text and its children. */
export interface ComputedStyle {
  look: Look & { size: number };
  /** These two a child can undo, unlike `look.hidden` and `look.opacity`. */
  isInvisible?: boolean;
  inkOpacity?: number;
  keepsLineBreaks?: boolean;
  variables: Declarations;
}

/** In points. Moved back this far, text has left the window. */
const OFF_SCREEN = -500;
const WIDEST_WINDOW = 1440;
const OFFSETS = ['left', 'top', 'right', 'text-indent', 'margin-left', 'margin-top'];
const SIZE_KEYWORD = /^(?:xx?x?-)?(?:small|medium|large)$/;

export function computeStyle(element: Element, own: Declarations, parent: ComputedStyle): ComputedStyle {
  const style = { ...parent, look: { ...parent.look } };
  const { look } = style;
  const variables = [...own].filter(([property]) => property.startsWith('--'));
  if (variables.length > 0) style.variables = new Map([...parent.variables, ...variables]);

  for (const [property, raw] of [...presentationOf(element), ...own]) {
    const value = raw.replace(
      /var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)/g,
      (_, name, fallback = '') => style.variables.get(name) ?? fallback.trim(),
    );
    if (value === 'inherit') continue;
    if (property === 'color' || property === '-webkit-text-fill-color')
      [look.color, style.inkOpacity] = paintOf(value) ?? [];
    else if (/^background(?:-color|-image)?$/.test(property))
      look.ground = groundOf(value, look.color) ?? look.ground;
    else if (property === 'font-size' || property === 'font')
      look.size = sizeOf(value, parent.look.size) ?? look.size;
    else if (property === 'opacity') look.opacity = (parent.look.opacity ?? 1) * shareOf(value);
    else if (property === 'visibility') style.isInvisible = value !== 'visible';
    else if (property === 'white-space') style.keepsLineBreaks = value.startsWith('pre');
    else if (property === 'display') look.hidden = parent.look.hidden || value === 'none';
  }
  look.hidden ||= isOutOfSight(own, look.size);
  return style;
}

export const lookOf = ({ look, isInvisible, inkOpacity = 1 }: ComputedStyle): Look => ({
  ...look,
  unseen: isInvisible,
  opacity: (look.opacity ?? 1) * inkOpacity,
});

/** What HTML's own elements and attributes say, as the weakest declarations. */
function presentationOf({ name, attribs }: Element): [string, string][] {
  const withHash = (color = ''): string => (/^[\da-f]{6}$/i.test(color) ? `#${color}` : color.toLowerCase());
  const declared: [string, string | false | undefined][] = [
    ['color', withHash(name === 'font' ? attribs.color : name === 'body' ? attribs.text : '')],
    ['background', attribs.background ? 'url()' : withHash(attribs.bgcolor)],
    ['font-size', name === 'font' && attribs.size && 'medium'],
    ['display', 'hidden' in attribs && 'none'],
    ['white-space', name === 'pre' && 'pre'],
  ];
  return declared.filter((entry): entry is [string, string] => !!entry[1]);
}

function paintOf(value: string): [color: Color, opacity: number] | undefined {
  const parsed = colord(value);
  const { r, g, b, a } = parsed.toRgb();
  return parsed.isValid() ? [rgb(r, g, b), a] : undefined;
}

function groundOf(value: string, textColor: Color | undefined): Ground | undefined {
  if (value === 'currentcolor') return textColor;
  if (/(?:url|gradient|var|lch|lab|mix)\(/.test(value)) return 'unknown';
  const [color, opacity = 0] =
    value
      .match(/[\w#-]+(?:\(.*?\))?/g)
      ?.map(paintOf)
      .find(Boolean) ?? [];
  if (opacity === 0) return undefined;
  return opacity === 1 ? color : 'unknown';
}

/** The size in a `font-size` or a `font`, where a bare number other than 0 is a weight. */
function sizeOf(value: string, em: number): number | undefined {
  const words = value.split('/')[0].split(/\s+/);
  if (words.some((word) => SIZE_KEYWORD.test(word) || /^(?:calc|clamp|max)\(|\dv[wh]$/.test(word))) return 12;
  return words
    .map((word) => (/^[1-9]\d*$/.test(word) ? undefined : pointsOf(word, em)))
    .find((size) => size !== undefined);
}

function shareOf(value: string): number {
  const share = Number.parseFloat(value) / (value.endsWith('%') ? 100 : 1);
  return Number.isNaN(share) ? 1 : share;
}

/** In points. A share of a parent that is not laid out could be any length. */
function lengthIn(own: Declarations, property: string, em: number): number {
  const value = own.get(property) ?? '';
  return /[1-9].*%$/.test(value) ? Infinity : (pointsOf(value, em) ?? Infinity);
}

const cutsOff = (own: Declarations): boolean => /hidden|clip/.test(own.get('overflow') ?? '');

/** In square points, for an element that cuts off what does not fit. */
export function fixedAreaOf(own: Declarations, em: number): number | undefined {
  if (!cutsOff(own)) return undefined;
  const side = (name: string): number => Math.min(lengthIn(own, name, em), lengthIn(own, `max-${name}`, em));
  return Math.min(WIDEST_WINDOW, side('width')) * side('height');
}

/** Moved off the page, or shrunk or clipped to nothing. */
function isOutOfSight(own: Declarations, em: number): boolean {
  if (own.size === 0) return false;
  const isAtMost = (points: number) => (property: string) => lengthIn(own, property, em) <= points;
  return (
    OFFSETS.some(isAtMost(OFF_SCREEN)) ||
    (cutsOff(own) && ['width', 'height', 'max-width', 'max-height'].some(isAtMost(1))) ||
    /^rect\((?:[01](?:px)?[\s,]*){4}\)/.test(own.get('clip') ?? '') ||
    /^inset\((?:50|100)%\)/.test(own.get('clip-path') ?? '') ||
    /scale[xy]?\(0(?:\.0\d*)?[,)]/.test(own.get('transform') ?? '')
  );
}

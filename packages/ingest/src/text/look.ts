/** 0xRRGGBB. */
export type Color = number;
export const WHITE: Color = 0xffffff;

/** What lies behind text. It is unknown over a picture, a gradient, or a shape that may or may not be there. */
export type Ground = Color | 'unknown';

/** What decides whether a reader can see some text. */
export interface Look {
  /** Not laid out at all. */
  hidden?: boolean;
  /** Laid out, but not to be seen, whatever its colour. */
  unseen?: boolean;
  /** Undefined for the automatic colour, which always shows. */
  color?: Color;
  opacity?: number;
  ground?: Ground;
  /** In points. */
  size?: number;
  /** The letters' width, where 1 is their own. */
  stretch?: number;
}

/** Small print starts at 5 or 6 points. */
export const SMALLEST_LEGIBLE_SIZE = 4;
/** On white, this takes in greys down to #DFDFDF. */
export const FAINTEST_DIFFERENCE = 32;
export const USUAL_SIZE = 12;

export const rgb = (red: number, green: number, blue: number): Color => (red << 16) | (green << 8) | blue;

/** Windows stores a colour with red in the lowest byte. */
export const fromBgr = (value: number): Color => rgb(value & 255, (value >> 8) & 255, (value >> 16) & 255);

export function fromHex(hex: string | undefined): Color | undefined {
  const digits = /^#?([\da-f]{6})\b/i.exec(hex ?? '')?.[1];
  return digits === undefined ? undefined : Number.parseInt(digits, 16);
}

export function blendsIn(color: Color, ground: Color, opacity = 1): boolean {
  const difference = (shift: number): number =>
    Math.abs(((color >> shift) & 255) - ((ground >> shift) & 255));
  return Math.max(difference(0), difference(8), difference(16)) * opacity <= FAINTEST_DIFFERENCE;
}

/** `unknownGround` is what an unknown ground is taken for, if anything. */
export function isConcealed(look: Look, unknownGround?: Color): boolean {
  const { color, opacity = 1, size = USUAL_SIZE, stretch = 1 } = look;
  if (look.hidden || look.unseen || opacity * 255 <= FAINTEST_DIFFERENCE) return true;
  // Letters at half their width still read well.
  if (size * Math.min(1, 2 * stretch) < SMALLEST_LEGIBLE_SIZE) return true;
  const ground = look.ground === 'unknown' ? unknownGround : (look.ground ?? WHITE);
  return color !== undefined && ground !== undefined && blendsIn(color, ground, opacity);
}

/** Roughly how many points of the line this text takes. */
export const widthOf = (text: string, { hidden, size = USUAL_SIZE, stretch = 1 }: Look): number =>
  hidden ? 0 : (text.length * size * stretch) / 2;

import { type Color, rgb, WHITE } from '../text/look.ts';

/** Word's sixteen fixed colours, in the order in which DOC numbers them from 1. */
export const WORD_COLORS = new Map<string, Color>([
  ['black', 0x000000],
  ['blue', 0x0000ff],
  ['cyan', 0x00ffff],
  ['green', 0x00ff00],
  ['magenta', 0xff00ff],
  ['red', 0xff0000],
  ['yellow', 0xffff00],
  ['white', 0xffffff],
  ['darkBlue', 0x000080],
  ['darkCyan', 0x008080],
  ['darkGreen', 0x008000],
  ['darkMagenta', 0x800080],
  ['darkRed', 0x800000],
  ['darkYellow', 0x808000],
  ['darkGray', 0x808080],
  ['lightGray', 0xc0c0c0],
]);

/** The colour of Word's shading: a pattern, black unless it says otherwise, that covers a share of a fill. */
export function shadeOf(
  fill: Color | undefined,
  pattern: Color | undefined,
  share: number,
): Color | undefined {
  if (share === 0) return fill;
  const channel = (shift: number): number =>
    Math.round((((pattern ?? 0) >> shift) & 255) * share + (((fill ?? WHITE) >> shift) & 255) * (1 - share));
  return rgb(channel(16), channel(8), channel(0));
}

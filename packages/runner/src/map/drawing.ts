// What the picture and the page both draw a map from.
import { centresOf, type Layout, type Point } from '@dittograph/som-gpu';

/** Lengths are in cells. */
export interface Drawing {
  centres: Point[];
  /** Of a cell, around its centre. */
  corners: Point[];
  /** Each label once, in order, with its colour. */
  colours: [label: string, colour: string][];
}

const PALETTE = [
  '#2f6fd6',
  '#f2b116',
  '#e8503a',
  '#35b8a6',
  '#3a9a3e',
  '#f58ab9',
  '#9257e6',
  '#9ed2f7',
  '#8f5b36',
  '#c3d63c',
];
/** The golden angle keeps any further hues apart. */
export const colourOf = (index: number): string =>
  PALETTE[index] ?? `hsl(${Math.round(index * 137.5) % 360},60%,55%)`;

/** `turn` is a share of the circle, clockwise from the top. */
export const pointAt = (radius: number, turn: number): Point => [
  radius * Math.sin(2 * Math.PI * turn),
  -radius * Math.cos(2 * Math.PI * turn),
];

export function drawingOf(map: Layout & { labels?: string[] }): Drawing {
  const [sides, radius, first] =
    map.grid === 'hexagonal' ? [6, 1 / Math.sqrt(3), 0] : [4, Math.SQRT1_2, 1 / 8];
  const classes = [...new Set(map.labels)].sort(new Intl.Collator('en', { numeric: true }).compare);
  return {
    centres: centresOf(map),
    corners: Array.from({ length: sides }, (_, i) => pointAt(radius, first + i / sides)),
    colours: classes.map((label, i) => [label, colourOf(i)]),
  };
}

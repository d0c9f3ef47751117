import type { Skipped } from '@dittograph/core';

export type Point = [x: number, y: number];

/** What the page is given: the fields of `dittograph map --json`, and how to draw them. */
export interface MapData {
  by: 'wording' | 'topic' | 'meaning' | 'matrix';
  width: number;
  height: number;
  quantizationError?: number;
  topographicError?: number;
  purity?: number;

  // By cell. Lengths are in cells.
  centres: Point[];
  uMatrix: number[];
  terms: string[][];
  counts?: number[];

  // By row. A saved map has none.
  cells?: (number | null)[];
  distances?: (number | null)[];
  names?: string[];
  labels?: string[];
  /** Only for the first rows of a very large map. */
  openings?: string[];

  corners: Point[];
  colours: [label: string, colour: string][];
  misfits?: number[];
  skipped?: Skipped[];
}

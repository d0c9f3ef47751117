import type { Bitmap } from './bitmap.ts';

/** In pixels. A tile is taller than a line of text, so most of it is paper, and smaller than a shadow. */
const TILE = 48;
/** Paper is never quite even. Differences below this are no ink. */
const GRAIN = 12;
/** Darker than this is ink. */
export const INK = 190;
/** A row of pixels through five words crosses more strokes than this. */
const LETTERS = { ink: INK, least: 20 };
/** Out of focus, each word is one pale stroke. */
export const BLURRED_WORDS = { ink: 235, least: 8 };
/** In pixels: the small letters of one line. */
const THINNEST_BAND = 6;

/**
 * Makes the paper white and the ink dark, whatever the light and the colours: under a shadow, on a desk, or in a
 * screenshot of light text on a dark ground.
 */
export function inkOnWhite(bitmap: Bitmap): Bitmap {
  const { width, height, pixels } = bitmap;
  const [columns, rows] = [Math.ceil(width / TILE), Math.ceil(height / TILE)];
  const papers = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => medianOfTile(bitmap, column * TILE, row * TILE)),
  );
  const paper = new Uint8Array(pixels.length);
  let [darker, lighter] = [0, 0];
  for (let y = 0; y < height; y++) {
    const across = papers[0].map((_, column) => between((row) => papers[row][column], y, rows));
    const paperAt = (column: number): number => across[column];
    for (let x = 0, at = y * width; x < width; x++, at++) {
      paper[at] = between(paperAt, x, columns);
      const difference = pixels[at] - paper[at];
      if (difference > 4 * GRAIN) lighter++;
      else if (difference < -4 * GRAIN) darker++;
    }
  }
  const flip = lighter > darker ? 255 : 0;
  const result = new Uint8Array(pixels.length);
  for (let at = 0; at < result.length; at++) {
    result[at] = Math.min(255, (255 * ((pixels[at] ^ flip) + GRAIN)) / Math.max(GRAIN, paper[at] ^ flip));
  }
  return { width, height, pixels: result };
}

/** The value at a pixel, between those of the two tiles whose centres lie around it. */
function between(valueAt: (tile: number) => number, pixel: number, tiles: number): number {
  const place = Math.min(tiles - 1, Math.max(0, pixel / TILE - 0.5));
  const before = Math.floor(place);
  return valueAt(before) + (place - before) * (valueAt(Math.ceil(place)) - valueAt(before));
}

function medianOfTile({ width, height, pixels }: Bitmap, left: number, top: number): number {
  const counts = new Uint16Array(256);
  let missing = 0;
  for (let y = top; y < Math.min(height, top + TILE); y += 2) {
    for (let x = left; x < Math.min(width, left + TILE); x += 2, missing += 0.5)
      counts[pixels[y * width + x]]++;
  }
  let grey = 255;
  for (; missing > counts[grey]; grey--) missing -= counts[grey];
  return grey;
}

/**
 * Counts the bands of pixel rows that cross as many strokes as a line of text does. A logo or a bar chart has none,
 * a dense diagram has one or two, and writing has one a line.
 */
export function busyBandsOf({ width, height, pixels }: Bitmap, { ink, least } = LETTERS): number {
  let [bands, rows] = [0, 0];
  for (let y = 0; y < height; y++) {
    let strokes = 0;
    for (let at = y * width + 1; at < (y + 1) * width; at++) {
      if (pixels[at] < ink && pixels[at - 1] >= ink) strokes++;
    }
    // A band ends only at a quiet row, so that one which hovers around the mark counts once.
    if (strokes >= least && ++rows === THINNEST_BAND) bands++;
    if (strokes < least / 2) rows = 0;
  }
  return bands;
}

/** The share of a bitmap that is plain paper. A photograph of a place has far less of it than a page has. */
export function paperShareOf({ pixels }: Bitmap): number {
  let paper = 0;
  for (let at = 0; at < pixels.length; at++) if (pixels[at] > 255 - GRAIN) paper++;
  return paper / pixels.length;
}

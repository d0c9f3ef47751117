/** Grey pixels, row by row, from 0 for black to 255 for white. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** In pixels from the top left corner. The ends are exclusive. */
export interface Area {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

/** An A4 page at 240 dots an inch. More reads no better, and takes longer. */
export const WORKING_PIXELS = 5_600_000;

/** The part of a bitmap that lies in an area. */
export function cut({ width, height, pixels }: Bitmap, area: Area): Bitmap {
  const [x0, x1] = [Math.max(0, area.x0), Math.min(width, area.x1)];
  const [y0, y1] = [Math.max(0, area.y0), Math.min(height, area.y1)];
  const part = new Uint8Array((x1 - x0) * (y1 - y0));
  for (let y = y0; y < y1; y++)
    part.set(pixels.subarray(y * width + x0, y * width + x1), (y - y0) * (x1 - x0));
  return { width: x1 - x0, height: y1 - y0, pixels: part };
}

export function erased(bitmap: Bitmap, areas: Area[]): Bitmap {
  const pixels = bitmap.pixels.slice();
  for (const { x0, y0, x1, y1 } of areas) {
    for (let y = y0; y < y1; y++) pixels.fill(255, y * bitmap.width + x0, y * bitmap.width + x1);
  }
  return { ...bitmap, pixels };
}

export const upsideDown = (bitmap: Bitmap): Bitmap => ({ ...bitmap, pixels: bitmap.pixels.toReversed() });

/** A quarter turn clockwise. */
export function turned({ width, height, pixels }: Bitmap): Bitmap {
  const result = new Uint8Array(pixels.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) result[x * height + height - 1 - y] = pixels[y * width + x];
  }
  return { width: height, height: width, pixels: result };
}

import type { Bitmap } from './bitmap.ts';
import { INK } from './ink.ts';

/** In degrees. A page that is held by hand leans less than the first, and OCR does not mind the second. */
const [LARGEST_SKEW, SLIGHTEST_SKEW] = [20, 0.25];
const MOST_POINTS = 40_000;
/** In pixels. */
const ROW = 2;

const radiansOf = (degrees: number): number => (degrees * Math.PI) / 180;

/** Turns a page of ink on white until its lines run level, or straight down. */
export function straightened(page: Bitmap): Bitmap {
  const points = inkPointsOf(page);
  const reach = page.width + page.height;
  const bestOf = (centre: number, step: number, steps: number): number => {
    const angles = Array.from({ length: 2 * steps + 1 }, (_, index) => centre + (index - steps) * step);
    const scores = angles.map(
      (angle) => sharpnessAt(points, angle, reach) + sharpnessAt(points, angle + 90, reach),
    );
    return angles[scores.indexOf(Math.max(...scores))];
  };
  const skew = bestOf(bestOf(0, 0.5, 2 * LARGEST_SKEW), 0.1, 4);
  return Math.abs(skew) < SLIGHTEST_SKEW ? page : rotated(page, radiansOf(skew));
}

/** Some of the inked pixels, as x and y in turn. */
function inkPointsOf({ width, pixels }: Bitmap): number[] {
  let inked = 0;
  for (let at = 0; at < pixels.length; at++) if (pixels[at] < INK) inked++;
  const every = Math.ceil(inked / MOST_POINTS);
  const points: number[] = [];
  for (let at = 0, seen = 0; at < pixels.length; at++) {
    if (pixels[at] < INK && seen++ % every === 0) points.push(at % width, Math.floor(at / width));
  }
  return points;
}

/** Seen along its lines, a page's ink falls into rows with sharp edges. */
function sharpnessAt(points: number[], degrees: number, reach: number): number {
  const [sin, cos] = [Math.sin(radiansOf(degrees)), Math.cos(radiansOf(degrees))];
  const rows = new Int32Array(Math.ceil((2 * reach) / ROW));
  for (let at = 0; at < points.length; at += 2)
    rows[((points[at + 1] * cos - points[at] * sin + reach) / ROW) | 0]++;
  let sharpness = 0;
  for (let row = 2; row < rows.length; row++) sharpness += (rows[row] - rows[row - 2]) ** 2;
  return sharpness;
}

/** On a sheet that is large enough for its corners. */
function rotated(page: Bitmap, radians: number): Bitmap {
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  const width = Math.ceil(page.width * cos + page.height * Math.abs(sin));
  const height = Math.ceil(page.height * cos + page.width * Math.abs(sin));
  const pixels = new Uint8Array(width * height).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const fromX = (x - width / 2) * cos - (y - height / 2) * sin + page.width / 2;
      const fromY = (x - width / 2) * sin + (y - height / 2) * cos + page.height / 2;
      if (fromX >= 0 && fromY >= 0 && fromX < page.width - 1 && fromY < page.height - 1)
        pixels[y * width + x] = greyAt(page, fromX, fromY);
    }
  }
  return { width, height, pixels };
}

/** Between the four pixels around a point. */
function greyAt({ width, pixels }: Bitmap, x: number, y: number): number {
  const at = Math.floor(y) * width + Math.floor(x);
  const across = x - Math.floor(x);
  const above = pixels[at] + across * (pixels[at + 1] - pixels[at]);
  const below = pixels[at + width] + across * (pixels[at + width + 1] - pixels[at + width]);
  return above + (y - Math.floor(y)) * (below - above);
}

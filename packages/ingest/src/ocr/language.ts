// Finds a page's language and which way up it is, by how sure each model is of a few lines.
import { type Area, type Bitmap, cut, upsideDown } from './bitmap.ts';
import { type FoundLine, isAcross, MODELS, type Model, type Tesseract } from './tesseract.ts';

/** Tesseract's confidence. Print in the right language passes the first, and most handwriting stays below the last. */
export const [SURE, LIKELY, LEGIBLE] = [90, 75, 60];
/** The left ends of this many lines are tried, each this many heights long. */
const [SAMPLES, SAMPLE_LENGTH] = [4, 12];
/** In pixels around a line. */
const MARGIN = 4;
const MOST_FRUITLESS_LINES = 2;

/** How the sample lines read in one way. */
interface Trial {
  model: Model;
  isUpsideDown: boolean;
  confidence: number;
  /** The confidence of the best line. */
  best: number;
  text: string;
}

const lineIn = (page: Bitmap, { x0, y0, x1, y1 }: Area): Bitmap =>
  cut(page, { x0: x0 - MARGIN, y0: y0 - MARGIN, x1: x1 + MARGIN, y1: y1 + MARGIN });

/** Undefined if no way makes any of the samples legible. */
export function bestTrial(tesseract: Tesseract, page: Bitmap, areas: Area[]): Trial | undefined {
  const count = Math.min(SAMPLES, areas.length);
  if (count === 0) return undefined;
  const samples = Array.from({ length: count }, (_, index) => {
    const area = areas[Math.floor(((index + 0.5) * areas.length) / count)];
    return lineIn(page, { ...area, x1: Math.min(area.x1, area.x0 + SAMPLE_LENGTH * (area.y1 - area.y0)) });
  });
  const trials: Trial[] = [];
  const best = (): Trial => trials.reduce((a, b) => (b.confidence > a.confidence ? b : a));
  for (const isUpsideDown of [false, true]) {
    for (const model of MODELS) {
      const lines = samples.map((sample) =>
        tesseract.readLine(model, isUpsideDown ? upsideDown(sample) : sample),
      );
      const confidences = lines.map(({ confidence }) => confidence);
      trials.push({
        model,
        isUpsideDown,
        confidence: confidences.reduce((sum, each) => sum + each) / count,
        best: Math.max(...confidences),
        text: lines.map(({ text }) => text).join(' '),
      });
      if (best().confidence >= SURE) return best();
    }
    if (best().confidence >= LIKELY) break;
  }
  return best().best >= LEGIBLE ? best() : undefined;
}

/** A page may have lines in other languages. They are its poorest, so the search ends after a few failures. */
export function withSecondLanguages(
  tesseract: Tesseract,
  first: Model,
  page: Bitmap,
  lines: FoundLine[],
): FoundLine[] {
  // The English model is fairly sure even of Vietnamese.
  const poor = lines.filter(({ confidence }) => confidence < (first === 'eng' ? SURE : LIKELY));
  poor.sort((a, b) => Number(isAcross(b.bbox)) - Number(isAcross(a.bbox)) || a.confidence - b.confidence);
  const better = new Map<FoundLine, FoundLine>();
  let fruitless = 0;
  for (const line of poor) {
    const readings = MODELS.filter((model) => model !== first).map((model) =>
      tesseract.readLine(model, lineIn(page, line.bbox)),
    );
    const best = readings.reduce((a, b) => (b.confidence > a.confidence ? b : a));
    if (best.confidence >= Math.max(LEGIBLE, line.confidence + 5)) better.set(line, { ...line, ...best });
    else if (++fruitless >= MOST_FRUITLESS_LINES + better.size) break;
  }
  return lines.map((line) => better.get(line) ?? line);
}

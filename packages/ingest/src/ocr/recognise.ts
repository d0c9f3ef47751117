import { type Area, type Bitmap, cut, turned, upsideDown } from './bitmap.ts';
import { busyRowsOf, inkOnWhite, paperShareOf } from './ink.ts';
import { NOTHING, type Recognition } from './picture.ts';
import { type FoundLine, MODELS, type Model, Tesseract } from './tesseract.ts';

/** Tesseract's confidence. Print in the right language passes the first, and handwriting stays below the last. */
const [SURE, LIKELY, LEGIBLE] = [90, 78, 60];
/** In pixel rows: the small letters of one line. */
const FEWEST_BUSY_ROWS = 6;
const LEAST_PAPER = 0.55;
/** A page of writing has this share of busy rows, even where no line can be made out in it. */
const WRITTEN_SHARE = 0.15;
/** In heights. A line of a few words is longer, and a chart's label is not. */
const SHORTEST_LINE = 7;
/** The language is found from the starts of this many lines, each this many heights long. */
const [SAMPLES, SAMPLE_LENGTH] = [4, 12];
/** A signature or a formula is no illegible text. */
const FEWEST_ILLEGIBLE_LINES = 3;
/** In radians. */
const SLIGHTEST_SKEW = 0.005;
/** In pixels around a line. */
const MARGIN = 4;

/** How some sample lines read best. */
interface Trial {
  model: Model;
  isUpsideDown: boolean;
  confidence: number;
  best: number;
  text: string;
}

let started: Promise<Tesseract> | undefined;

/** Reads the print in a picture, in whichever language and whichever way up. `claimed` is as in `PdfView`. */
export async function recognise(picture: Bitmap, claimed?: string): Promise<Recognition> {
  const page = inkOnWhite(picture);
  const busyShare = (bitmap: Bitmap): number => {
    const rows = busyRowsOf(bitmap);
    return rows < FEWEST_BUSY_ROWS ? 0 : rows / bitmap.height;
  };
  const busy = busyShare(page) || busyShare(turned(page));
  if (busy === 0 || paperShareOf(page) < LEAST_PAPER) return NOTHING;
  started ??= Tesseract.start();
  try {
    return read(await started, page, claimed) ?? { lines: [], hasIllegible: busy >= WRITTEN_SHARE };
  } catch (error) {
    // It was stopped midway, and its memory cannot be trusted.
    started = undefined;
    throw error;
  }
}

const isAcross = ({ x0, y0, x1, y1 }: Area): boolean => x1 - x0 >= SHORTEST_LINE * (y1 - y0);
const isDown = ({ x0, y0, x1, y1 }: Area): boolean => y1 - y0 >= SHORTEST_LINE * (x1 - x0);

/** Undefined if no lines are found. */
function read(tesseract: Tesseract, given: Bitmap, claimed?: string): Recognition | undefined {
  let page = given;
  let layout = tesseract.layoutOf(page);
  if (layout.areas.filter(isDown).length > layout.areas.filter(isAcross).length) {
    page = turned(page);
    layout = tesseract.layoutOf(page);
  }
  const areas = layout.areas.filter(isAcross);
  if (areas.length === 0) return undefined;

  const trial = bestTrial(tesseract, samplesOf(page, areas));
  if (trial.best < LEGIBLE)
    return areas.length < FEWEST_ILLEGIBLE_LINES ? undefined : { lines: [], hasIllegible: true };
  if (claimed !== undefined && bearsOut(trial.text, claimed)) return NOTHING;

  if (trial.isUpsideDown) page = upsideDown(page);
  const skew = Math.abs(layout.skew) < SLIGHTEST_SKEW ? 0 : layout.skew;
  const found = tesseract.readPage(trial.model, page, skew).filter(({ text }) => text.trim());
  for (const model of MODELS) if (model !== trial.model) tryOnPoorLines(tesseract, model, page, skew, found);
  return trusted(found, page.height);
}

/** The left ends of some lines, spread over the page. */
function samplesOf(page: Bitmap, areas: Area[]): Bitmap[] {
  const count = Math.min(SAMPLES, areas.length);
  return Array.from({ length: count }, (_, index) => {
    const { x0, y0, x1, y1 } = areas[Math.floor(((index + 0.5) * areas.length) / count)];
    const end = Math.min(x1, x0 + SAMPLE_LENGTH * (y1 - y0));
    return cut(page, { x0: x0 - MARGIN, y0: y0 - MARGIN, x1: end + MARGIN, y1: y1 + MARGIN });
  });
}

function bestTrial(tesseract: Tesseract, samples: Bitmap[]): Trial {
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
        confidence: confidences.reduce((sum, each) => sum + each) / lines.length,
        best: Math.max(...confidences),
        text: lines.map(({ text }) => text).join(' '),
      });
      if (best().confidence >= SURE) return best();
    }
    if (best().confidence >= LIKELY) break;
  }
  return best();
}

/** Whether most of the words that were seen are among those claimed. OCR misreads some, and a sample cuts some. */
function bearsOut(seen: string, claimed: string): boolean {
  const wordsOf = (text: string): string[] =>
    text
      .normalize()
      .replace(/\p{M}/gu, '')
      .match(/\p{L}{3,}/gu) ?? [];
  const [words, known] = [wordsOf(seen), new Set(wordsOf(claimed))];
  return words.filter((word) => known.has(word)).length >= 0.6 * words.length;
}

/** A page may have lines in a second language. They are its poorest, so the search ends after a few failures. */
function tryOnPoorLines(
  tesseract: Tesseract,
  model: Model,
  page: Bitmap,
  skew: number,
  lines: FoundLine[],
): void {
  const poor = lines.filter(({ confidence, bbox }) => confidence < SURE && isAcross(bbox));
  let tries = 2;
  for (const line of poor.sort((a, b) => a.confidence - b.confidence)) {
    const other = tesseract.readLine(model, page, line.bbox, skew);
    if (other.confidence >= Math.max(LIKELY, line.confidence + 5)) {
      Object.assign(line, other);
      tries = 3;
    } else if (--tries === 0) return;
  }
}

function trusted(found: FoundLine[], height: number): Recognition {
  const isLegible = ({ confidence }: FoundLine): boolean => confidence >= LEGIBLE;
  const long = found.filter(({ bbox }) => isAcross(bbox));
  const illegible = long.filter((line) => !isLegible(line)).length;
  // Among poor lines, one that just passes has been lucky.
  const least = 2 * illegible > long.length ? LIKELY : LEGIBLE;
  const lines = found
    .filter(({ confidence }) => confidence >= least)
    .map(({ text, bbox: { x0, y0, x1, y1 }, baseline, rowAttributes }) => ({
      text: text.replace(/\p{Cf}/gu, '').trim(),
      x0: x0 / height,
      y0: y0 / height,
      x1: x1 / height,
      y1: y1 / height,
      baseline: (baseline.y0 + baseline.y1) / 2 / height,
      size: rowAttributes.rowHeight / height,
    }));
  return { lines, hasIllegible: illegible >= FEWEST_ILLEGIBLE_LINES };
}

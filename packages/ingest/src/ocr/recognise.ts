import { FEWEST_WORDS, FEWEST_WORDS_A_LINE } from '../text/figure-prose.ts';
import { type Area, type Bitmap, erased, turned, upsideDown } from './bitmap.ts';
import { BLURRED_WORDS, busyBandsOf, inkOnWhite, paperShareOf } from './ink.ts';
import { bestTrial, LEGIBLE, LIKELY, withSecondLanguages } from './language.ts';
import { NOTHING, type Recognition } from './picture.ts';
import { straightened } from './skew.ts';
import { type FoundLine, isAcross, isDown, Tesseract } from './tesseract.ts';

/** A page that is photographed on a patterned desk has more plain paper than this. */
const LEAST_PAPER = 0.4;
/** A signature, a formula or a diagram leaves fewer lines' worth of strokes unread. */
const FEWEST_ILLEGIBLE_LINES = 4;

let started: Promise<Tesseract> | undefined;

/** Reads the print in a picture, in whichever language and whichever way up. `claimed` is as in `PdfView`. */
export async function recognise(picture: Bitmap, claimed?: string): Promise<Recognition> {
  const inked = inkOnWhite(picture);
  if (paperShareOf(inked) < LEAST_PAPER) return NOTHING;
  if (busyBandsOf(inked) === 0 && busyBandsOf(turned(inked)) === 0)
    return { lines: [], hasIllegible: busyBandsOf(inked, BLURRED_WORDS) >= 2 * FEWEST_ILLEGIBLE_LINES };
  started ??= Tesseract.start();
  try {
    return read(await started, straightened(inked), claimed);
  } catch (error) {
    // It was stopped midway, and its memory cannot be trusted.
    started = undefined;
    throw error;
  }
}

function read(tesseract: Tesseract, straight: Bitmap, claimed?: string): Recognition {
  let page = straight;
  let areas = tesseract.layoutOf(page);
  if (areas.filter(isDown).length > areas.filter(isAcross).length) {
    page = turned(page);
    areas = tesseract.layoutOf(page);
  }
  const trial = bestTrial(tesseract, page, areas.filter(isAcross));
  if (!trial) return outcomeOf(page, [], areas);
  if (claimed !== undefined && bearsOut(trial.text, claimed)) return NOTHING;
  if (trial.isUpsideDown) page = upsideDown(page);
  const found = withSecondLanguages(tesseract, trial.model, page, tesseract.readPage(trial.model, page));
  const long = found.filter(({ bbox }) => isAcross(bbox));
  // Among poor lines, one that just passes has been lucky.
  const least =
    2 * long.filter(({ confidence }) => confidence < LIKELY).length > long.length ? LIKELY : LEGIBLE;
  return outcomeOf(
    page,
    found.filter(({ confidence, text }) => confidence >= least && text.trim()),
    long.filter(({ confidence }) => confidence < least).map(({ bbox }) => bbox),
  );
}

const wordsOf = (text: string): string[] =>
  text
    .normalize()
    .replace(/\p{M}/gu, '')
    .match(/\p{L}{2,}/gu) ?? [];

/** Whether most of the words that were seen are among those claimed. OCR misreads some, and a sample cuts some. */
function bearsOut(seen: string, claimed: string): boolean {
  const [words, known] = [wordsOf(seen), new Set(wordsOf(claimed))];
  return words.filter((word) => known.has(word)).length >= 0.6 * words.length;
}

/** Tesseract passes over much handwriting in silence, so the ink that is left over counts as well as its poor lines. */
function outcomeOf(page: Bitmap, trusted: FoundLine[], poor: Area[]): Recognition {
  const unread = busyBandsOf(
    erased(
      page,
      trusted.map(({ bbox }) => bbox),
    ),
  );
  const counts = trusted
    .map(({ text }) => wordsOf(text).length)
    .filter((count) => count >= FEWEST_WORDS_A_LINE);
  const isProse = counts.reduce((sum, count) => sum + count, 0) >= FEWEST_WORDS;
  const { height } = page;
  return {
    lines: (isProse ? trusted : []).map(({ text, bbox, baseline, rowAttributes }) => ({
      text: text.replace(/\p{Cf}/gu, '').trim(),
      left: bbox.x0 / height,
      right: bbox.x1 / height,
      baseline: (baseline.y0 + baseline.y1) / 2 / height,
      size: rowAttributes.rowHeight / height,
    })),
    hasIllegible: Math.max(unread, poor.filter(isAcross).length) >= FEWEST_ILLEGIBLE_LINES,
  };
}

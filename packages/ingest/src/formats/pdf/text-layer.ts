import { commonWordsIn, garbledSpans } from '../../text/garbling.ts';
import { type Glyph, glyphsOf } from './glyphs.ts';
import { type Line, linesOf } from './lines.ts';
import type { Page } from './page.ts';
import { spell } from './spelling.ts';
import { markConcealed } from './visibility.ts';

/** The text that a page's fonts say it has. */
export interface TextLayer {
  glyphs: Glyph[];
  lines: Line[];
  text: string;
  /** Some of its letters have no name, so words are missing or incomplete. */
  hasGaps: boolean;
  isGarbled: boolean;
}

/** Lower than the share of spoilt words that raises a flag, since OCR settles the doubt. */
const SUSPECT_SHARE = 0.08;
/** With this share of letters lost, about as many words are wrong as OCR would get wrong. */
const LOST_SHARE = 0.025;
const FEWEST_LOST = 8;
/** A few ligatures with stated text cannot garble a page. */
const FEWEST_CLUSTERS = 20;

export function textLayerOf(page: Page): TextLayer {
  const layer = readLayer(page);
  if (page.clusters.size < FEWEST_CLUSTERS) return layer;
  // A page's stated text may be out of step with its glyphs. Their own names then make the better prose.
  const unstated = readLayer(withoutStatedText(page));
  if (unstated.isGarbled) return layer;
  return layer.isGarbled || commonWordsIn(unstated.text) > 1.2 * commonWordsIn(layer.text) + 1
    ? unstated
    : layer;
}

function readLayer(page: Page): TextLayer {
  const glyphs = glyphsOf(page);
  const lost = spell(glyphs);
  markConcealed(page, glyphs);
  const lines = linesOf(glyphs);
  const text = lines.map((line) => line.text).join('\n');
  const hasGaps = lost >= Math.max(FEWEST_LOST, LOST_SHARE * glyphs.length);
  return { glyphs, lines, text, hasGaps, isGarbled: hasGaps || garbledSpans(text, SUSPECT_SHARE).length > 0 };
}

function withoutStatedText(page: Page): Page {
  const { direct } = page.engine;
  for (const object of page.clusters.keys()) {
    direct.FPDFPageObj_RemoveMark(
      object,
      direct.FPDFPageObj_GetMark(object, direct.FPDFPageObj_CountMarks(object) - 1),
    );
  }
  return { ...page, clusters: new Map() };
}

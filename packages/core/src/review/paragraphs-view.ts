import { wordsWithin } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';
import type { ParagraphMatch } from '../measures/lz78.ts';
import { english, type Translator } from '../messages/translator.ts';
import { blocksOf, openingOf } from './blocks.ts';
import type { Findings } from './findings.ts';
import { type Block, painter } from './segments.ts';
import { FACTS, SIMILARITIES } from './text.messages.ts';

/** Soori et al., section 6.2: green at 0, orange below this, red from here. */
export const RED_FROM = 0.2;

export type ParagraphBand = 'red' | 'orange' | 'green' | 'grey';

/** What each colour stands for. */
export const paragraphBands = (t: Translator = english): Record<ParagraphBand, string> => ({
  red: t(SIMILARITIES.red, { limit: t.number(RED_FROM) }),
  orange: t(SIMILARITIES.orange, { limit: t.number(RED_FROM) }),
  green: t(SIMILARITIES.green),
  grey: t(FACTS.tooShort),
});

export const paragraphBand = (similarity: number | null): ParagraphBand =>
  similarity === null ? 'grey' : similarity === 0 ? 'green' : similarity < RED_FROM ? 'orange' : 'red';

export interface ParagraphView extends ParagraphMatch {
  band: ParagraphBand;
  /** Its place in the document, from 0. */
  index: number;
}

/** A paragraph has several rows if it is long, so that a screen need not draw all of it. */
export interface ParagraphRow {
  paragraph: ParagraphView;
  isFirst: boolean;
  paint(): Block;
}

export interface ParagraphsView {
  paragraphs: ParagraphView[];
  rows: ParagraphRow[];
  /** The first row of each paragraph. */
  starts: number[];
}

/** A document's paragraphs against those of one other document, or else of all its partners. */
export function paragraphsView(findings: Findings, id: number, other?: number): ParagraphsView {
  const { analysis, methods } = findings.reading;
  const document = findings.report.documents[id];
  const others = other === undefined ? findings.partnersOf(id).map((partner) => partner.other) : [other];
  const paragraphs = methods
    .paragraphs(id, others)
    .map((match, index) => ({ ...match, index, band: paragraphBand(match.similarity) }));
  const openings = paragraphs.map(({ span }) => openingOf(analysis, id, wordsWithin(analysis, id, span)[0]));
  const paint = painter(document, findings.t);
  const rows = paragraphs.flatMap((paragraph, i) => {
    const whole: Span = [openings[i], openings[i + 1] ?? document.text.length];
    return blocksOf(analysis, id, whole).map((block, n) => ({
      paragraph,
      isFirst: n === 0,
      paint: () => paint(block),
    }));
  });
  return { paragraphs, rows, starts: rows.flatMap(({ isFirst }, row) => (isFirst ? row : [])) };
}

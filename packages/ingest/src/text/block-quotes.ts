import type { Span } from '@dittograph/core';
import type { Paragraph } from './paragraph.ts';

export type PlacedParagraph = Omit<Paragraph, 'inlines'> & { span: Span };

/** In points. Style guides ask for 36. */
const SMALLEST_INDENT = 14;
/** Further in lie addresses and signatures. */
const LARGEST_INDENT = 150;
/** The body is the least indented text that makes up this share of the whole. */
const BODY_SHARE = 0.2;
const LONGEST_HEADING = 60;

/** The runs of paragraphs that are styled as quotations, or indented from the prose that introduces them. */
export function blockQuotesOf(paragraphs: PlacedParagraph[], text: string): Span[] {
  const margin = bodyIndent(paragraphs);
  const quotes: Span[] = [];
  let previous: Span | undefined;
  for (const { span, quote, indent = margin } of paragraphs) {
    const last = quotes.at(-1);
    const continues = last !== undefined && last[1] === previous?.[1];
    const isIndented = indent - margin >= SMALLEST_INDENT && indent - margin <= LARGEST_INDENT;
    // Indented text below a heading is an abstract or an answer, not a quotation.
    if (quote || (isIndented && (continues || (previous && isProse(text.slice(...previous)))))) {
      if (continues) last[1] = span[1];
      else quotes.push([...span]);
    }
    previous = span;
  }
  return quotes;
}

// A question is followed by its answer.
const isProse = (text: string): boolean =>
  !/[?؟]$/.test(text) && (text.length > LONGEST_HEADING || /[.:,،)]$/.test(text));

function bodyIndent(paragraphs: PlacedParagraph[]): number {
  const lengths = paragraphs
    .flatMap(({ span, quote, indent }) =>
      quote || indent === undefined ? [] : [[indent, span[1] - span[0]]],
    )
    .sort(([a], [b]) => a - b);
  let missing = BODY_SHARE * lengths.reduce((sum, [, length]) => sum + length, 0);
  for (const [indent, length] of lengths) {
    missing -= length;
    if (missing <= 0) return indent;
  }
  return 0;
}

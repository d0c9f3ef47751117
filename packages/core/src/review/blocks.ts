import type { Analysis } from '../analysis/analyze.ts';
import { wordsWithin } from '../analysis/offsets.ts';
import { PARAGRAPH, SENTENCE } from '../analysis/scan.ts';
import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { lineNumbers } from '../document/line-numbers.ts';
import type { Translator } from '../messages/translator.ts';
import type { ReportDocument } from '../report/schema.ts';
import { PLACES } from './text.messages.ts';

/** In words. A screen draws only the blocks in sight, so an endless paragraph is cut, if possible at a sentence. */
const LONG_BLOCK = 400;

/** Where a word begins, with any quotation mark or bracket that clings to it. */
export function openingOf({ texts, words, wordStarts }: Analysis, id: number, word: number): number {
  if (word === wordStarts[id]) return 0;
  const gap = texts[id].slice(words.end[word - 1], words.start[word]);
  const line = gap.lastIndexOf('\n');
  const space = line >= 0 ? line : gap.lastIndexOf(' ');
  return space < 0 ? words.start[word] : words.end[word - 1] + space + 1;
}

/** A stretch of whole words, with the punctuation around it. */
export function withPunctuation(analysis: Analysis, id: number, stretch: Span): Span {
  const [first, end] = wordsWithin(analysis, id, stretch);
  const isLast = end === analysis.wordStarts[id + 1];
  return [openingOf(analysis, id, first), isLast ? analysis.texts[id].length : openingOf(analysis, id, end)];
}

/** A stretch of a document, cut into paragraphs. */
export function blocksOf(analysis: Analysis, id: number, stretch: Span): Span[] {
  const [first, end] = wordsWithin(analysis, id, stretch);
  const cuts = [stretch[0]];
  for (let word = first + 1, last = first; word < end; word++) {
    const length = word - last;
    const least = length > 2 * LONG_BLOCK ? 0 : length > LONG_BLOCK ? SENTENCE : PARAGRAPH;
    if (analysis.words.opens[word] < least) continue;
    cuts.push(openingOf(analysis, id, word));
    last = word;
  }
  return cuts.map((start, i) => [start, cuts[i + 1] ?? stretch[1]]);
}

/** Says where a stretch lies, in terms that find it in the file: by page if it has pages, or else by line. */
export function placeFinder(document: ReportDocument, t: Translator): (span: Span) => string {
  const { pages, archived } = document;
  // An archived excerpt of format 1 keeps its offsets, but not its lines.
  if (archived && !pages && !archived.lines)
    return ([start, last]) => t(PLACES.characters, { first: start + 1, last });
  const [one, several] = pages ? [PLACES.page, PLACES.pages] : [PLACES.line, PLACES.lines];
  const numberAt = pages ? (offset: number) => lowerBound(pages, offset + 1) : lineFinder(document);
  return ([start, end]) => {
    const [first, last] = [start, end - 1].map(numberAt);
    return t(last > first ? several : one, { first, last });
  };
}

function lineFinder({ text, archived }: ReportDocument): (offset: number) => number {
  const lineAt = lineNumbers(text);
  if (!archived?.lines) return lineAt;
  const { lines, excerpts } = archived;
  const starts = excerpts.map(([start]) => start);
  return (offset) => {
    const excerpt = Math.max(0, lowerBound(starts, offset + 1) - 1);
    return lines[excerpt] + lineAt(offset) - lineAt(starts[excerpt]);
  };
}

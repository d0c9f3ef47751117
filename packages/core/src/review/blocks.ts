import type { Analysis } from '../analysis/analyze.ts';
import { wordsWithin } from '../analysis/offsets.ts';
import { PARAGRAPH, SENTENCE } from '../analysis/scan.ts';
import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import type { ReportDocument } from '../report/schema.ts';
import { number } from './figures.ts';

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
export function placeFinder({ text, pages, archived }: ReportDocument): (span: Span) => string {
  // An excerpt keeps its offsets, but not its lines.
  if (archived && !pages) return ([start, end]) => `characters ${number(start + 1)}–${number(end)}`;
  const unit = pages ? 'page' : 'line';
  const starts = pages ?? [0, ...Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index + 1)];
  return ([start, end]) => {
    const [first, last] = [start + 1, end].map((offset) => lowerBound(starts, offset));
    return last > first ? `${unit}s ${first}–${last}` : `${unit} ${first}`;
  };
}

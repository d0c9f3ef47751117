import type { Prose } from '../analysis/analyze.ts';
import { wordsOfText, wordsWithin } from '../analysis/offsets.ts';
import { PARAGRAPH } from '../analysis/scan.ts';
import { VI } from '../analysis/sentence-language.ts';
import type { Span } from '../document/document.ts';
import { sizeOf, unionOf } from '../document/spans.ts';
import { blocksIn } from './blocks.ts';
import { CitationFinder } from './citations.ts';
import { bracketedSpans, quotedSpans } from './quotation-marks.ts';

/** Both spans are in words. */
export interface Quotation {
  words: Span;
  /** The lead-in, bracket or note that gives its source. */
  citation?: Span;
}

/** In words. From here on, style guides set a quotation off as a block. */
const LONG = 40;
/** A Vietnamese word has about 1.4 syllables, and each of them is counted as a word. */
const WORDS_A_SYLLABLE = 0.72;
/** In words. Less than a sentence of the writer's own between two quotations only links them. */
const LONGEST_LINK = 10;

/**
 * The quotations that excuse their writer, in order and not overlapping: short ones in quotation marks, and any
 * that has a source. `blockQuotes` are the characters that the file's formatting sets off.
 */
export function quotationsIn(prose: Prose, text: number, blockQuotes: readonly Span[]): Quotation[] {
  const withCitations = (characters: Span[]): Quotation[] => {
    if (characters.length === 0) return [];
    const spans = characters.map((span) => wordsWithin(prose, text, span)).filter((span) => sizeOf(span) > 0);
    const [first, end] = wordsOfText(prose, text);
    const citations = new CitationFinder(prose, text);
    return spans.map((words, i) => {
      const citation = citations.find(words, [spans[i - 1]?.[1] ?? first, spans[i + 1]?.[0] ?? end]);
      return citation ? { words, citation } : { words };
    });
  };
  const unmarked = [blocksIn(prose, text, blockQuotes), bracketedSpans(prose.texts[text])]
    .flatMap(withCitations)
    .filter(({ citation }) => citation);
  const marked = runsOf(withCitations(unionOf(quotedSpans(prose.texts[text]))), (before, after) =>
    sharesSource(prose, before, after),
  ).flatMap(withSharedCitation);
  const short = runsOf(
    marked.filter(({ citation }) => !citation),
    isLinked,
  ).filter((run) => lengthOf(prose, run) < LONG);
  return withoutOverlaps([...unmarked, ...marked.filter(({ citation }) => citation), ...short.flat()]);
}

/** Cuts a list wherever two neighbours do not belong together. */
function runsOf(quotations: Quotation[], belong: (before: Span, after: Span) => boolean): Quotation[][] {
  const runs: Quotation[][] = [];
  for (const [i, quotation] of quotations.entries()) {
    if (i > 0 && belong(quotations[i - 1].words, quotation.words)) runs[runs.length - 1].push(quotation);
    else runs.push([quotation]);
  }
  return runs;
}

const isLinked = (before: Span, after: Span): boolean => after[0] - before[1] <= LONGEST_LINK;

/** One source serves quotations in one sentence, linked ones in one paragraph, and quoted paragraphs in a row. */
function sharesSource({ words: { opens } }: Prose, before: Span, after: Span): boolean {
  const between = opens.subarray(before[1], after[0] + 1);
  if (!between.includes(PARAGRAPH)) return isLinked(before, after) || between.every((opened) => opened === 0);
  return between.length === 1 && opens[before[0]] === PARAGRAPH;
}

/** A quotation without a citation takes the last one before it, or else the first. */
function withSharedCitation(run: Quotation[]): Quotation[] {
  let last = run.find(({ citation }) => citation)?.citation;
  if (!last) return run;
  return run.map(({ words, citation }) => {
    last = citation ?? last;
    return { words, citation: last };
  });
}

function lengthOf({ words, languages }: Prose, run: Quotation[]): number {
  let length = 0;
  for (const quotation of run) {
    for (const entry of words.entry.subarray(...quotation.words))
      length += languages[entry] === VI ? WORDS_A_SYLLABLE : 1;
  }
  return length;
}

/** Marks within a block, or across its edge, add nothing to the words that it covers. */
function withoutOverlaps(quotations: Quotation[]): Quotation[] {
  let reached = 0;
  return quotations
    .sort((x, y) => x.words[0] - y.words[0] || y.words[1] - x.words[1])
    .flatMap((quotation) => {
      const words: Span = [Math.max(reached, quotation.words[0]), quotation.words[1]];
      reached = Math.max(reached, words[1]);
      return sizeOf(words) > 0 ? [{ ...quotation, words }] : [];
    });
}

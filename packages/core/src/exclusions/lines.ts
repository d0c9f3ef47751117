// Finds the lines of a text that others have too. A line ends at each sentence and each line break, since a cover
// sheet has no full stops.
import type { Analysis } from '../analysis/analyze.ts';
import { endOfSentence, wordsOfText } from '../analysis/offsets.ts';
import { PARAGRAPH } from '../analysis/scan.ts';
import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import type { Corpus } from '../matching/corpus.ts';
import { REACH } from '../matching/seeds.ts';
import { repeatedRows } from './repeated-rows.ts';

/** Wording is held in common if this share of it is. The rest is names and dates. */
export const HELD_SHARE = 0.5;

export interface Line {
  words: Span;
  /** With the punctuation after it. */
  text: string;
  opensParagraph: boolean;
}

/** The seeds of adjacent content words, with 0 for one that occurs only here. */
export function seedsIn({ content, seeds }: Corpus, text: number, words: Span): number[] {
  const [from, to] = words.map((word) =>
    lowerBound(content.word, word, content.starts[text], content.starts[text + 1]),
  );
  const adjacent: number[] = [];
  for (let position = from; position + 1 < to; position++) adjacent.push(seeds.seedAt[REACH * position]);
  return adjacent;
}

/**
 * By position: about how often the three content words from there on are used, up to 255. In a large class most pairs
 * of words are common by chance, but few triples are. Authors are counted later, and exactly, for what passes.
 */
export function countTriples(corpus: Corpus): Uint8Array {
  const { positions, hashes, counts } = repeatedRows(corpus, 0, 3);
  const uses = new Uint8Array(corpus.content.term.length);
  for (let i = 0; i < hashes.length; i++) counts[hashes[i]]++;
  for (let i = 0; i < hashes.length; i++) uses[positions[i]] = counts[hashes[i]];
  return uses;
}

/** Each run of lines whose triples are used so often. A line too short to have one may open a run, and breaks none. */
export function heldRuns(analysis: Analysis, text: number, uses: Uint8Array, times: number): Line[][] {
  const { starts, word } = analysis.content;
  const [first, last] = wordsOfText(analysis, text);
  const least = Math.min(255, times);
  const runs: Line[][] = [[]];
  let short: Span[] = [];
  const endOfLine = lineEnds(analysis, text);
  for (let from = first, to = first, end = starts[text]; from < last; from = to) {
    to = endOfLine(from);
    const start = end;
    while (end < starts[text + 1] && word[end] < to) end++;
    const triples = end - start - 2;
    if (triples <= 0) {
      short.push([from, to]);
      continue;
    }
    let held = 0;
    for (let p = start; p < start + triples; p++) if (uses[p] >= least) held++;
    const run = runs[runs.length - 1];
    if (held >= HELD_SHARE * triples) {
      for (const words of short.slice(run.length > 0 ? 0 : -1)) run.push(lineAt(analysis, text, words));
      run.push(lineAt(analysis, text, [from, to]));
    } else if (run.length > 0) runs.push([]);
    if (short.length > 0) short = [];
  }
  return runs.filter((run) => run.length > 0);
}

const LINE_BREAK = /[\r\n]/g;

/** Gives the word after the line that begins at a word. Ask in the order of the text. */
function lineEnds(
  { words: { start, opens }, wordStarts, texts }: Analysis,
  text: number,
): (from: number) => number {
  let [nextBreak, end] = [-1, -1];
  return (from) => {
    if (nextBreak < start[from]) {
      LINE_BREAK.lastIndex = start[from];
      nextBreak = LINE_BREAK.test(texts[text]) ? LINE_BREAK.lastIndex - 1 : texts[text].length;
    }
    if (end <= from) end = endOfSentence(opens, from, wordStarts[text + 1]);
    return start[end - 1] < nextBreak ? end : lowerBound(start, nextBreak, from, end);
  };
}

/** Whether a line break or an end of the text comes before this word. */
export function isBreakBefore({ words, wordStarts, texts }: Analysis, text: number, word: number): boolean {
  if (word === wordStarts[text + 1] || words.opens[word] === PARAGRAPH) return true;
  for (let i = words.end[word - 1]; i < words.start[word]; i++) {
    const unit = texts[text].charCodeAt(i);
    if (unit === 10 || unit === 13) return true;
  }
  return false;
}

function lineAt({ words, wordStarts, texts }: Analysis, text: number, [from, to]: Span): Line {
  const end = to < wordStarts[text + 1] ? words.start[to] : undefined;
  return {
    words: [from, to],
    text: texts[text].slice(words.start[from], end).trimEnd(),
    opensParagraph: words.opens[from] === PARAGRAPH,
  };
}

export const wordsIn = (lines: Line[]): Span => [lines[0].words[0], lines[lines.length - 1].words[1]];

export const lengthOf = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);

/** Cuts lines where a paragraph opens, and where some are missing between them. */
export function paragraphsOf(lines: Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  for (const [i, line] of lines.entries()) {
    if (line.opensParagraph || lines[i - 1]?.words[1] !== line.words[0]) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(line);
  }
  return paragraphs;
}

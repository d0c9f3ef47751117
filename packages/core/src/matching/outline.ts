import type { Span } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';
import type { Corpus } from './corpus.ts';
import { fitEnds } from './ends.ts';
import type { PassageKind } from './kinds.ts';
import { hullOfRuns, type Run, spanOf, wordsIn } from './runs.ts';

/** Where a passage lies in each text, counted in words, and how closely it was copied. */
export interface Outline {
  a: Span;
  b: Span;
  kind: PassageKind;
  /** In the order of text a. */
  runs: Run[];
}

/**
 * A passage is called edited, and not reworded, if this share of its words stands in unchanged phrases. That
 * only chooses the label. It is a definition that the manual states, and not a tuned value.
 */
const EDITED_SHARE = 0.6;
/** In words: the shortest run that counts as such a phrase. Runs of two are common in any rewording. */
const SHORTEST_PHRASE = 3;

/**
 * In words. A stray is a matched word outside the longest run. With this many at most, they are put down to
 * chance, and the run alone is a verbatim passage. Nearby values do as well.
 */
const MOST_STRAYS = 6;
/**
 * The run must also have this many words for each stray, or one short phrase would be cut out of an edited
 * sentence and called verbatim. Nearby values do as well.
 */
const WORDS_PER_STRAY = 3;
/**
 * In words. If the edge of the sentence is further away, a passage ends at its last match. If it is lower,
 * the reworded ends of sentences are lost; if higher, the author's own clauses are taken in.
 */
const MOST_WIDENING = 13;

/**
 * Cuts a verbatim passage exactly, and widens any other to the ends of its sentences. `paired` comes longest
 * first.
 */
export function outline(corpus: Corpus, textA: number, textB: number, paired: Run[]): Outline {
  const { words, wordStarts } = corpus;
  const runs = isVerbatim(paired) ? paired : fitEnds(corpus, { a: textA, b: textB }, paired);
  if (isVerbatim(runs))
    return { a: spanOf(runs[0], 'a'), b: spanOf(runs[0], 'b'), kind: 'verbatim', runs: [runs[0]] };
  const a = widen(hullOfRuns(runs, 'a'), words.opens, wordStarts[textA + 1]);
  const b = widen(hullOfRuns(runs, 'b'), words.opens, wordStarts[textB + 1]);
  const unchanged = wordsIn(runs.filter((run) => run.length >= SHORTEST_PHRASE));
  const kind = unchanged >= EDITED_SHARE * Math.min(sizeOf(a), sizeOf(b)) ? 'edited' : 'reworded';
  return { a, b, kind, runs: runs.sort((x, y) => x.a - y.a) };
}

function isVerbatim(runs: Run[]): boolean {
  const strays = wordsIn(runs) - runs[0].length;
  return strays <= MOST_STRAYS && WORDS_PER_STRAY * strays <= runs[0].length;
}

/** Moves each end of a span out to the edge of its sentence, if that is near enough. */
function widen([start, end]: Span, opens: Uint8Array, textEnd: number): Span {
  let from = start;
  let to = end;
  while (opens[from] === 0 && start - from <= MOST_WIDENING) from--;
  while (to < textEnd && opens[to] === 0 && to - end <= MOST_WIDENING) to++;
  return [start - from <= MOST_WIDENING ? from : start, to - end <= MOST_WIDENING ? to : end];
}

import type { Span } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';
import type { Corpus } from './corpus.ts';
import { fitEnds } from './ends.ts';
import { hullOfRuns, type Run, spanOf, wordsIn } from './runs.ts';

export const PASSAGE_KINDS = ['verbatim', 'edited', 'reworded'] as const;
export type PassageKind = (typeof PASSAGE_KINDS)[number];

/** Where a passage lies in each text, counted in words, and how closely it was copied. */
export interface Outline {
  a: Span;
  b: Span;
  kind: PassageKind;
  /** In the order of text a. */
  runs: Run[];
}

/** An edited passage keeps this share of its words in phrases of three or more. */
const EDITED_SHARE = 0.6;

/** Matched words beside one long run that are put down to chance. */
const MOST_STRAYS = 6;
const WORDS_PER_STRAY = 3;
const SHORTEST_KEPT_RUN = 3;
/** In words. A sentence that runs on for longer is cut at the last match. */
const MOST_WIDENING = 13;

/** Cuts a verbatim passage exactly, and widens any other to the ends of its sentences. `paired` comes longest first. */
export function outline(corpus: Corpus, textA: number, textB: number, paired: Run[]): Outline {
  const { words, wordStarts } = corpus;
  const runs = isVerbatim(paired) ? paired : fitEnds(corpus, { a: textA, b: textB }, paired);
  if (isVerbatim(runs))
    return { a: spanOf(runs[0], 'a'), b: spanOf(runs[0], 'b'), kind: 'verbatim', runs: [runs[0]] };
  const a = widen(hullOfRuns(runs, 'a'), words.opens, wordStarts[textA + 1]);
  const b = widen(hullOfRuns(runs, 'b'), words.opens, wordStarts[textB + 1]);
  const unchanged = wordsIn(runs.filter((run) => run.length >= SHORTEST_KEPT_RUN));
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

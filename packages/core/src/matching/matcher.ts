// What the pipeline asks of a matcher. Spans are of words, counted through the whole corpus.
import { batchesOf, POSITIONS_A_BATCH } from '../document/crew.ts';
import type { Side, Span } from '../document/document.ts';
import type { MaskKind } from '../document/masks.ts';
import type { Corpus } from './corpus.ts';
import type { PassageKind } from './kinds.ts';
import type { Run } from './runs.ts';

/** A submission, and the texts to align it with if they are not to be searched for. */
export interface MatchTask {
  text: number;
  partners?: number[];
  /** What the search by wording nominated, if that has been done already. */
  candidates?: number[];
  /** Aligned besides: the texts that an archive nominated. */
  archived?: number[];
}

export const taskBatchesOf = ({ content: { starts } }: Corpus, tasks: MatchTask[]): MatchTask[][] =>
  batchesOf(tasks, ({ text }) => starts[text + 1] - starts[text], POSITIONS_A_BATCH);

/** Why a pair's match by meaning is no accident. The report's schema says what each field holds. */
export interface Likeness {
  sentences: number;
  inOrder: number;
  strength: number;
  nextBest?: number;
  others: number;
}

/** Why a passage is no accident. */
export interface Evidence {
  /** What was compared, such as `wording`. */
  by: string;
  /** How far it goes beyond chance, in that matcher's own unit. */
  strength: number;
  likeness?: Likeness;
}

export interface FoundPassage extends Record<Side, Span> {
  kind: PassageKind;
  evidence: Evidence;
  /** The words that match one for one, in the order of text a. */
  runs: Run[];
  /** Stretches that answer to each other as wholes, such as a sentence and its rewrite. They need share no word. */
  covers?: Record<Side, Span>[];
  /** For a side on which it would not have been found without masked words: their masks, the chief one first. */
  excuses?: Partial<Record<Side, MaskKind[]>>;
  /** Set where it is a copy as a whole, so that wording in it counts even if it was handed out. */
  isLong?: true;
}

/** Text a is a submission. */
export interface FoundPair extends Record<Side, number> {
  passages: FoundPassage[];
}

/** Gives the pairs that have passages, in any order. It changes nothing that it is given. */
export type Matcher = (
  corpus: Corpus,
  tasks: MatchTask[],
  texts: readonly string[],
) => FoundPair[] | Promise<FoundPair[]>;

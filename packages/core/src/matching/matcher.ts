import { type Alignment, align } from './align.ts';
import { CandidateFinder } from './candidates.ts';
import type { Corpus } from './corpus.ts';
import { HitFinder } from './hits.ts';

/** A submission, and the texts to align it with if they are not to be searched for. */
export interface MatchTask {
  text: number;
  partners?: number[];
  /** Aligned besides: the texts that an archive nominated. */
  archived?: number[];
}

export interface Match {
  a: number;
  b: number;
  alignments: Alignment[];
}

/** One for each thread. A task's result depends on the corpus alone, never on the tasks before it. */
export function createMatcher(corpus: Corpus): (tasks: MatchTask[]) => Match[] {
  const candidates = new CandidateFinder(corpus);
  const hits = new HitFinder(corpus);
  const match = (a: number, b: number): Match => ({
    a,
    b,
    alignments: align(corpus, a, b, hits.hitsBetween(a, b)),
  });
  return (tasks) =>
    tasks
      .flatMap(({ text, partners, archived = [] }) =>
        [...(partners ?? candidates.candidatesOf(text)), ...archived].map((b) => match(text, b)),
      )
      .filter(({ alignments }) => alignments.length > 0);
}

import type { Routine } from '../document/crew.ts';
import { align } from './align.ts';
import { CandidateFinder } from './candidates.ts';
import type { Corpus } from './corpus.ts';
import { HitFinder } from './hits.ts';
import type { FoundPair, Matcher, MatchTask } from './matcher.ts';
import { areComparable } from './questions.ts';
import { RewriteFinder } from './rewrites/rewrite-finder.ts';

/** For a thread that takes tasks in batches. A task's result depends on the corpus alone, never on earlier tasks. */
export function wordingMatcherFor(corpus: Corpus): (tasks: MatchTask[]) => FoundPair[] {
  const finder = new CandidateFinder(corpus);
  const hits = new HitFinder(corpus);
  const rewrites = new RewriteFinder(corpus);
  const match = (a: number, b: number): FoundPair => ({
    a,
    b,
    passages: rewrites.extend(a, b, align(corpus, a, b, hits.hitsBetween(a, b))),
  });
  return (tasks) =>
    tasks
      .flatMap(({ text, partners, candidates, archived = [] }) =>
        [...(partners ?? candidates ?? finder.candidatesOf(text)), ...archived]
          .filter((b) => partners || areComparable(corpus, text, b))
          .map((b) => match(text, b)),
      )
      .filter(({ passages }) => passages.length > 0);
}

export const WORDING: Routine<Corpus, MatchTask[], FoundPair[]> = {
  name: 'wording',
  start: wordingMatcherFor,
};

/** Finds passages by the phrases that they share, and rewrites by single words in order. */
export const matchWording: Matcher = (corpus, tasks) => wordingMatcherFor(corpus)(tasks);

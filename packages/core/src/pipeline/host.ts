import { type Analysis, analyzeInSteps } from '../analysis/analyze.ts';
import type { Corpus } from '../matching/corpus.ts';
import type { Match, MatchTask } from '../matching/matcher.ts';
import type { FrequencyMatrix } from '../measures/ngrams.ts';
import type { ReportMap } from '../report/schema.ts';

export interface Progress {
  stage:
    | 'reading'
    | 'storing'
    | 'searching'
    | 'analysing'
    | 'indexing'
    | 'matching'
    | 'measuring'
    | 'mapping';
  done: number;
  total: number;
}

/** What a platform may lend the pipeline. With none of it, a check runs on the calling thread and has no map. */
export interface Host {
  /** Awaited between steps. It cancels the check by throwing. */
  pause?(progress: Progress): Promise<void>;
  /** Gives what `createMatcher(corpus)(tasks)` would, in any order. */
  match?(corpus: Corpus, tasks: MatchTask[]): Promise<Match[]>;
  map?(matrix: FrequencyMatrix): Promise<ReportMap>;
}

export async function analyzeOn(host: Host, texts: readonly string[]): Promise<Analysis> {
  const steps = analyzeInSteps(texts);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await host.pause?.({ stage: 'analysing', done: step.value, total: texts.length });
  }
}

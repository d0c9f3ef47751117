import type { AnalysedText } from '../analysis/analysed-text.ts';
import type { Crew } from '../document/crew.ts';
import type { Matcher } from '../matching/matcher.ts';
import type { ModelChoice } from '../meaning/sentence-model.ts';
import type { FrequencyMatrix } from '../measures/ngrams.ts';
import type { Report, ReportMap } from '../report/schema.ts';

export interface Progress {
  stage:
    | 'reading'
    | 'storing'
    | 'searching'
    | 'analysing'
    | 'indexing'
    | 'embedding'
    | 'matching'
    | 'weighing'
    | 'measuring'
    | 'mapping';
  done: number;
  total: number;
}

/** What a platform may lend the pipeline. With none of it, a check runs on the calling thread and has no map. */
export interface Host {
  /** Awaited between steps. It cancels the check by throwing. */
  pause?(progress: Progress): Promise<void>;
  /** Default: the calling thread alone. No result depends on it. */
  crew?: Crew;
  /** Default: `matchWording` alone. */
  matchers?: readonly Matcher[];
  /** By text. A check takes what is here, and adds what it analyses. No result depends on it. */
  analyses?: Map<string, AnalysedText>;
  /** Default: no model. */
  meaning?: ModelChoice;
  map?(matrix: FrequencyMatrix): Promise<ReportMap>;
  /** The product's version and the time, for the report to name. */
  stamp?(): Omit<Report['made'], 'analyzer'>;
}

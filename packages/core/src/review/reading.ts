import { analyzeInSteps } from '../analysis/analysed-text.ts';
import { type Analysis, gather } from '../analysis/analyze.ts';
import { Methods } from '../measures/methods.ts';
import { measurePair } from '../pipeline/measure.ts';
import type { Pair, Report } from '../report/schema.ts';
import { MANY_MATCHES } from '../scoring/in-words.ts';
import { rescore, type Scored } from '../scoring/rescore.ts';
import type { Switches } from '../scoring/score.ts';
import { lineUp } from './line-up.ts';
import { NameMask } from './names/name-mask.ts';
import { References } from './references.ts';

type Measures = Pair['measures'];

const NOT_COMPARABLE: Measures = { cosine: null, dice: null, jaccard: null, overlap: null };

const areSame = (x: Switches, y: Switches): boolean =>
  (Object.keys({ ...x, ...y }) as (keyof Switches)[]).every((key) => x[key] === y[key]);

/** A report's texts as words, and the measures that the report left out. Each is worked out once, when needed. */
export class Reading {
  readonly report: Report;
  readonly references: References;
  readonly #analysing: Generator<void>;
  readonly #measured = new Map<string, Measures>();
  #analysis?: Analysis;
  #methods?: Methods;
  #names?: NameMask;
  #lastScored?: { switches: Switches; scored: Scored };

  constructor(report: Report) {
    this.report = report;
    this.references = new References(report);
    this.#analysing = this.#analyse();
  }

  /** The work on the whole collection, in short steps for idle moments. Nothing depends on their being taken. */
  *prepare(): Generator<void> {
    // Not `yield*`: a caller that stops early would close these for good.
    while (!this.#analysing.next().done) yield;
    // A passage as long as a book would hold up its first view.
    for (const pair of this.report.pairs)
      for (const passage of pair.passages)
        if (passage.matches.length >= MANY_MATCHES) yield void lineUp(this.analysis, pair, passage);
    while (!this.methods.vectorModel.preparation.next().done) yield;
  }

  get analysis(): Analysis {
    for (const _ of this.#analysing);
    return this.#analysis as Analysis;
  }

  get names(): NameMask {
    this.#names ??= new NameMask(this.report);
    return this.#names;
  }

  /** The last result is kept, since hiding names, printing and a change of language leave the scores alone. */
  scoredUnder(switches: Switches): Scored {
    if (!this.#lastScored || !areSame(this.#lastScored.switches, switches))
      this.#lastScored = { switches, scored: rescore(this.report, this.analysis, switches) };
    return this.#lastScored.scored;
  }

  /** Under the settings of the check. */
  get methods(): Methods {
    const { ngramSize, methods } = this.report.settings;
    this.#methods ??= new Methods(this.analysis, { ...methods, ngramSize });
    return this.#methods;
  }

  /** The measures of any two documents: the report's if it has them. Those in depth take longer. */
  measuresOf({ a, b, measures }: Pick<Pair, 'a' | 'b'> & Partial<Pair>, inDepth = true): Measures {
    if (measures && (!inDepth || measures.byWord !== undefined)) return measures;
    // A measure of excerpts would pass for one of the whole text.
    if ([a, b].some((id) => this.report.documents[id].archived)) return measures ?? NOT_COMPARABLE;
    const key = `${a} ${b} ${inDepth}`;
    if (!this.#measured.has(key)) this.#measured.set(key, measurePair(this.methods, a, b, inDepth).measures);
    return { ...this.#measured.get(key), ...measures } as Measures;
  }

  *#analyse(): Generator<void> {
    const steps = analyzeInSteps(this.report.documents.map(({ text }) => text));
    let step = steps.next();
    for (; !step.done; step = steps.next()) yield;
    this.#analysis = gather(step.value);
  }
}

import type { Verdict } from '../report/schema.ts';

/** A document, or with `b` a pair. */
export type Subject = Pick<Verdict, 'a' | 'b'>;
export type Decision = Verdict['decision'];
export type VerdictChange = Partial<Pick<Verdict, 'decision' | 'note'>>;

const keyOf = ({ a, b }: Subject): string =>
  b === undefined ? `${a}` : `${Math.min(a, b)} ${Math.max(a, b)}`;

/** The latest verdict on each subject. It never changes: `with` gives a new one. */
export class Verdicts {
  readonly #bySubject = new Map<string, Verdict>();
  #byDocument?: Verdict[][];

  constructor(verdicts: Iterable<Verdict> = []) {
    for (const verdict of verdicts) {
      if (verdict.at >= this.on(verdict).at) this.#bySubject.set(keyOf(verdict), verdict);
    }
  }

  get all(): Verdict[] {
    return [...this.#bySubject.values()];
  }

  on(subject: Subject): Verdict {
    const { a, b } = subject;
    return this.#bySubject.get(keyOf(subject)) ?? { a, b, decision: 'undecided', note: '', at: '' };
  }

  /** Those on a document and on its pairs. */
  about(id: number): Verdict[] {
    if (!this.#byDocument) {
      this.#byDocument = [];
      for (const verdict of this.all)
        for (const each of new Set([verdict.a, verdict.b ?? verdict.a]))
          this.#byDocument[each] = [...(this.#byDocument[each] ?? []), verdict];
    }
    return this.#byDocument[id] ?? [];
  }

  has(subject: Subject): boolean {
    return this.#bySubject.has(keyOf(subject));
  }

  without(subject: Subject): Verdicts {
    return new Verdicts(this.all.filter((verdict) => keyOf(verdict) !== keyOf(subject)));
  }

  /** The verdict after a change made at `now`. It is later than the one it replaces, even if the clock is not. */
  revised(subject: Subject, change: VerdictChange, now: number, by?: string): Verdict {
    const before = this.on(subject);
    const at = new Date(Math.max(now, (Date.parse(before.at) || 0) + 1)).toISOString();
    return { ...before, ...change, at, by };
  }

  with(...verdicts: Verdict[]): Verdicts {
    return new Verdicts([...this.all, ...verdicts]);
  }
}

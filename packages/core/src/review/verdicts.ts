import type { Report, SetAside, Verdict } from '../report/schema.ts';

/** A document, or with `b` a pair. */
export type Subject = Pick<Verdict, 'a' | 'b'>;
export type Decision = Verdict['decision'];
export type VerdictChange = Partial<Pick<Verdict, 'decision' | 'note' | 'fromCase'>>;

/** What can be set aside: a source, a pair, or with `spans` a passage. */
export type AsideSubject = Pick<SetAside, 'a' | 'b' | 'spans'>;
export type AsideReason = NonNullable<SetAside['reason']>;

/** A reviewer's word on something. Both kinds are kept, shared and carried over alike. */
export type Ruling = Verdict | SetAside;

export const isSetAside = <T extends object>(ruling: T): ruling is Extract<T, { reason: unknown }> =>
  'reason' in ruling;

/** One that was taken back stays on record, so that it overrules an earlier copy. */
export const saysSomething = (
  ruling: Pick<Verdict, 'decision' | 'note'> | Pick<SetAside, 'reason'>,
): boolean =>
  isSetAside(ruling) ? ruling.reason !== null : ruling.decision !== 'undecided' || ruling.note !== '';

export const idsIn = ({ a, b }: Subject): number[] => (b === undefined ? [a] : [a, b]);

/** The same whichever document of a pair comes first. The documents may be named in any way. */
export const subjectKey = (documents: readonly (number | string)[], spans?: SetAside['spans']): string =>
  documents
    .map((document, i) => (spans ? `${document}@${spans[i].join('-')}` : `${document}`))
    .sort()
    .join(' ');

const keyOf = (ruling: Ruling): string =>
  isSetAside(ruling) ? `aside ${subjectKey(idsIn(ruling), ruling.spans)}` : subjectKey(idsIn(ruling));

/** Later than the ruling that it replaces, even if the clock is not. */
const timeAfter = ({ at }: Ruling, now: number): string =>
  new Date(Math.max(now, (Date.parse(at) || 0) + 1)).toISOString();

export const lastTimeOf = (rulings: readonly Ruling[]): string | undefined =>
  rulings
    .map(({ at }) => at)
    .sort()
    .at(-1);

export const rulingsIn = ({ verdicts = [], setAside = [] }: Report): Ruling[] => [...verdicts, ...setAside];

/** The latest verdict on each subject, and what is set aside. It never changes: `with` gives a new one. */
export class Verdicts {
  #bySubject = new Map<string, Ruling>();
  #byDocument?: Verdict[][];

  constructor(rulings: Iterable<Ruling> = []) {
    this.#take(rulings);
  }

  static of(report: Report): Verdicts {
    return new Verdicts(rulingsIn(report));
  }

  get rulings(): Ruling[] {
    return [...this.#bySubject.values()];
  }

  get all(): Verdict[] {
    return this.rulings.filter((ruling): ruling is Verdict => !isSetAside(ruling));
  }

  get setAside(): SetAside[] {
    return this.rulings.filter(isSetAside);
  }

  /** The report with these in place of its own. */
  inReport(report: Report): Report {
    const { verdicts: _, setAside: __, ...rest } = report;
    const { all, setAside } = this;
    return { ...rest, verdicts: all, ...(setAside.length > 0 && { setAside }) };
  }

  on({ a, b }: Subject): Verdict {
    return this.current({ a, b, decision: 'undecided', note: '', at: '' });
  }

  /** The one that stands on the same subject, or else a blank one. */
  current<T extends Ruling>(ruling: T): T {
    const blank = isSetAside(ruling) ? { reason: null } : { decision: 'undecided' };
    return (this.#bySubject.get(keyOf(ruling)) as T) ?? { ...ruling, ...blank, note: '', at: '' };
  }

  /** Those on a document and on its pairs. */
  about(id: number): Verdict[] {
    if (!this.#byDocument) {
      this.#byDocument = [];
      for (const verdict of this.all)
        for (const each of new Set(idsIn(verdict)))
          if (!this.#byDocument[each]?.push(verdict)) this.#byDocument[each] = [verdict];
    }
    return this.#byDocument[id] ?? [];
  }

  has(ruling: Ruling): boolean {
    return this.#bySubject.has(keyOf(ruling));
  }

  /** The verdict after a change made at `now`. What it changes is the subject's own, unless it says that it is a case's. */
  revised(subject: Subject, change: VerdictChange, now: number, by?: string): Verdict {
    const { fromCase, ...before } = this.on(subject);
    const kept = fromCase && change.decision === undefined && { fromCase: 'decision' as const };
    return { ...before, ...kept, ...change, at: timeAfter(before, now), by };
  }

  /** The same said at `now`, in place of whatever stands on its subject. */
  renewed<T extends Ruling>(ruling: T, now: number, by?: string): T {
    return { ...ruling, at: timeAfter(this.current(ruling), now), by };
  }

  /** Sets these aside at `now`, or with a reason of null counts them again. */
  settingAside(
    subjects: AsideSubject[],
    why: Pick<SetAside, 'reason' | 'note'>,
    now: number,
    by?: string,
  ): SetAside[] {
    return subjects.map(({ a, b, spans }) => this.renewed({ a, b, spans, ...why, at: '' }, now, by));
  }

  with(...rulings: Ruling[]): Verdicts {
    const copy = this.without();
    copy.#take(rulings);
    return copy;
  }

  /** The same, with each note put through `change`. */
  withNotes(change: (note: string) => string): Verdicts {
    return new Verdicts(this.rulings.map((ruling) => ({ ...ruling, note: change(ruling.note) })));
  }

  /** Without any on the subjects of these. */
  without(...rulings: Ruling[]): Verdicts {
    const copy = new Verdicts();
    copy.#bySubject = new Map(this.#bySubject);
    for (const ruling of rulings) copy.#bySubject.delete(keyOf(ruling));
    return copy;
  }

  #take(rulings: Iterable<Ruling>): void {
    for (const ruling of rulings) {
      const key = keyOf(ruling);
      if (ruling.at >= (this.#bySubject.get(key)?.at ?? '')) this.#bySubject.set(key, ruling);
    }
  }
}

import type { Report, Verdict } from '../report/schema.ts';
import { hashOf, labelsOf } from './labels.ts';

/** A verdict that names its documents by fingerprint. */
export type PortableVerdict = Omit<Verdict, 'a' | 'b'> & { documents: string[] };

/** Tells a report's documents again in another report, where their ids differ. It gives away no name or text. */
export class Fingerprints {
  readonly #report: Report;
  /** Without the folder that they share, which depends on where the check was run from. */
  readonly #names: string[] = [];
  readonly #known: string[] = [];

  constructor(report: Report) {
    this.#report = report;
    for (const role of new Set(report.documents.map(({ role }) => role))) {
      const documents = report.documents.filter((document) => document.role === role);
      for (const [i, label] of labelsOf(documents).entries())
        this.#names[documents[i].id] = `${role} ${label}`;
    }
  }

  /** By document. */
  get all(): string[] {
    return this.#report.documents.map(({ id }) => this.#of(id));
  }

  portable({ a, b, ...verdict }: Verdict): PortableVerdict {
    return { ...verdict, documents: (b === undefined ? [a] : [a, b]).map((id) => this.#of(id)) };
  }

  /** Those of the verdicts whose documents are in this report, unchanged. */
  adopt(verdicts: readonly PortableVerdict[]): Verdict[] {
    if (verdicts.length === 0) return [];
    const ids = new Map(this.all.map((fingerprint, id) => [fingerprint, id]));
    return verdicts.flatMap(({ documents, ...verdict }) => {
      const [a, b] = documents.map((fingerprint) => ids.get(fingerprint));
      return a !== undefined && documents.every((each) => ids.has(each)) ? { a, b, ...verdict } : [];
    });
  }

  #of(id: number): string {
    const { name, text, archived, countableWords } = this.#report.documents[id];
    // An archived document's excerpts, and its neighbours in the report, change with what matched.
    this.#known[id] ??= archived
      ? `${hashOf(name)}-archived-${archived.id}-${countableWords}`
      : `${hashOf(this.#names[id])}-${hashOf(text)}-${text.length}`;
    return this.#known[id];
  }
}

import { placeOf } from '../document/identity.ts';
import type { Report, ReportDocument, Verdict } from '../report/schema.ts';

/** A verdict that names its documents by reference, and so means the same in any report. */
export type PortableVerdict = Omit<Verdict, 'a' | 'b'> & { documents: string[] };

/** An identity without the place that tells it from its twins. */
export const stemOf = (identity: string): string => identity.replace(/[.~].*/, '');

/**
 * Names a report's documents in links and stored verdicts, and finds them again in another report. A reference is
 * an identity, followed by `~PLACE` in case a twin arrives later. It gives away no name or text.
 */
export class References {
  readonly #documents: readonly ReportDocument[];
  readonly #byStem = new Map<string, ReportDocument[]>();

  constructor({ documents }: Report) {
    this.#documents = documents;
    for (const document of documents) {
      const stem = stemOf(document.identity);
      if (!this.#byStem.get(stem)?.push(document)) this.#byStem.set(stem, [document]);
    }
  }

  of(id: number): string {
    const document = this.#documents[id];
    const { identity } = document;
    return identity === stemOf(identity) ? `${identity}~${placeOf(document)}` : identity;
  }

  /** The id of the document, unless it is missing, has changed, or cannot be told from a twin. */
  find(reference = ''): number | undefined {
    const stem = stemOf(reference);
    const twins = this.#byStem.get(stem) ?? [];
    const withIdentity = (wanted: string) => twins.find(({ identity }) => identity === wanted);
    const inPlace = twins.filter((twin) => placeOf(twin) === reference.slice(stem.length + 1));
    // One that had twins is never taken for the last of them, which may be another student's.
    const moved = reference[stem.length] === '.' ? undefined : withIdentity(stem);
    return (withIdentity(reference) ?? (inPlace.length === 1 ? inPlace[0] : moved))?.id;
  }

  portable({ a, b, ...verdict }: Verdict): PortableVerdict {
    return { ...verdict, documents: (b === undefined ? [a] : [a, b]).map((id) => this.of(id)) };
  }

  /** Those of the verdicts whose documents are in this report. */
  adopt(verdicts: readonly PortableVerdict[]): Verdict[] {
    return verdicts.flatMap(
      ({ documents, ...verdict }) =>
        placed(
          verdict,
          documents.map((reference) => this.find(reference)),
        ) ?? [],
    );
  }
}

/** The verdict on these ids, if each was found and a pair is still two documents. */
export function placed(verdict: Omit<Verdict, 'a' | 'b'>, ids: (number | undefined)[]): Verdict | undefined {
  const [a, b] = ids;
  return a === undefined || ids.includes(undefined) || a === b ? undefined : { ...verdict, a, b };
}

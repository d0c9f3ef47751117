import { placeOf } from '../document/identity.ts';
import type { Report, ReportDocument, SetAside, Verdict } from '../report/schema.ts';
import { idsIn, type Ruling } from './verdicts.ts';

type Unplaced = Omit<Verdict, 'a' | 'b'> | Omit<SetAside, 'a' | 'b'>;

/** A ruling that names its documents by reference, and so means the same in any report. */
export type PortableRuling = Unplaced & { documents: string[] };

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

  portable({ a, b, ...ruling }: Ruling): PortableRuling {
    return { ...ruling, documents: idsIn({ a, b }).map((id) => this.of(id)) };
  }

  /** Those of the rulings whose documents are in this report. */
  adopt(rulings: readonly PortableRuling[]): Ruling[] {
    return rulings.flatMap(
      ({ documents, ...ruling }) =>
        placed(
          ruling,
          documents.map((reference) => this.find(reference)),
        ) ?? [],
    );
  }
}

/** The ruling on these ids, if each was found and a pair is still two documents. */
export function placed(ruling: Unplaced, ids: (number | undefined)[]): Ruling | undefined {
  const [a, b] = ids;
  return a === undefined || ids.includes(undefined) || a === b ? undefined : { ...ruling, a, b };
}

import { SIDES, type Side, type Span } from '../document/document.ts';
import { unionOf } from '../document/spans.ts';
import type { Pair, Report, ReportDocument, SetAside } from '../report/schema.ts';

type Ends = Pick<Pair, 'a' | 'b'>;

/** Text of one document that an entry takes out of its score. */
export interface AsidePlace {
  entry: SetAside;
  span: Span;
  /** The document whose match with it was set aside. */
  other?: number;
}

export const isHandedIn = ({ role }: Pick<ReportDocument, 'role'>): boolean =>
  role === 'submission' || role === 'replaced';

const keyOf = (x: number, y = x): string => `${Math.min(x, y)} ${Math.max(x, y)}`;

/**
 * What a reviewer has set aside, and how far that reaches.
 *
 * A pair of classmates goes alone. A passage, or what a source matches, takes its words out of a student's matches with
 * classmates too, as they are the same words. A match with another source stays until it is set aside itself.
 */
export class Asides {
  /** Without those that were taken back. */
  readonly entries: SetAside[];
  readonly #documents: Report['documents'];
  readonly #wholes = new Map<string, SetAside>();
  readonly #places = new Map<number, AsidePlace[]>();

  constructor({ documents, pairs }: Report, entries: readonly SetAside[] = []) {
    this.entries = entries.filter(({ reason }) => reason);
    this.#documents = documents;
    for (const entry of this.entries) {
      const { a, b, spans } = entry;
      if (!spans) this.#wholes.set(keyOf(a, b), entry);
      else this.#add(a, { entry, span: spans[0], other: b });
      if (spans && b !== undefined) this.#add(b, { entry, span: spans[1], other: a });
    }
    if (this.#wholes.size === 0) return;
    for (const pair of pairs) {
      const entry = !isHandedIn(documents[pair.b]) && this.ofPair(pair);
      if (entry) for (const { a } of pair.passages) this.#add(pair.a, { entry, span: a, other: pair.b });
    }
  }

  /** The entry that takes a whole pair out: its own, or that of one of its documents. */
  ofPair({ a, b }: Ends): SetAside | undefined {
    if (this.#wholes.size === 0) return undefined;
    return this.#wholes.get(keyOf(a, b)) ?? this.#wholes.get(keyOf(b)) ?? this.#wholes.get(keyOf(a));
  }

  /** Those that hold against the other document, or with none against text that many have. */
  placesIn(id: number, other?: number): AsidePlace[] {
    const places = this.#places.get(id) ?? [];
    const areClassmates = [id, other ?? id].every((each) => isHandedIn(this.#documents[each]));
    return areClassmates ? places : places.filter((place) => place.other === other);
  }

  spansIn(id: number, other?: number): Span[] {
    return unionOf(this.placesIn(id, other).map(({ span }) => span));
  }

  /** The entries that take some of a passage out. */
  over(pair: Ends, passage: Record<Side, Span>): SetAside[] {
    const whole = this.ofPair(pair);
    if (whole) return [whole];
    const places = SIDES.flatMap((side) =>
      this.placesIn(pair[side], side === 'a' ? pair.b : pair.a).filter(
        ({ span }) => span[0] < passage[side][1] && passage[side][0] < span[1],
      ),
    );
    return [...new Set(places.map(({ entry }) => entry))];
  }

  #add(id: number, place: AsidePlace): void {
    if (!this.#places.get(id)?.push(place)) this.#places.set(id, [place]);
  }
}

import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { addsHeat, type Meet, RARE, type SeedUses } from './nomination.ts';
import { REACH, type SeedIndex } from './seeds.ts';

/** A seed's three numbers in `#places` stand together, so that one read from memory brings them all. */
const FIELDS = 3;
/** Where in the index its uses in this part begin and end. */
const FROM = 0;
const TO = 1;
/** The first use to meet. For a common seed it moves along, since texts come nearly in order. */
const CURSOR = 2;

/** The uses of seeds within one part of a corpus: its sources, or its submissions. */
export class CorpusUses {
  readonly #index: SeedIndex;
  readonly #places: Uint32Array;
  /** By seed: how many uses it has besides the one being read, up to 255. Every slot reads it, so it is kept small. */
  readonly #others: Uint8ClampedArray;
  /** For the text at hand: its slots that add heat, and the position that each would meet first. */
  #slots = new Uint32Array(0);
  #firstMet = new Uint32Array(0);

  /** With `repeats`, the part is the submissions. They are the texts being read, so one use of each seed is its own. */
  constructor(index: SeedIndex, [first, end]: Span, repeats?: Uint32Array) {
    const { starts, positions, textAt } = index;
    const places = new Uint32Array(FIELDS * starts.length);
    const others = new Uint8ClampedArray(starts.length);
    for (let seed = 1; seed + 1 < starts.length; seed++) {
      const next = starts[seed + 1];
      const from = first > 0 ? lowerBound(positions, first, starts[seed], next) : starts[seed];
      const to = end < textAt.length ? lowerBound(positions, end, from, next) : next;
      places[FIELDS * seed + FROM] = places[FIELDS * seed + CURSOR] = from;
      places[FIELDS * seed + TO] = to;
      others[seed] = to - from - (repeats ? 1 + repeats[seed] : 0);
    }
    [this.#index, this.#places, this.#others] = [index, places, others];
  }

  /** The uses that lie before a position. */
  before(limit: number): SeedUses {
    return {
      positions: this.#index.positions,
      rare: RARE,
      forEachSeed: (first, end, meet) => this.#meetAll(this.#select(first, end), limit, meet),
    };
  }

  /**
   * Lists the slots that add heat, and gives their number. The reads are scattered. In loops without a branch they
   * wait for memory together, which halves the time of the whole search.
   */
  #select(first: number, end: number): number {
    const { seedAt, positions } = this.#index;
    const [others, places] = [this.#others, this.#places];
    if (this.#slots.length < REACH * (end - first)) {
      this.#slots = new Uint32Array(2 * REACH * (end - first));
      this.#firstMet = new Uint32Array(this.#slots.length);
    }
    const [slots, firstMet] = [this.#slots, this.#firstMet];
    let count = 0;
    for (let slot = REACH * first; slot < REACH * end; slot++) {
      slots[count] = slot;
      count += addsHeat(slot, others[seedAt[slot]]);
    }
    for (let i = 0; i < count; i++) firstMet[i] = places[FIELDS * seedAt[slots[i]] + CURSOR];
    for (let i = 0; i < count; i++) firstMet[i] = positions[firstMet[i]];
    return count;
  }

  /** A common seed meets only its nearest use: cost stays linear, and a ring of any size is still chained together. */
  #meetAll(count: number, limit: number, meet: Meet): void {
    const { seedAt, positions } = this.#index;
    const places = this.#places;
    for (let i = 0; i < count; i++) {
      const seed = seedAt[this.#slots[i]];
      const others = this.#others[seed];
      const to = places[FIELDS * seed + TO];
      let use = places[FIELDS * seed + CURSOR];
      if (others > RARE) {
        while (use + 1 < to && positions[use + 1] < limit) use++;
        while (use > places[FIELDS * seed + FROM] && positions[use] >= limit) use--;
        places[FIELDS * seed + CURSOR] = use;
      } else if (this.#firstMet[i] >= limit) continue;
      let end = use;
      while (end < to && positions[end] < limit) end++;
      meet(this.#slots[i], others, use, end);
    }
  }
}

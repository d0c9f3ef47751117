import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { addsHeat, type Meet, RARE, type SeedUses } from './nomination.ts';
import { REACH, type SeedIndex } from './seeds.ts';

/** The uses of seeds within one part of a corpus: its sources, or its submissions. */
export class CorpusUses {
  readonly #index: SeedIndex;
  /** By seed: where in the index its uses in this part lie. */
  readonly #from: Uint32Array;
  readonly #to: Uint32Array;
  /** By seed: the first use to meet. For a common seed it moves along, since texts come nearly in order. */
  readonly #cursors: Uint32Array;
  /** By seed: how many uses it has besides the one being read. */
  readonly #others: Int32Array;
  /** For the text at hand: its slots that add heat, and the position that each would meet first. */
  #slots = new Uint32Array(0);
  #firstMet = new Uint32Array(0);

  /** With `repeats`, the part is the submissions. They are the texts being read, so one use of each seed is its own. */
  constructor(index: SeedIndex, [first, end]: Span, repeats?: Uint32Array) {
    const { starts, positions } = index;
    const [from, to] = [new Uint32Array(starts.length), new Uint32Array(starts.length)];
    const others = new Int32Array(starts.length);
    for (let seed = 1; seed + 1 < starts.length; seed++) {
      from[seed] = lowerBound(positions, first, starts[seed], starts[seed + 1]);
      to[seed] = lowerBound(positions, end, from[seed], starts[seed + 1]);
      others[seed] = to[seed] - from[seed] - (repeats ? 1 + repeats[seed] : 0);
    }
    [this.#index, this.#from, this.#to, this.#cursors] = [index, from, to, from.slice()];
    this.#others = others;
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
    const [others, cursors] = [this.#others, this.#cursors];
    if (this.#slots.length < REACH * (end - first)) {
      this.#slots = new Uint32Array(2 * REACH * (end - first));
      this.#firstMet = new Uint32Array(this.#slots.length);
    }
    const [slots, firstMet] = [this.#slots, this.#firstMet];
    let count = 0;
    for (let slot = REACH * first; slot < REACH * end; slot++) {
      slots[count] = slot;
      firstMet[count] = cursors[seedAt[slot]];
      count += addsHeat(slot, others[seedAt[slot]]);
    }
    for (let i = 0; i < count; i++) firstMet[i] = positions[firstMet[i]];
    return count;
  }

  /** A common seed meets only its nearest use: cost stays linear, and a ring of any size is still chained together. */
  #meetAll(count: number, limit: number, meet: Meet): void {
    const { seedAt, positions } = this.#index;
    const [from, to, cursors] = [this.#from, this.#to, this.#cursors];
    for (let i = 0; i < count; i++) {
      const seed = seedAt[this.#slots[i]];
      const others = this.#others[seed];
      let use = cursors[seed];
      if (others > RARE) {
        while (use + 1 < to[seed] && positions[use + 1] < limit) use++;
        while (use > from[seed] && positions[use] >= limit) use--;
        cursors[seed] = use;
      } else if (this.#firstMet[i] >= limit) continue;
      let end = use;
      while (end < to[seed] && positions[end] < limit) end++;
      meet(this.#slots[i], others, use, end);
    }
  }
}

import { grown } from '../document/arrays.ts';

/**
 * The places in other texts that one text's seeds lead to, in the order of reading. Most are lone chances, and those
 * are dropped here for much less than it costs to follow their heat.
 */
export class Meetings {
  count = 0;
  /** By meeting: the slot being read, its seed's other uses, and the position that is met. */
  slots: Uint32Array = new Uint32Array(1024);
  otherUses: Uint32Array = new Uint32Array(1024);
  others: Uint32Array = new Uint32Array(1024);
  readonly #blockBits: number;
  /** By block of the other texts: all the heat that the meetings bring it. Zero between texts. */
  readonly #totals: Float32Array;

  constructor(otherPositions: number, blockBits: number) {
    this.#blockBits = blockBits;
    // A spare block at each end, so that every block has two neighbours.
    this.#totals = new Float32Array((otherPositions >>> blockBits) + 3);
  }

  /** A slot meets `positions[from]` up to `positions[to]`. */
  add(slot: number, otherUses: number, heat: number, positions: Uint32Array, from: number, to: number): void {
    while (this.count + to - from > this.slots.length) this.#grow();
    for (let use = from; use < to; use++) {
      this.slots[this.count] = slot;
      this.otherUses[this.count] = otherUses;
      this.others[this.count++] = positions[use];
      this.#totals[(positions[use] >>> this.#blockBits) + 1] += heat;
    }
  }

  /**
   * Ends a text. Gives the meetings in blocks that could get this hot together with a neighbour, even if nothing
   * cooled. They can be read until the next is added.
   */
  thatMayReach(heat: number): number[] {
    const { others, count } = this;
    const [totals, bits] = [this.#totals, this.#blockBits];
    const kept: number[] = [];
    for (let i = 0; i < count; i++) {
      const block = (others[i] >>> bits) + 1;
      if (totals[block] + totals[block - 1] >= heat || totals[block] + totals[block + 1] >= heat)
        kept.push(i);
    }
    for (let i = 0; i < count; i++) totals[(others[i] >>> bits) + 1] = 0;
    this.count = 0;
    return kept;
  }

  #grow(): void {
    for (const field of ['slots', 'otherUses', 'others'] as const)
      this[field] = grown(this[field], 2 * this[field].length);
  }
}

/** Its top bits are the best mixed. */
export const hashPair = (first: number, second: number): number =>
  Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);

/** Numbers distinct pairs of 32-bit integers from 0, in order of first sight. */
export class PairNumbering {
  size = 0;
  /** Pair n is at 2n and 2n + 1. */
  #pairs: Int32Array;
  /** Open addressing, at most half full: a pair's id + 1, or 0. */
  #slots: Uint32Array;

  constructor(expected = 0) {
    const capacity = 2 ** Math.ceil(Math.log2(expected + 64));
    this.#pairs = new Int32Array(2 * capacity);
    this.#slots = new Uint32Array(2 * capacity);
  }

  idOf(first: number, second: number): number {
    const slot = this.#slotOf(first, second);
    if (this.#slots[slot] !== 0) return this.#slots[slot] - 1;
    this.#pairs[2 * this.size] = first;
    this.#pairs[2 * this.size + 1] = second;
    this.#slots[slot] = ++this.size;
    if (2 * this.size === this.#pairs.length) this.#grow();
    return this.size - 1;
  }

  pairOf(id: number): [number, number] {
    return [this.#pairs[2 * id], this.#pairs[2 * id + 1]];
  }

  #slotOf(first: number, second: number): number {
    const slots = this.#slots;
    const pairs = this.#pairs;
    const mask = slots.length - 1;
    const mixed = hashPair(first, second);
    for (let slot = (mixed ^ (mixed >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const end = 2 * slots[slot];
      if (end === 0 || (pairs[end - 2] === first && pairs[end - 1] === second)) return slot;
    }
  }

  #grow(): void {
    const pairs = new Int32Array(2 * this.#pairs.length);
    pairs.set(this.#pairs);
    this.#pairs = pairs;
    this.#slots = new Uint32Array(pairs.length);
    for (let id = 0; id < this.size; id++)
      this.#slots[this.#slotOf(pairs[2 * id], pairs[2 * id + 1])] = id + 1;
  }
}

/** At most one slot in this many is taken, so that an empty one rules out most other seeds. */
const SPARSENESS = 8;
/** In slots. A larger table fits no cache anyway, so from here on it may be half full. */
const LARGE = 1 << 18;
/** Fibonacci hashing. */
const MIXER = 0x9e3779b1 | 0;

/** Numbers one text's seeds from 1. Unlike an array with a place for every seed, it fits the processor's cache. */
export class LocalIds {
  count = 0;
  /** Open addressing: an id, or 0. */
  #slots = new Int32Array(0);
  #shift = 0;
  /** By id. */
  #seeds = new Int32Array(0);

  /** Forgets all, and makes room for this many. */
  clear(most: number): void {
    this.count = 0;
    this.#shift = Math.clz32(Math.min(SPARSENESS * most, Math.max(LARGE, 2 * most)) + 1);
    const size = 2 ** (32 - this.#shift);
    if (this.#slots.length < size) this.#slots = new Int32Array(size);
    else this.#slots.fill(0, 0, size);
    if (this.#seeds.length <= most) this.#seeds = new Int32Array(2 * most + 1);
  }

  add(seed: number): number {
    const slot = this.#slotOf(seed);
    if (this.#slots[slot] === 0) {
      this.#slots[slot] = ++this.count;
      this.#seeds[this.count] = seed;
    }
    return this.#slots[slot];
  }

  /** 0 for a seed that was not added. */
  idOf(seed: number): number {
    return this.#slots[this.#slotOf(seed)];
  }

  /** Lists the indices from `first` up to `end` whose seed may have an id, and gives their number. It has no branch. */
  select(seeds: Uint32Array, first: number, end: number, into: Uint32Array): number {
    const slots = this.#slots;
    const shift = this.#shift;
    let count = 0;
    for (let i = first; i < end; i++) {
      into[count] = i;
      count += +(slots[Math.imul(seeds[i], MIXER) >>> shift] !== 0) & +(seeds[i] !== 0);
    }
    return count;
  }

  #slotOf(seed: number): number {
    const slots = this.#slots;
    let slot = Math.imul(seed, MIXER) >>> this.#shift;
    while (slots[slot] !== 0 && this.#seeds[slots[slot]] !== seed) slot = (slot + 1) & (-1 >>> this.#shift);
    return slot;
  }
}

import { grown } from '../document/arrays.ts';

export const HASH_START = 0x811c9dc5 | 0;

/** One step of FNV-1a. */
export const hashStep = (hash: number, unit: number): number => Math.imul(hash ^ unit, 0x01000193);

/** Numbers the distinct written forms of words, without making a string of each occurrence. */
export class Forms {
  readonly written: string[] = [];
  /** Open addressing, at most half full. A slot is a hash, then its form's id + 1. */
  #slots: Int32Array = new Int32Array(2 << 12);
  /** The forms' code units, end to end. They compare faster than strings, which lie all over the heap. */
  #units: Uint16Array = new Uint16Array(1 << 15);
  /** Form f holds the units from bounds[f] up to bounds[f + 1]. */
  readonly #bounds = [0];

  /** `units` are the text's. */
  idOf(text: string, units: Uint16Array, start: number, end: number): number {
    let hash = HASH_START;
    for (let i = start; i < end; i++) hash = hashStep(hash, units[i]);
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = firstSlot(hash) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const id = slots[slot + 1] - 1;
      if (slots[slot] === hash && this.#standsAt(id, units, start, end)) return id;
    }
    return this.#add(slot, hash, text.slice(start, end));
  }

  #standsAt(id: number, text: Uint16Array, start: number, end: number): boolean {
    const units = this.#units;
    const shift = this.#bounds[id] - start;
    if (this.#bounds[id + 1] !== end + shift) return false;
    for (let i = start; i < end; i++) if (units[i + shift] !== text[i]) return false;
    return true;
  }

  #add(slot: number, hash: number, form: string): number {
    const first = this.#bounds[this.written.length];
    if (first + form.length > this.#units.length) this.#units = grown(this.#units, 2 * (first + form.length));
    for (let i = 0; i < form.length; i++) this.#units[first + i] = form.charCodeAt(i);
    this.#bounds.push(first + form.length);
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = this.written.push(form);
    if (4 * this.written.length > this.#slots.length) this.#slots = doubled(this.#slots);
    return this.written.length - 1;
  }
}

const firstSlot = (hash: number): number => (hash ^ (hash >>> 15)) << 1;

function doubled(slots: Int32Array): Int32Array {
  const larger = new Int32Array(2 * slots.length);
  const mask = larger.length - 2;
  for (let old = 0; old < slots.length; old += 2) {
    if (slots[old + 1] === 0) continue;
    let slot = firstSlot(slots[old]) & mask;
    while (larger[slot + 1] !== 0) slot = (slot + 2) & mask;
    larger[slot] = slots[old];
    larger[slot + 1] = slots[old + 1];
  }
  return larger;
}

export const HASH_START = 0x811c9dc5 | 0;

/** One step of FNV-1a. */
export const hashStep = (hash: number, unit: number): number => Math.imul(hash ^ unit, 0x01000193);

/** Numbers the distinct written forms of words, without making a string of each occurrence. */
export class Forms {
  readonly written: string[] = [];
  /** Open addressing, at most half full. A slot is a hash, then its form's id + 1. */
  #slots: Int32Array = new Int32Array(2 << 12);

  idOf(text: string, start: number, end: number, hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = firstSlot(hash) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const id = slots[slot + 1] - 1;
      if (slots[slot] === hash && standsAt(this.written[id], text, start, end)) return id;
    }
    slots[slot] = hash;
    slots[slot + 1] = this.written.push(text.slice(start, end));
    if (4 * this.written.length > slots.length) this.#slots = doubled(slots);
    return this.written.length - 1;
  }
}

const firstSlot = (hash: number): number => (hash ^ (hash >>> 15)) << 1;

function standsAt(form: string, text: string, start: number, end: number): boolean {
  if (form.length !== end - start) return false;
  for (let i = 0; i < form.length; i++) if (form.charCodeAt(i) !== text.charCodeAt(start + i)) return false;
  return true;
}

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

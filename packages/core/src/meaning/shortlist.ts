import type { Span } from '../document/document.ts';
import { spansOfParts } from './parts.ts';
import type { VectorMath } from './sentence-model.ts';

/** Signatures that differ in a larger share of their bits say nothing. That is a cosine of about 0.25. */
const CHANCE_SHARE = 0.42;
/** Statements in one call of the kernel, so that its result stays in the processor's cache. */
const ROWS_A_CALL = 4096;

export interface Signed {
  /** The caller's own, such as a part's or an archived document's. */
  id: number;
  signatures: Int32Array;
}

/** Signatures laid end to end, to be searched many times. */
export type Page = { bits: Int32Array; parts: { id: number; rows: Span }[] }[];

export function pageOf(all: readonly Signed[], width: number): Page {
  const page: Page = [];
  let [room, used] = [new Int32Array(), 0];
  for (const { id, signatures } of all) {
    for (const [first, end] of spansOfParts(signatures.length / width)) {
      if ((used + end - first) * width > room.length) {
        [room, used] = [new Int32Array(ROWS_A_CALL * width), 0];
        page.push({ bits: room, parts: [] });
      }
      room.set(signatures.subarray(first * width, end * width), used * width);
      const block = page[page.length - 1];
      block.parts.push({ id, rows: [used, used + end - first] });
      used += end - first;
      block.bits = room.subarray(0, used * width);
    }
  }
  return page;
}

/** Keeps those whose statements come closest to the statements of one part. */
export class Shortlist {
  readonly #math: VectorMath;
  readonly #own: Int32Array;
  readonly #width: number;
  readonly #size: number;
  #best: { id: number; closeness: number }[] = [];

  constructor(math: VectorMath, signatures: Int32Array, width: number, size: number) {
    this.#math = math;
    this.#own = signatures;
    this.#width = width;
    this.#size = size;
  }

  /** The closest first, each once. */
  get ids(): number[] {
    return [...new Set(this.#best.map(({ id }) => id))];
  }

  read(page: Page, isEligible: (id: number) => boolean): this {
    const chance = CHANCE_SHARE * 32 * this.#width;
    for (const { bits, parts } of page) {
      const differences = this.#math.differences(this.#own, bits, this.#width);
      const bar = this.#best[this.#size - 1]?.closeness ?? -1;
      for (const { id, rows } of parts) {
        const closeness = closenessOf(differences, bits.length / this.#width, rows, chance);
        if (closeness > bar && isEligible(id)) this.#best.push({ id, closeness });
      }
      this.#best = this.#best.sort((x, y) => y.closeness - x.closeness).slice(0, this.#size);
    }
    return this;
  }
}

/** Squares let the few close statements of a copied paragraph outweigh the many loose ones of a shared subject. */
function closenessOf(differences: Int32Array, columns: number, [first, end]: Span, chance: number): number {
  let sum = 0;
  for (let row = 0; row < differences.length; row += columns) {
    let fewest = chance;
    for (let i = row + first; i < row + end; i++) if (differences[i] < fewest) fewest = differences[i];
    sum += (chance - fewest) ** 2;
  }
  return sum;
}

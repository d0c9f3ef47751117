/** How near two shared seeds must lie, in both texts, to add up. */
export interface Window {
  /** The other texts are watched in blocks of 2 to this power positions, two blocks at a time. */
  blockBits: number;
  /** Heat lost with each position read. */
  cooling: number;
}

/** How densely each block of the other texts has shared seeds with what was just read. */
export class Heat {
  readonly #blockBits: number;
  readonly #cooling: number;
  /** By block: its heat, and the position being read when that was last raised. */
  readonly #heat: Float32Array;
  readonly #heatedAt: Uint32Array;

  constructor(otherPositions: number, { blockBits, cooling }: Window) {
    // A spare block at each end, so that every block has two neighbours.
    const blocks = (otherPositions >>> blockBits) + 3;
    this.#blockBits = blockBits;
    this.#cooling = cooling;
    this.#heat = new Float32Array(blocks);
    this.#heatedAt = new Uint32Array(blocks);
  }

  /**
   * Heats the block of position `other`, and gives its heat together with its warmer neighbour's. The text being
   * read begins at `first`, and heat from other texts counts for nothing.
   */
  warm(other: number, added: number, position: number, first: number): number {
    const block = (other >>> this.#blockBits) + 1;
    const heat = this.#heatOf(block, position, first) + added;
    this.#heat[block] = heat;
    this.#heatedAt[block] = position;
    return (
      heat + Math.max(this.#heatOf(block - 1, position, first), this.#heatOf(block + 1, position, first))
    );
  }

  #heatOf(block: number, position: number, first: number): number {
    const at = this.#heatedAt[block];
    if (at < first || at > position) return 0;
    return Math.max(0, this.#heat[block] - this.#cooling * (position - at));
  }
}

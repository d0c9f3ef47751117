// The rule that nominates a text for alignment, be it in the corpus or in an archive: it shares rare seeds with the
// text being read, densely, inside one short window. Each shared seed heats the block where it lies in the other
// text, and heat fades as reading goes on.
import { REACH } from './seeds.ts';

/** The other text is watched in blocks of 16 positions, two at a time: about two sentences. */
const BLOCK_BITS = 4;

/** A seed with more other uses than this is common. Meeting every use of one would take quadratic time. */
export const RARE = 16;
/** A seed that only two texts have adds 1. One that n others have too adds n to this power, down to the floor. */
const HEAT_EXPONENT = -0.7;
const LEAST_RARE_HEAT = 0.2;
const HEAT_BY_USES = Array.from({ length: RARE + 1 }, (_, uses) =>
  Math.max(LEAST_RARE_HEAT, uses ** HEAT_EXPONENT),
);
/** Never 0, or a passage would vanish once enough documents had it. Above the floor, since fewer such seeds count. */
const COMMON_HEAT = 0.35;
/** Heat lost with each position read. A unique seed is forgotten after 20, so scattered ones never add up. */
const COOLING = 0.05;
/** About three unique seeds in one window. Lower costs alignments that find nothing; higher loses rewordings. */
const NOMINATING_HEAT = 2.6;

/** 1 or 0, without a branch. A common seed counts only if its words are adjacent. */
export const addsHeat = (slot: number, otherUses: number, rare = RARE): number =>
  +(otherUses > 0) & (+(otherUses <= rare) | +(slot % REACH === 0));

function heatOfSeed(otherUses: number, rare: number): number {
  if (otherUses <= RARE) return HEAT_BY_USES[otherUses];
  return otherUses <= rare ? LEAST_RARE_HEAT : COMMON_HEAT;
}

/** The seed in a slot has `otherUses`, of which it meets those at `positions[from]` up to `positions[to]`. */
export type Meet = (slot: number, otherUses: number, from: number, to: number) => void;

/** An index of where other texts use seeds. */
export interface SeedUses {
  positions: Uint32Array;
  /** The most other uses that a rare seed has here. */
  rare: number;
  /** Goes through the slots that add heat, in order, of the text that holds the positions from `first` up to `end`. */
  forEachSeed(first: number, end: number, meet: Meet): void;
}

export class Nominator {
  /** By block of the other texts: its heat, and the position being read when that was last raised. */
  readonly #heat: Float32Array;
  readonly #heatedAt: Uint32Array;
  /** The first position of the text being read. Heat from other texts counts for nothing. */
  #first = 0;

  constructor(otherPositions: number) {
    // A spare block at each end, so that every block has two neighbours.
    const blocks = (otherPositions >>> BLOCK_BITS) + 3;
    this.#heat = new Float32Array(blocks);
    this.#heatedAt = new Uint32Array(blocks);
  }

  /** Reads a text, once, and calls back with each position of it that nominates the holder of position `other`. */
  read(
    first: number,
    end: number,
    uses: SeedUses,
    nominate: (position: number, other: number) => void,
  ): void {
    const { positions, rare } = uses;
    this.#first = first;
    uses.forEachSeed(first, end, (slot, otherUses, from, to) => {
      const added = heatOfSeed(otherUses, rare);
      const position = Math.floor(slot / REACH);
      for (let use = from; use < to; use++)
        if (this.#warm(position, positions[use], added) >= NOMINATING_HEAT)
          nominate(position, positions[use]);
    });
  }

  /** Gives the heat of the block together with its warmer neighbour. */
  #warm(position: number, other: number, added: number): number {
    const block = (other >>> BLOCK_BITS) + 1;
    const heat = this.#heatOf(block, position) + added;
    this.#heat[block] = heat;
    this.#heatedAt[block] = position;
    return heat + Math.max(this.#heatOf(block - 1, position), this.#heatOf(block + 1, position));
  }

  #heatOf(block: number, position: number): number {
    const at = this.#heatedAt[block];
    if (at < this.#first || at > position) return 0;
    return Math.max(0, this.#heat[block] - COOLING * (position - at));
  }
}

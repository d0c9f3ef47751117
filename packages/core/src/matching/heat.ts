import { REACH } from './seeds.ts';

/** The other text is watched in blocks of 16 positions, two at a time. */
const BLOCK_BITS = 4;

/** A seed with more other uses than this is common. */
export const RARE = 16;
const LEAST_RARE_HEAT = 0.2;
const HEAT_BY_USES = Array.from({ length: RARE + 1 }, (_, uses) => Math.max(LEAST_RARE_HEAT, uses ** -0.7));
/** Never 0, or a passage would vanish once enough documents had it. */
const COMMON_HEAT = 0.35;
/** Heat lost with each position. */
const COOLING = 0.05;
const NOMINATING_HEAT = 2.6;

/** 1 or 0, without a branch. A common seed counts only if its words are adjacent. */
export const addsHeat = (slot: number, otherUses: number, rare = RARE): number =>
  +(otherUses > 0) & (+(otherUses <= rare) | +(slot % REACH === 0));

/** What the seed in a slot adds where another text has it. */
export function heatOfSeed(slot: number, otherUses: number, rare = RARE): number {
  if (!addsHeat(slot, otherUses, rare)) return 0;
  if (otherUses <= RARE) return HEAT_BY_USES[otherUses];
  return otherUses <= rare ? LEAST_RARE_HEAT : COMMON_HEAT;
}

/**
 * The rule that nominates a text: it shares rare seeds with the one being read, densely, inside one short
 * window. Each shared seed heats the block where it lies in the other text, and heat fades as reading goes on.
 */
export class Heat {
  /** The first position of the text being read. Heat from other texts counts for nothing. */
  first = 0;
  readonly #heat: Float32Array;
  readonly #heatedAt: Uint32Array;

  constructor(otherPositions: number) {
    const blocks = (otherPositions >>> BLOCK_BITS) + 3;
    this.#heat = new Float32Array(blocks);
    this.#heatedAt = new Uint32Array(blocks);
  }

  /** Whether this nominates the text that holds position `other`. */
  warm(position: number, other: number, added: number): boolean {
    const block = (other >>> BLOCK_BITS) + 1;
    const heat = this.#heatOf(block, position) + added;
    this.#heat[block] = heat;
    this.#heatedAt[block] = position;
    const beside = Math.max(this.#heatOf(block - 1, position), this.#heatOf(block + 1, position));
    return heat + beside >= NOMINATING_HEAT;
  }

  #heatOf(block: number, position: number): number {
    const at = this.#heatedAt[block];
    if (at < this.first || at > position) return 0;
    return Math.max(0, this.#heat[block] - COOLING * (position - at));
  }
}

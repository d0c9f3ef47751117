// The rule that nominates a text for alignment, be it in the corpus or in an archive: it shares rare seeds with the
// text being read, densely, inside one short window. Each shared seed heats the block where it lies in the other
// text, and heat fades as reading goes on. A rewrite keeps too few seeds for that. So a wide window is watched as
// well, and each stretch of the text nominates the one place that is warmest there.
import { Heat, type Window } from './heat.ts';
import { Meetings } from './meetings.ts';
import { positionOf, REACH } from './seeds.ts';

/** About two sentences. A unique seed is forgotten after 20 positions, so scattered ones never add up. */
const SHORT_WINDOW: Window = { blockBits: 4, cooling: 0.05 };
/** About two paragraphs. A unique seed is forgotten after 100 positions. */
const WIDE_WINDOW: Window = { blockBits: 6, cooling: 0.01 };
/** In positions. With one nominee for each, the work stays in proportion to the text. */
const STRETCH = 128;
/** More than two unique seeds in the wide window. Lower adds many alignments, and hardly a rewrite. */
const LEAST_WIDE_HEAT = 2.2;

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
/** About three unique seeds in the short window. Lower costs alignments that find nothing; higher loses rewordings. */
const NOMINATING_HEAT = 2.6;
/** A place that gets less from a whole text nominates in neither window. A little is allowed for rounding. */
const LEAST_TOTAL_HEAT = 0.999 * Math.min(LEAST_WIDE_HEAT, NOMINATING_HEAT);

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
  readonly #short: Heat;
  readonly #wide: Heat;
  readonly #meetings: Meetings;

  constructor(otherPositions: number) {
    this.#short = new Heat(otherPositions, SHORT_WINDOW);
    this.#wide = new Heat(otherPositions, WIDE_WINDOW);
    this.#meetings = new Meetings(otherPositions, WIDE_WINDOW.blockBits);
  }

  /** Reads a text, once, and calls back with each position of it that nominates the holder of position `other`. */
  read(
    first: number,
    end: number,
    uses: SeedUses,
    nominate: (position: number, other: number) => void,
  ): void {
    const { positions, rare } = uses;
    const [short, wide, meetings] = [this.#short, this.#wide, this.#meetings];
    const warmest = Array.from({ length: Math.ceil((end - first) / STRETCH) }, () => ({
      heat: 0,
      position: 0,
      other: 0,
    }));
    uses.forEachSeed(first, end, (slot, otherUses, from, to) =>
      meetings.add(slot, otherUses, heatOfSeed(otherUses, rare), positions, from, to),
    );
    for (const i of meetings.thatMayReach(LEAST_TOTAL_HEAT)) {
      const otherUses = meetings.otherUses[i];
      const other = meetings.others[i];
      const added = heatOfSeed(otherUses, rare);
      const position = positionOf(meetings.slots[i]);
      if (short.warm(other, added, position, first) >= NOMINATING_HEAT) nominate(position, other);
      // A common seed meets only the nearest text, which would then always be the warmest.
      const heat = otherUses <= rare ? wide.warm(other, added, position, first) : 0;
      const best = warmest[Math.floor((position - first) / STRETCH)];
      if (heat <= best.heat) continue;
      best.heat = heat;
      best.position = position;
      best.other = other;
    }
    for (const { heat, position, other } of warmest) if (heat >= LEAST_WIDE_HEAT) nominate(position, other);
  }
}

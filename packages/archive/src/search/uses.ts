import {
  addsHeat,
  hashSeeds,
  lowerBound,
  RARE,
  REACH,
  type SeedUses,
  type TermHashes,
} from '@dittograph/core';
import { halvesOf, wordsOf } from '../runs/blocks.ts';
import type { OpenRun } from './open-run.ts';
import { Tally } from './tally.ts';

/** A common seed meets this many of its latest uses, so that a large ring shows as a group. */
const MET_IF_COMMON = 3;

/**
 * The most uses that a rare seed has. Years of essays on one question use almost every pair of its words more
 * than RARE times, so the limit grows with the archive, as far as memory allows.
 */
export const rareIn = (positions: number): number =>
  Math.min(8 * RARE, Math.max(RARE, Math.floor(positions / 250_000)));

/**
 * How often an archive uses some terms and seeds, and where it last uses each seed. Positions run through all
 * documents in the order of their ids, so nothing depends on how they are divided into runs.
 */
export class Uses {
  readonly terms: Tally;
  readonly seeds: Tally;
  /** By slot: its index among `seeds`, or −1 where it reaches past the end of its text. */
  readonly seedAt: Int32Array;
  readonly rare: number;
  /** All the content words of the runs read so far. */
  positions = 0;
  /** By seed: a ring of its latest `rare` positions, and how many have been put there. */
  readonly #latest: Uint32Array;
  readonly #written: Uint32Array;
  /** By document. */
  readonly #starts: number[] = [];
  readonly #ids: number[] = [];
  readonly #leftOut: ReadonlySet<number>;

  /** The places in the documents that are `leftOut` are counted, but not kept. */
  constructor(asked: TermHashes, leftOut: ReadonlySet<number>, rare: number) {
    this.rare = rare;
    this.terms = new Tally(asked.terms);
    const { hashes, slots } = hashSeeds(asked);
    this.seeds = new Tally(hashes);
    this.seedAt = new Int32Array(REACH * asked.terms.length).fill(-1);
    for (let i = 0; i < slots.length; i++) this.seedAt[slots[i]] = this.seeds.indices[i];
    this.#latest = new Uint32Array(rare * this.seeds.hashes.length);
    this.#written = new Uint32Array(this.seeds.hashes.length);
    this.#leftOut = leftOut;
  }

  /** Takes the runs oldest first. */
  async read({ row: run, read }: OpenRun): Promise<void> {
    const { positions: base, rare } = this;
    const [starts, ids] = halvesOf(wordsOf(run.layout));
    // Most runs leave nothing out, and are spared a scattered read for each use.
    const marks = ids.some((id) => this.#leftOut.has(id)) ? new Uint8Array(run.positions) : undefined;
    const isLeftOut = (position: number): number => (marks ? marks[position] : 0);
    ids.forEach((id, i) => {
      this.#starts.push(base + starts[i]);
      this.#ids.push(id);
      if (this.#leftOut.has(id)) marks?.fill(1, starts[i], starts[i + 1]);
    });
    this.positions += run.positions;
    // So it is with the run of a class that is checked again.
    const isAllLeftOut = ids.every((id) => this.#leftOut.has(id));

    const [{ uses }, latest, written] = [this.seeds, this.#latest, this.#written];
    await this.seeds.lookUp(run.seed_blocks, read, (seed, positions, from, to) => {
      uses[seed] += to - from;
      if (isAllLeftOut) return;
      const most = written[seed] > rare ? MET_IF_COMMON : rare + 1;
      let first = to;
      for (let kept = 0; first > from && kept < most; ) kept += 1 - isLeftOut(positions[--first]);
      for (let i = first; i < to; i++) {
        if (!isLeftOut(positions[i])) latest[rare * seed + (written[seed]++ % rare)] = base + positions[i];
      }
    });
    await this.terms.lookUp(
      run.term_blocks,
      (numbers) => read(numbers.map((number) => run.seed_blocks + number)),
      (term, counts, at) => {
        this.terms.uses[term] += counts[at];
      },
    );
  }

  /** Takes one use off each term and seed at these positions, where there is one: an earlier reading may lack some. */
  discount(first: number, end: number): void {
    const { terms, seeds, seedAt } = this;
    for (let p = first; p < end; p++) if (terms.uses[terms.indices[p]] > 0) terms.uses[terms.indices[p]]--;
    for (let slot = REACH * first; slot < REACH * end; slot++)
      if (seedAt[slot] >= 0 && seeds.uses[seedAt[slot]] > 0) seeds.uses[seedAt[slot]]--;
  }

  /** For the nominator. A rare seed meets all its uses, and a common one its latest. */
  forSlots(): SeedUses {
    const { rare, seedAt } = this;
    const positions = new Uint32Array(rare);
    const forEachSeed: SeedUses['forEachSeed'] = (first, end, meet) => {
      for (let slot = REACH * first; slot < REACH * end; slot++) {
        const seed = seedAt[slot];
        if (seed < 0 || !addsHeat(slot, this.seeds.uses[seed], rare)) continue;
        const written = this.#written[seed];
        const count = written <= rare ? written : MET_IF_COMMON;
        for (let i = 0; i < count; i++)
          positions[i] = this.#latest[rare * seed + ((written - count + i) % rare)];
        meet(slot, this.seeds.uses[seed], 0, count);
      }
    };
    return { positions, rare, forEachSeed };
  }

  documentAt(position: number): number {
    return this.#ids[lowerBound(this.#starts, position + 1) - 1];
  }
}

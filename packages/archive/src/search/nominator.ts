import { Heat, heatOfSeed, PHRASE, REACH } from '@dittograph/core';
import type { Uses } from './uses.ts';
import { LEAST_HOLDERS, type Phrase } from './witnesses.ts';

/** In positions: how far a passage may reach beyond the place that nominated it. */
const NEARBY = 40;
/** Most candidates are nominated at a word or two, by chance, and yield no passage that witnesses could excuse. */
const SUSTAINED = 4;

/** Reads submissions against an archive's uses of their seeds, by the engine's own rule. */
export class Nominator {
  readonly #seeds: Int32Array;
  readonly #uses: Uses;
  readonly #heat: Heat;

  /** Takes each slot's index among `uses.seeds`, or −1. */
  constructor(seeds: Int32Array, uses: Uses) {
    this.#seeds = seeds;
    this.#uses = uses;
    this.#heat = new Heat(uses.positions);
  }

  /** The candidates of the text at these positions, and its phrases near a match that many might have. */
  read(first: number, end: number): { ids: number[]; phrases: Phrase[] } {
    const uses = this.#uses;
    /** By candidate: the positions that nominated it. */
    const nominated = new Map<number, Set<number>>();
    this.#heat.first = first;
    for (let slot = REACH * first; slot < REACH * end; slot++) {
      const seed = this.#seeds[slot];
      const added = seed < 0 ? 0 : heatOfSeed(slot, uses.seeds.uses[seed], uses.rare);
      if (added === 0) continue;
      const position = Math.floor(slot / REACH);
      uses.forEachMet(seed, (other) => {
        if (!this.#heat.warm(position, other, added)) return;
        const id = uses.documentAt(other);
        nominated.set(id, (nominated.get(id) ?? new Set<number>()).add(position));
      });
    }

    const phrases: Phrase[] = [];
    let next = first;
    const sustained = [...nominated.values()].flatMap((places) =>
      places.size >= SUSTAINED ? [...places] : [],
    );
    for (const position of Uint32Array.from(sustained).sort()) {
      for (
        next = Math.max(next, position - NEARBY);
        next <= Math.min(position + NEARBY, end - PHRASE);
        next++
      ) {
        const seeds = Array.from({ length: PHRASE - 1 }, (_, step) => this.#seeds[REACH * (next + step)]);
        if (seeds.every((seed) => uses.seeds.uses[seed] >= LEAST_HOLDERS))
          phrases.push(seeds.map((seed) => uses.seeds.hashes[seed]));
      }
    }
    return { ids: [...nominated.keys()].sort((x, y) => x - y), phrases };
  }
}

import { Nominator, PHRASE, REACH, type SeedUses } from '@dittograph/core';
import type { Uses } from './uses.ts';
import { LEAST_HOLDERS, type Phrase } from './witnesses.ts';

/** In positions: how far a passage may reach beyond the place that nominated it. */
const NEARBY = 40;
/** Most candidates are nominated at a word or two, by chance, and yield no passage that witnesses could excuse. */
const SUSTAINED = 4;

/** Reads submissions against an archive's uses of their seeds. */
export class ArchiveCandidates {
  readonly #uses: Uses;
  readonly #seedUses: SeedUses;
  readonly #nominator: Nominator;

  constructor(uses: Uses) {
    this.#uses = uses;
    this.#seedUses = uses.forSlots();
    this.#nominator = new Nominator(uses.positions);
  }

  /** The candidates of the text at these positions, and its phrases near a match that many might have. */
  read(first: number, end: number): { ids: number[]; phrases: Phrase[] } {
    const uses = this.#uses;
    /** By candidate: the positions that nominated it. */
    const nominated = new Map<number, Set<number>>();
    this.#nominator.read(first, end, this.#seedUses, (position, other) => {
      const id = uses.documentAt(other);
      nominated.set(id, (nominated.get(id) ?? new Set<number>()).add(position));
    });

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
        const seeds = Array.from({ length: PHRASE - 1 }, (_, step) => uses.seedAt[REACH * (next + step)]);
        if (seeds.every((seed) => uses.seeds.uses[seed] >= LEAST_HOLDERS))
          phrases.push(seeds.map((seed) => uses.seeds.hashes[seed]));
      }
    }
    return { ids: [...nominated.keys()].sort((x, y) => x - y), phrases };
  }
}

import { type Buckets, bucketByKey, lowerBound } from '../document/arrays.ts';
import type { Corpus } from './corpus.ts';
import { LocalIds } from './local-ids.ts';
import { positionOf, REACH, secondPositionOf } from './seeds.ts';
import { weighSeed } from './weights.ts';

/**
 * One seed that two texts share. Its words stand at positions b and b2 of text b, in that order. The same
 * terms stand at a and a2 of text a, where their order may be the other way round.
 */
export interface Hit {
  a: number;
  b: number;
  a2: number;
  b2: number;
  /** The support that it gives to each of its two words. */
  weight: number;
}

/**
 * In uses of one seed. If both texts have it more often than this, its uses are paired off in turn, and not
 * each with each. That keeps the work linear on text that repeats itself. Accuracy hardly depends on the
 * value.
 */
const REPEATS = 4;

/** Finds the seeds that two texts share, in time linear in their length. */
export class HitFinder {
  readonly #corpus: Corpus;
  /** Local ids number the seeds of text a alone. */
  readonly #localIds = new LocalIds();
  /** By local id: the slots where text a has that seed, counted from the text's start. */
  #slotsInA: Buckets = bucketByKey(new Uint32Array(0), 0);
  /**
   * By local id: how often text b has that seed, and how many of those were visited. All zero between calls.
   */
  #countInB = new Uint32Array(0);
  #seenInB = new Uint32Array(0);
  /** The slots of text b whose seeds text a has too, and their local ids. */
  #shared = new Uint32Array(0);
  #sharedIds = new Uint32Array(0);
  /** The text a that the local ids are for. */
  #loaded = -1;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
  }

  /** Ordered by position in b. Quickest when consecutive calls have the same `textA`. */
  hitsBetween(textA: number, textB: number): Hit[] {
    if (textA !== this.#loaded) this.#load(textA);
    const { content, seeds } = this.#corpus;
    const { starts, indices } = this.#slotsInA;
    const count = this.#findShared(textB);
    const firstSlot = REACH * content.starts[textA];
    const hits: Hit[] = [];
    for (let k = 0; k < count; k++) {
      const slot = this.#shared[k];
      const seed = seeds.seedAt[slot];
      const localId = this.#sharedIds[k];
      const inA = starts[localId + 1] - starts[localId];
      const inB = this.#countInB[localId];
      const usesElsewhere = this.#usesOf(seed, textB) - inB - (this.#isPeer(textB) ? inA : 0);
      const weight = weighSeed(Math.max(0, usesElsewhere), inA * inB);
      const inTurn = inA > REPEATS && inB > REPEATS;
      for (let i = inTurn ? this.#seenInB[localId] % inA : 0; i < inA; i += inTurn ? inB : 1) {
        hits.push(this.#hit(firstSlot + indices[starts[localId] + i], slot, weight));
      }
      if (++this.#seenInB[localId] === inB) this.#seenInB[localId] = this.#countInB[localId] = 0;
    }
    return hits;
  }

  /** Fills `#shared`, `#sharedIds` and `#countInB`, and gives the number of slots. */
  #findShared(textB: number): number {
    const { content, seeds } = this.#corpus;
    const first = REACH * content.starts[textB];
    const end = REACH * content.starts[textB + 1];
    if (this.#shared.length < end - first) {
      this.#shared = new Uint32Array(2 * (end - first));
      this.#sharedIds = new Uint32Array(this.#shared.length);
    }
    const shared = this.#shared;
    const selected = this.#localIds.select(seeds.seedAt, first, end, shared);
    let count = 0;
    for (let k = 0; k < selected; k++) {
      const localId = this.#localIds.idOf(seeds.seedAt[shared[k]]);
      if (localId === 0) continue;
      this.#countInB[localId]++;
      this.#sharedIds[count] = localId;
      shared[count++] = shared[k];
    }
    return count;
  }

  #isPeer(text: number): boolean {
    return text >= this.#corpus.firstSubmission;
  }

  /**
   * How often a seed is used in the texts that show whether it is common. When text b is a source or archived
   * work, the submissions are left out. Otherwise students who all pasted from it would make its wording look
   * common.
   */
  #usesOf(seed: number, textB: number): number {
    const { seeds, content, firstArchived, firstSubmission, background } = this.#corpus;
    const from = seeds.starts[seed];
    const to = seeds.starts[seed + 1];
    if (textB < firstArchived)
      return lowerBound(seeds.positions, content.starts[firstArchived], from, to) - from;
    const end = this.#isPeer(textB)
      ? to - this.#corpus.repeats[seed]
      : lowerBound(seeds.positions, content.starts[firstSubmission], from, to);
    return end - from + (background?.seedUses[seed] ?? 0);
  }

  #hit(slotA: number, slotB: number, weight: number): Hit {
    const { content } = this.#corpus;
    const a = positionOf(slotA);
    const b = positionOf(slotB);
    const a2 = secondPositionOf(slotA);
    const b2 = secondPositionOf(slotB);
    const inOrder = content.term[a] === content.term[b];
    return { a: inOrder ? a : a2, b, a2: inOrder ? a2 : a, b2, weight };
  }

  #load(text: number): void {
    const { content, seeds } = this.#corpus;
    const keys = seeds.seedAt.slice(REACH * content.starts[text], REACH * content.starts[text + 1]);
    this.#localIds.clear(keys.length);
    for (let i = 0; i < keys.length; i++) if (keys[i] !== 0) keys[i] = this.#localIds.add(keys[i]);
    const count = this.#localIds.count + 1;
    this.#slotsInA = bucketByKey(keys, count);
    if (this.#countInB.length < count) {
      this.#countInB = new Uint32Array(2 * count);
      this.#seenInB = new Uint32Array(2 * count);
    }
    this.#loaded = text;
  }
}

import { type Buckets, bucketByKey, lowerBound } from '../document/arrays.ts';
import type { Corpus } from './corpus.ts';
import { REACH } from './seeds.ts';
import { weighSeed } from './weights.ts';

/** One seed in both texts. Position a holds the term of b, and a2 that of b2; b < b2. */
export interface Hit {
  a: number;
  b: number;
  a2: number;
  b2: number;
  weight: number;
}

/** Up to this many repeats on one side, every occurrence of a seed meets every other. Past it they pair off in turn. */
const REPEATS = 4;

/** Finds the seeds that two texts share, in time linear in their length. */
export class HitFinder {
  readonly #corpus: Corpus;
  /** By seed: its number among the seeds of text a, from 1, or 0 if a lacks it. */
  readonly #numbers: Uint32Array;
  /** By number: the slots in text a, counted from its start. */
  #inA: Buckets = bucketByKey(new Uint32Array(0), 0);
  /** By number, for the pair at hand. Both are all zero between calls. */
  #countInB = new Uint32Array(0);
  #seenInB = new Uint32Array(0);
  #loaded = -1;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    this.#numbers = new Uint32Array(corpus.seeds.starts.length);
  }

  /** Ordered by position in b. Quickest when consecutive calls have the same a. */
  hitsBetween(a: number, b: number): Hit[] {
    if (a !== this.#loaded) this.#load(a);
    const { content, seeds } = this.#corpus;
    const { starts, indices } = this.#inA;
    const shared = this.#sharedSlots(b);
    const firstSlot = REACH * content.starts[a];
    const hits: Hit[] = [];
    for (const slot of shared) {
      const seed = seeds.seedAt[slot];
      const number = this.#numbers[seed];
      const inA = starts[number + 1] - starts[number];
      const inB = this.#countInB[number];
      const weight = weighSeed(this.#usesOf(seed, b) - inB - (this.#isPeer(b) ? inA : 0), inA * inB);
      const inTurn = inA > REPEATS && inB > REPEATS;
      for (let i = inTurn ? this.#seenInB[number] % inA : 0; i < inA; i += inTurn ? inB : 1) {
        hits.push(this.#hit(firstSlot + indices[starts[number] + i], slot, weight));
      }
      if (++this.#seenInB[number] === inB) this.#seenInB[number] = this.#countInB[number] = 0;
    }
    return hits;
  }

  #sharedSlots(b: number): number[] {
    const { content, seeds } = this.#corpus;
    const numbers = this.#numbers;
    const shared: number[] = [];
    for (let slot = REACH * content.starts[b], end = REACH * content.starts[b + 1]; slot < end; slot++) {
      const number = numbers[seeds.seedAt[slot]];
      if (number === 0) continue;
      this.#countInB[number]++;
      shared.push(slot);
    }
    return shared;
  }

  #isPeer(text: number): boolean {
    return text >= this.#corpus.firstSubmission;
  }

  /** Against a source or archived work, no submission counts: those who paste one entry do not clear one another. */
  #usesOf(seed: number, b: number): number {
    const { seeds, content, firstArchived, firstSubmission, background } = this.#corpus;
    const [from, to] = [seeds.starts[seed], seeds.starts[seed + 1]];
    if (b < firstArchived) return lowerBound(seeds.positions, content.starts[firstArchived], from, to) - from;
    const end = this.#isPeer(b) ? to : lowerBound(seeds.positions, content.starts[firstSubmission], from, to);
    return end - from + (background?.seedUses[seed] ?? 0);
  }

  #hit(slotA: number, slotB: number, weight: number): Hit {
    const { content } = this.#corpus;
    const a = Math.floor(slotA / REACH);
    const b = Math.floor(slotB / REACH);
    const a2 = a + (slotA % REACH) + 1;
    const b2 = b + (slotB % REACH) + 1;
    const inOrder = content.term[a] === content.term[b];
    return { a: inOrder ? a : a2, b, a2: inOrder ? a2 : a, b2, weight };
  }

  #load(text: number): void {
    const numbers = this.#numbers;
    const old = this.#seedsOf(Math.max(0, this.#loaded));
    for (let i = 0; i < old.length; i++) numbers[old[i]] = 0;
    const seeds = this.#seedsOf(text);
    const keys = new Uint32Array(seeds.length);
    let count = 1;
    for (let i = 0; i < seeds.length; i++) {
      if (seeds[i] !== 0 && numbers[seeds[i]] === 0) numbers[seeds[i]] = count++;
      keys[i] = numbers[seeds[i]];
    }
    this.#inA = bucketByKey(keys, count);
    if (this.#countInB.length < count) {
      this.#countInB = new Uint32Array(2 * count);
      this.#seenInB = new Uint32Array(2 * count);
    }
    this.#loaded = text;
  }

  #seedsOf(text: number): Uint32Array {
    const { content, seeds } = this.#corpus;
    return seeds.seedAt.subarray(REACH * content.starts[text], REACH * content.starts[text + 1]);
  }
}

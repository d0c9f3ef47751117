import { lowerBound } from '../document/arrays.ts';
import type { Corpus } from './corpus.ts';
import { REACH } from './seeds.ts';
import { weighSeed } from './weights.ts';

/** One seed in both texts. Position a holds the term of b, and a2 that of b2; a < a2. */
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
  /** By seed: its first slot in text a, plus 1. `#next` links on to the later ones. */
  readonly #head: Uint32Array;
  #next = new Uint32Array(0);
  #loaded = -1;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    this.#head = new Uint32Array(corpus.seeds.starts.length);
  }

  /** Ordered by position in a. Quickest when consecutive calls have the same a. */
  hitsBetween(a: number, b: number): Hit[] {
    if (a !== this.#loaded) this.#load(a);
    const { content, seeds } = this.#corpus;
    const head = this.#head;
    const slotsInB = new Map<number, number[]>();
    for (let slot = REACH * content.starts[b], end = REACH * content.starts[b + 1]; slot < end; slot++) {
      const seed = seeds.seedAt[slot];
      if (head[seed] !== 0 && !slotsInB.get(seed)?.push(slot)) slotsInB.set(seed, [slot]);
    }
    const hits: Hit[] = [];
    const offset = REACH * content.starts[a];
    for (const [seed, inB] of slotsInB) {
      const inA: number[] = [];
      for (let link = head[seed]; link !== 0; link = this.#next[link - 1]) inA.push(offset + link - 1);
      const elsewhere = this.#usesOf(seed, b) - inB.length - (this.#isPeer(b) ? inA.length : 0);
      const weight = weighSeed(elsewhere, inA.length * inB.length);
      if (Math.min(inA.length, inB.length) <= REPEATS) {
        for (const slotA of inA) for (const slotB of inB) hits.push(this.#hit(slotA, slotB, weight));
      } else {
        for (let i = 0; i < Math.max(inA.length, inB.length); i++) {
          hits.push(this.#hit(inA[i % inA.length], inB[i % inB.length], weight));
        }
      }
    }
    return hits.sort((x, y) => x.a - y.a);
  }

  #isPeer(text: number): boolean {
    return text >= this.#corpus.firstSubmission;
  }

  /** Against a source only the sources count: students who paste the same entry do not clear one another. */
  #usesOf(seed: number, b: number): number {
    const { seeds, content, firstSubmission } = this.#corpus;
    const [from, to] = [seeds.starts[seed], seeds.starts[seed + 1]];
    return (
      (this.#isPeer(b) ? to : lowerBound(seeds.positions, content.starts[firstSubmission], from, to)) - from
    );
  }

  #hit(slotA: number, slotB: number, weight: number): Hit {
    const { content } = this.#corpus;
    const a = Math.floor(slotA / REACH);
    const b = Math.floor(slotB / REACH);
    const a2 = a + (slotA % REACH) + 1;
    const b2 = b + (slotB % REACH) + 1;
    const inOrder = content.term[a] === content.term[b];
    return { a, b: inOrder ? b : b2, a2, b2: inOrder ? b2 : b, weight };
  }

  #load(text: number): void {
    if (this.#loaded >= 0) for (const seed of this.#seedsOf(this.#loaded)) this.#head[seed] = 0;
    const seeds = this.#seedsOf(text);
    if (this.#next.length < seeds.length) this.#next = new Uint32Array(2 * seeds.length);
    for (let i = seeds.length - 1; i >= 0; i--) {
      this.#next[i] = this.#head[seeds[i]];
      this.#head[seeds[i]] = i + 1;
    }
    this.#head[0] = 0;
    this.#loaded = text;
  }

  #seedsOf(text: number): Uint32Array {
    const { content, seeds } = this.#corpus;
    return seeds.seedAt.subarray(REACH * content.starts[text], REACH * content.starts[text + 1]);
  }
}

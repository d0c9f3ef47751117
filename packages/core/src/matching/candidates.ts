import { lowerBound } from '../document/arrays.ts';
import type { Corpus } from './corpus.ts';
import { addsHeat, Heat, heatOfSeed, RARE } from './heat.ts';
import { REACH, type SeedIndex } from './seeds.ts';

/** By seed: where in the index its uses lie, among the sources or among the submissions. */
interface Uses {
  from: Uint32Array;
  to: Uint32Array;
  /** The first use to meet. For a common seed it moves along, since texts come nearly in order. */
  cursors: Uint32Array;
  /** How many of the uses are the seed's own. */
  own: number;
}

function usesBetween({ starts, positions }: SeedIndex, first: number, end: number, own: number): Uses {
  const [from, to] = [new Uint32Array(starts.length), new Uint32Array(starts.length)];
  for (let seed = 1; seed + 1 < starts.length; seed++) {
    from[seed] = lowerBound(positions, first, starts[seed], starts[seed + 1]);
    to[seed] = lowerBound(positions, end, from[seed], starts[seed + 1]);
  }
  return { from, to, cursors: from.slice(), own };
}

/** Finds the sources and earlier submissions that are worth aligning with a text. An archive finds its own. */
export class CandidateFinder {
  readonly #corpus: Corpus;
  readonly #heat: Heat;
  readonly #found = new Set<number>();
  #inSources?: Uses;
  #inPeers?: Uses;
  /** For the text at hand: its slots that add heat, and the position that each would meet first. */
  #slots = new Uint32Array(0);
  #firstMet = new Uint32Array(0);

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    this.#heat = new Heat(corpus.content.term.length);
  }

  /** Each text may be asked about once. */
  candidatesOf(text: number): number[] {
    const { content, seeds, authors, firstSource, firstArchived, firstSubmission } = this.#corpus;
    const { starts } = content;
    this.#heat.first = starts[text];
    this.#found.clear();
    if (firstSource < firstArchived) {
      this.#inSources ??= usesBetween(seeds, starts[firstSource], starts[firstArchived], 0);
      this.#meet(this.#inSources, this.#select(this.#inSources, text), starts[firstArchived]);
    }
    if (this.#corpus.amongSubmissions) {
      this.#inPeers ??= usesBetween(seeds, starts[firstSubmission], content.term.length, 1);
      this.#meet(this.#inPeers, this.#select(this.#inPeers, text), starts[this.#firstOfAuthor(text)]);
    }
    return [...this.#found].filter((other) => authors[other] !== authors[text]).sort((x, y) => x - y);
  }

  #firstOfAuthor(text: number): number {
    const { authors, firstSubmission } = this.#corpus;
    let first = text;
    while (first > firstSubmission && authors[first - 1] === authors[text]) first--;
    return first;
  }

  /**
   * Lists the slots that add heat, and gives their number. The reads are scattered. In loops without a branch they
   * wait for memory together, which halves the time of the whole search.
   */
  #select({ from, to, cursors, own }: Uses, text: number): number {
    const { seedAt, positions } = this.#corpus.seeds;
    const first = REACH * this.#corpus.content.starts[text];
    const end = REACH * this.#corpus.content.starts[text + 1];
    if (this.#slots.length < end - first) {
      this.#slots = new Uint32Array(2 * (end - first));
      this.#firstMet = new Uint32Array(this.#slots.length);
    }
    const [slots, firstMet] = [this.#slots, this.#firstMet];
    let count = 0;
    for (let slot = first; slot < end; slot++) {
      const others = to[seedAt[slot]] - from[seedAt[slot]] - own;
      slots[count] = slot;
      firstMet[count] = cursors[seedAt[slot]];
      count += addsHeat(slot, others);
    }
    for (let i = 0; i < count; i++) firstMet[i] = positions[firstMet[i]];
    return count;
  }

  /**
   * Meets the uses that lie before position `end`. A common seed meets only the nearest: cost stays linear, and a
   * ring of any size is still chained together.
   */
  #meet({ from, to, cursors, own }: Uses, count: number, end: number): void {
    const { seedAt, positions, textAt } = this.#corpus.seeds;
    for (let i = 0; i < count; i++) {
      const slot = this.#slots[i];
      const seed = seedAt[slot];
      const others = to[seed] - from[seed] - own;
      let use = cursors[seed];
      if (others > RARE) {
        while (use + 1 < to[seed] && positions[use + 1] < end) use++;
        while (use > from[seed] && positions[use] >= end) use--;
        cursors[seed] = use;
      } else if (this.#firstMet[i] >= end) continue;
      const added = heatOfSeed(slot, others);
      const position = Math.floor(slot / REACH);
      for (; use < to[seed] && positions[use] < end; use++) {
        if (this.#heat.warm(position, positions[use], added)) this.#found.add(textAt[positions[use]]);
      }
    }
  }
}

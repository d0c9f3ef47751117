import { lowerBound } from '../document/arrays.ts';
import type { Corpus } from './corpus.ts';
import { Heat, heatOfSeed, RARE } from './heat.ts';
import { REACH } from './seeds.ts';

/** Finds the sources and earlier submissions that are worth aligning with a text. An archive finds its own. */
export class CandidateFinder {
  readonly #corpus: Corpus;
  readonly #heat: Heat;
  readonly #found = new Set<number>();
  /** By seed: where its last search ended. Texts come nearly in order, so the next one ends close by. */
  readonly #cursors: Uint32Array;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    this.#heat = new Heat(corpus.content.term.length);
    this.#cursors = corpus.seeds.starts.slice();
  }

  /** Each text may be asked about once. */
  candidatesOf(text: number): number[] {
    const { content, seeds, authors, firstSource, firstArchived, firstSubmission, amongSubmissions } =
      this.#corpus;
    const { seedAt, starts, positions } = seeds;
    const sourcesStart = content.starts[firstSource];
    const sourcesEnd = content.starts[firstArchived];
    const peersStart = content.starts[firstSubmission];
    const peersEnd = content.starts[this.#firstOfAuthor(text)];
    this.#heat.first = content.starts[text];
    this.#found.clear();
    for (let slot = REACH * content.starts[text]; slot < REACH * content.starts[text + 1]; slot++) {
      const seed = seedAt[slot];
      if (seed === 0) continue;
      const to = starts[seed + 1];
      let peers = starts[seed];
      if (peersStart > 0 && positions[peers] < peersStart) {
        const sources = lowerBound(positions, sourcesStart, peers, to);
        const archived = lowerBound(positions, sourcesEnd, sources, to);
        peers = lowerBound(positions, peersStart, archived, to);
        this.#visit(slot, sources, archived, sourcesEnd, archived - sources);
      }
      if (amongSubmissions) this.#visit(slot, peers, to, peersEnd, to - peers - 1);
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
   * Meets the uses of a seed that lie before position `end`. A common seed meets only the nearest: cost stays
   * linear, and a ring of any size is still chained together.
   */
  #visit(slot: number, from: number, to: number, end: number, others: number): void {
    const added = heatOfSeed(slot, others);
    if (added === 0) return;
    const { positions, textAt, seedAt } = this.#corpus.seeds;
    const position = Math.floor(slot / REACH);
    let first = from;
    if (others > RARE) {
      first = Math.min(Math.max(from, this.#cursors[seedAt[slot]]), to - 1);
      while (first + 1 < to && positions[first + 1] < end) first++;
      while (first > from && positions[first] >= end) first--;
      this.#cursors[seedAt[slot]] = first;
    }
    for (let i = first; i < to && positions[i] < end; i++) {
      if (this.#heat.warm(position, positions[i], added)) this.#found.add(textAt[positions[i]]);
    }
  }
}

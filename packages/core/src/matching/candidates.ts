import { lowerBound } from '../document/arrays.ts';
import type { Corpus } from './corpus.ts';
import { REACH } from './seeds.ts';

/** The other text is watched in blocks of 16 positions, two at a time. */
const BLOCK_BITS = 4;

/** A seed with more other uses than this is common. */
const RARE = 16;
const HEAT_BY_USES = Array.from({ length: RARE + 1 }, (_, uses) => Math.max(0.2, uses ** -0.7));
/** Never 0, or a passage would vanish once enough documents had it. */
const COMMON_HEAT = 0.35;
/** Heat lost with each position. */
const COOLING = 0.05;
const NOMINATING_HEAT = 2.6;

/**
 * Finds the earlier texts that share rare seeds with a text, densely, inside one short window. Each shared
 * seed heats the block where it lies in the other text, and heat fades as this text is read on.
 */
export class CandidateFinder {
  readonly #corpus: Corpus;
  readonly #heat: Float32Array;
  readonly #heatedAt: Uint32Array;
  readonly #found = new Set<number>();
  #first = 0;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    const blocks = (corpus.content.term.length >>> BLOCK_BITS) + 3;
    this.#heat = new Float32Array(blocks);
    this.#heatedAt = new Uint32Array(blocks);
  }

  /** Each text may be asked about once. */
  candidatesOf(text: number): number[] {
    const { content, seeds, authors, firstSource, firstSubmission, amongSubmissions } = this.#corpus;
    const { seedAt, starts, positions } = seeds;
    const sourcesStart = content.starts[firstSource];
    const peersStart = content.starts[firstSubmission];
    const peersEnd = content.starts[this.#firstOfAuthor(text)];
    this.#first = content.starts[text];
    this.#found.clear();
    for (let slot = REACH * this.#first; slot < REACH * content.starts[text + 1]; slot++) {
      const seed = seedAt[slot];
      if (seed === 0) continue;
      const to = starts[seed + 1];
      let peers = starts[seed];
      if (peersStart > 0 && positions[peers] < peersStart) {
        const sources = lowerBound(positions, sourcesStart, peers, to);
        peers = lowerBound(positions, peersStart, sources, to);
        this.#visit(slot, sources, peers, peersStart, peers - sources);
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
   * Meets the uses of a seed that lie before position `end`. A common seed meets only the nearest, and only if
   * its words are adjacent: cost stays linear, and a ring of any size is still chained together.
   */
  #visit(slot: number, from: number, to: number, end: number, others: number): void {
    const { positions } = this.#corpus.seeds;
    const position = Math.floor(slot / REACH);
    if (others <= RARE) {
      for (let i = from; i < to && positions[i] < end; i++)
        this.#warm(position, positions[i], HEAT_BY_USES[others]);
    } else if (slot % REACH === 0) {
      const nearest = lowerBound(positions, end, from, to) - 1;
      if (nearest >= from) this.#warm(position, positions[nearest], COMMON_HEAT);
    }
  }

  #warm(position: number, other: number, added: number): void {
    const block = (other >>> BLOCK_BITS) + 1;
    const heat = this.#heatOf(block, position) + added;
    this.#heat[block] = heat;
    this.#heatedAt[block] = position;
    const beside = Math.max(this.#heatOf(block - 1, position), this.#heatOf(block + 1, position));
    if (heat + beside >= NOMINATING_HEAT) this.#found.add(this.#corpus.seeds.textAt[other]);
  }

  #heatOf(block: number, position: number): number {
    const at = this.#heatedAt[block];
    if (at < this.#first || at > position) return 0;
    return Math.max(0, this.#heat[block] - COOLING * (position - at));
  }
}

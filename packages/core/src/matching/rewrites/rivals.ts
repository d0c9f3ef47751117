// Two honest texts on one topic share rare words too, but all over the place. A rewritten sentence resembles its
// original far more than it does the rest of that text. This is known even where the collection knows nothing of
// the topic, as with two documents.
import type { Side } from '../../document/document.ts';
import type { Cell } from './table.ts';

/**
 * A sentence's best other match is a cell's rival, and the cell loses this share of each of its two rivals' evidence.
 * It is under a half, so that text which both sides repeat keeps some.
 */
const RIVALRY = 0.35;
/** Charged for each position of the two sentences, since the words that they do not share speak against a rewrite. */
const BY_LENGTH = 0.07;
/** Rewrites split and join sentences, so the sentences next to the best match are no rivals to it. */
const NEIGHBOURS = 1;
/**
 * About three uncommon words. Honest texts may give one fact in much the same words, so no single pair of sentences
 * may carry a path, however alike they are.
 */
const MOST_EVIDENCE = 6;

/** The cells that still have evidence after the charges for their length and their rivals. `sizes` are by sentence. */
export function beyondRivals(cells: readonly Cell[], sizes: Record<Side, readonly number[]>): Cell[] {
  const ofA = new Rivals(sizes.a.length);
  const ofB = new Rivals(sizes.b.length);
  for (const { a, b, evidence } of cells) {
    ofA.offerBest(a, b, evidence);
    ofB.offerBest(b, a, evidence);
  }
  for (const { a, b, evidence } of cells) {
    ofA.offerSecond(a, b, evidence);
    ofB.offerSecond(b, a, evidence);
  }
  const standing: Cell[] = [];
  for (const { a, b, evidence } of cells) {
    const lead =
      evidence - BY_LENGTH * (sizes.a[a] + sizes.b[b]) - RIVALRY * (ofA.rivalTo(a, b) + ofB.rivalTo(b, a));
    if (lead > 0) standing.push({ a, b, evidence: Math.min(MOST_EVIDENCE, lead) });
  }
  return standing;
}

/** For each sentence of one text: its best match in the other, and the best that lies apart from that. */
class Rivals {
  readonly #bestPartner: number[];
  readonly #best: number[];
  readonly #second: number[];

  constructor(sentences: number) {
    this.#bestPartner = new Array(sentences).fill(0);
    this.#best = new Array(sentences).fill(0);
    this.#second = new Array(sentences).fill(0);
  }

  offerBest(sentence: number, partner: number, evidence: number): void {
    if (evidence <= this.#best[sentence]) return;
    this.#best[sentence] = evidence;
    this.#bestPartner[sentence] = partner;
  }

  offerSecond(sentence: number, partner: number, evidence: number): void {
    if (evidence > this.#second[sentence] && !this.#isAtBest(sentence, partner))
      this.#second[sentence] = evidence;
  }

  rivalTo(sentence: number, partner: number): number {
    return this.#isAtBest(sentence, partner) ? this.#second[sentence] : this.#best[sentence];
  }

  #isAtBest(sentence: number, partner: number): boolean {
    return Math.abs(partner - this.#bestPartner[sentence]) <= NEIGHBOURS;
  }
}

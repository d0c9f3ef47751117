// Two honest texts on one topic share rare words too, but all over the place. A rewritten sentence resembles its
// original far more than it does the rest of that text. This is known even where the collection knows nothing of
// the topic, as with two documents.
import type { Side } from '../../document/document.ts';
import type { Cell, Cells } from './cells.ts';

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
export function beyondRivals(cells: Cells, sizes: Record<Side, readonly number[]>): Cell[] {
  const { count, a, b, evidence } = cells;
  ofA.find(sizes.a.length, a, b, cells);
  ofB.find(sizes.b.length, b, a, cells);
  const standing: Cell[] = [];
  for (let i = 0; i < count; i++) {
    const charged = evidence[i] - BY_LENGTH * (sizes.a[a[i]] + sizes.b[b[i]]);
    const lead = charged - RIVALRY * (ofA.rivalTo(a[i], b[i]) + ofB.rivalTo(b[i], a[i]));
    if (lead > 0) standing.push({ a: a[i], b: b[i], evidence: Math.min(MOST_EVIDENCE, lead) });
  }
  return standing;
}

/** For each sentence of one text: its best match in the other, and the best that lies apart from that. */
class Rivals {
  #bestPartner = new Int32Array(0);
  #best = new Float64Array(0);
  #second = new Float64Array(0);

  /** `own` and `partners` are the cells' sentences in this text and in the other. */
  find(sentences: number, own: Int32Array, partners: Int32Array, { count, evidence }: Cells): void {
    this.#clear(sentences);
    const best = this.#best;
    const second = this.#second;
    for (let i = 0; i < count; i++) {
      if (evidence[i] <= best[own[i]]) continue;
      best[own[i]] = evidence[i];
      this.#bestPartner[own[i]] = partners[i];
    }
    for (let i = 0; i < count; i++)
      if (evidence[i] > second[own[i]] && !this.#isAtBest(own[i], partners[i])) second[own[i]] = evidence[i];
  }

  rivalTo(sentence: number, partner: number): number {
    return this.#isAtBest(sentence, partner) ? this.#second[sentence] : this.#best[sentence];
  }

  #isAtBest(sentence: number, partner: number): boolean {
    return Math.abs(partner - this.#bestPartner[sentence]) <= NEIGHBOURS;
  }

  #clear(sentences: number): void {
    if (this.#best.length < sentences) {
      this.#bestPartner = new Int32Array(2 * sentences);
      this.#best = new Float64Array(2 * sentences);
      this.#second = new Float64Array(2 * sentences);
    }
    for (let sentence = 0; sentence < sentences; sentence++)
      this.#best[sentence] = this.#second[sentence] = 0;
  }
}

/** Working space for one table. */
const [ofA, ofB] = [new Rivals(), new Rivals()];

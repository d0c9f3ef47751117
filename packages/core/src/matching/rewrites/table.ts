// Scores each sentence of one text against each sentence of another. A shared word adds the logarithm of a ratio:
// how likely it is if drawn from the other sentence, over how likely it is by chance. That is the unit of evidence.
import type { Side } from '../../document/document.ts';
import type { Corpus } from '../corpus.ts';
import { Cells } from './cells.ts';
import { Chance } from './chance.ts';
import type { Sentences } from './sentences.ts';

/** Added to a word's chance if the word before it is shared too, so that a name or a phrase does not count twice. */
const IN_PHRASE = 0.004;
/** A term that more sentences of text a hold is passed over. That keeps the work linear, and it would say little. */
export const MOST_HOLDERS = 16;

/** Indexes the sentences of text a by term, so that scoring takes time linear in the length of text b. */
export class SentenceTable {
  readonly #corpus: Corpus;
  readonly #chance: Chance;
  /** By term: its latest use, or 0 if text a lacks it. A use is a term's first unmasked word in a sentence. */
  readonly #latestUse: Uint32Array;
  /** By term: the position in text b at which it was last scored. */
  readonly #scoredAt: Int32Array;
  /** By use, which is numbered by its position in text a, from 1: the term's use before it, or 0. */
  #earlierUse = new Uint32Array(0);
  /** By use: how many uses its term has up to there. */
  #holders = new Uint32Array(0);
  #sentenceOf = new Uint32Array(0);
  /** By use: 0 until it is first needed. */
  #chances = new Float64Array(0);
  /** By sentence of text a: its evidence with the sentence of b at hand. All zero between sentences. */
  #sums = new Float64Array(0);
  /** The sentences of text a whose sum is not zero. */
  #scored = new Int32Array(0);
  readonly #cells = new Cells();
  #inA: Sentences = { text: -1, starts: [0], sizes: [] };

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    this.#chance = new Chance(corpus);
    this.#latestUse = new Uint32Array(corpus.content.termCount);
    this.#scoredAt = new Int32Array(corpus.content.termCount).fill(-1);
  }

  /** Makes text a of these sentences of a submission. */
  load(sentences: Sentences): void {
    if (sentences === this.#inA) return;
    const { term } = this.#corpus.content;
    const old = this.#inA.starts;
    for (let p = old[0], end = old[old.length - 1]; p < end; p++) this.#latestUse[term[p]] = 0;
    this.#inA = sentences;
    const { starts, sizes } = this.#inA;
    const uses = starts[sizes.length] - starts[0] + 1;
    if (this.#earlierUse.length < uses) {
      this.#earlierUse = new Uint32Array(2 * uses);
      this.#holders = new Uint32Array(2 * uses);
      this.#sentenceOf = new Uint32Array(2 * uses);
      this.#chances = new Float64Array(2 * uses);
      this.#sums = new Float64Array(2 * uses);
      this.#scored = new Int32Array(2 * uses);
    }
    for (let sentence = 0; sentence < sizes.length; sentence++) this.#index(sentence);
  }

  #index(sentence: number): void {
    const { content, masks } = this.#corpus;
    const { starts } = this.#inA;
    for (let p = starts[sentence]; p < starts[sentence + 1]; p++) {
      const earlier = this.#latestUse[content.term[p]];
      if (masks[content.word[p]] !== 0 || (earlier !== 0 && this.#sentenceOf[earlier] === sentence)) continue;
      const use = p - starts[0] + 1;
      this.#latestUse[content.term[p]] = use;
      this.#earlierUse[use] = earlier;
      this.#holders[use] = this.#holders[earlier] + 1;
      this.#sentenceOf[use] = sentence;
      this.#chances[use] = 0;
    }
  }

  /** The cells that hold any evidence, in the order of b, until the next call. Sentences that are `leftOut` have none. */
  cellsWith(inB: Sentences, leftOut?: Record<Side, ReadonlySet<number>>): Cells {
    const cells = this.#cells;
    cells.count = 0;
    for (let b = 0; b < inB.sizes.length; b++) {
      if (leftOut?.b.has(b)) continue;
      const count = this.#scoreSentence(inB, b);
      for (let i = 0; i < count; i++) {
        const a = this.#scored[i];
        if (!leftOut?.a.has(a)) cells.add(a, b, this.#sums[a]);
        this.#sums[a] = 0;
      }
    }
    return cells;
  }

  /** Fills in the sums for one sentence of b, lists the sentences of a that have one, and gives their number. */
  #scoreSentence({ starts, sizes }: Sentences, b: number): number {
    const { content, masks } = this.#corpus;
    const { term, word } = content;
    const sums = this.#sums;
    const chances = this.#chances;
    const inA = this.#inA;
    const first = inA.starts[0];
    let count = 0;
    for (let q = starts[b]; q < starts[b + 1]; q++) {
      const latest = this.#latestUse[term[q]];
      if (latest === 0 || this.#holders[latest] > MOST_HOLDERS || masks[word[q]] !== 0) continue;
      const isRepeat = this.#scoredAt[term[q]] >= starts[b] && this.#scoredAt[term[q]] < q;
      if (isRepeat) continue;
      this.#scoredAt[term[q]] = q;
      for (let use = latest; use !== 0; use = this.#earlierUse[use]) {
        const p = first + use - 1;
        const a = this.#sentenceOf[use];
        if (chances[use] === 0) chances[use] = this.#chance.at(p, first);
        const isInPhrase = p > first && q > starts[0] && term[p - 1] === term[q - 1];
        const evidence = weighWord(chances[use], isInPhrase, inA.sizes[a], sizes[b]);
        if (evidence <= 0) continue;
        if (sums[a] === 0) this.#scored[count++] = a;
        sums[a] += evidence;
      }
    }
    return count;
  }
}

/** A word drawn from a sentence has one chance in its size. Either may be the original, so the two sizes are averaged. */
export const weighWord = (chance: number, isInPhrase: boolean, sizeA: number, sizeB: number): number =>
  -Math.log((isInPhrase ? chance + IN_PHRASE : chance) * Math.sqrt(sizeA * sizeB));

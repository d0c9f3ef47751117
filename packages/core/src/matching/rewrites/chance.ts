import type { Corpus } from '../corpus.ts';
import { REACH } from '../seeds.ts';

/**
 * Positions added to the collection's size, so that no word looks frequent merely because there is little text. With
 * more, two honest retellings of one reading begin to match where they are checked alone.
 */
const PRIOR_POSITIONS = 200;
/** No word is taken for rarer than this. In a large collection, the words of a small topic would all look unique. */
const LEAST_CHANCE = 1 / 20_000;
/**
 * What a word's chance gains if, in other texts, it always stands near one of the words before it. Without this, the
 * stock phrases of a reading or of a genre would pass for rows of rare words.
 */
const BY_COMPANY = 0.3;
/** The uses of a seed that the two texts of a pair account for. */
const OWN_USES = 2;

/** How likely an honest writer is to use a word, going by the collection's texts in that language. */
export class Chance {
  readonly #corpus: Corpus;
  /** By term. */
  readonly #uses: Uint32Array;
  readonly #positions: number;

  constructor(corpus: Corpus) {
    const { content, background } = corpus;
    this.#corpus = corpus;
    this.#uses = countTerms(content.term, background?.termUses.slice() ?? new Uint32Array(content.termCount));
    this.#positions = content.term.length + (background?.contentWords ?? 0);
  }

  /** For the word at a position of a submission that begins at `first`. */
  at(position: number, first: number): number {
    const { term } = this.#corpus.content;
    let company = 0;
    for (let before = Math.max(first, position - REACH); before < position; before++) {
      const slot = REACH * before + position - before - 1;
      const together = this.#seedUses(slot) - OWN_USES;
      if (together > 0) company = Math.max(company, together / (this.#uses[term[before]] + OWN_USES));
    }
    const { languageShares, seeds } = this.#corpus;
    const perUse = 1 / (languageShares[seeds.textAt[position]] * this.#positions + PRIOR_POSITIONS);
    return LEAST_CHANCE + perUse * (this.#uses[term[position]] - 1) + BY_COMPANY * company;
  }

  #seedUses(slot: number): number {
    const { seeds, repeats, background, content, firstSubmission } = this.#corpus;
    const seed = seeds.seedAt[slot];
    if (seed === 0) return 1 + (background?.usesBySlot[slot - REACH * content.starts[firstSubmission]] ?? 0);
    return seeds.starts[seed + 1] - seeds.starts[seed] - repeats[seed] + (background?.seedUses[seed] ?? 0);
  }
}

function countTerms(terms: Uint32Array, counts: Uint32Array): Uint32Array {
  for (let p = 0; p < terms.length; p++) counts[terms[p]]++;
  return counts;
}

// Wording is excused when it looks handed out, however many have it. The sign is variety: a class takes different
// parts of a reading, while friends all hold the same stretch. So those who hold the same stretch are one "take".
import { DisjointSets } from '../document/disjoint-sets.ts';
import type { Span } from '../document/document.ts';
import { MASK } from '../document/masks.ts';
import { sizeOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import { extentsOf } from './extents.ts';
import { MANY_AUTHORS, masksOver, type Phrases, stretchesOf, usesOf, wordsOf } from './repeated-phrases.ts';

/** Two takes are a source and its copy, with others copying either. A third shows that people chose for themselves. */
const MANY_TAKES = 3;
/** A reading is used by more people than a phrase of it is, and so must show more variety. */
const TAKES_OF_A_READING = 4;
/** One author's quotation marks could be a friend's disguise. */
const LEAST_QUOTERS = 2;
/** In characters, which suit all three languages: a long sentence. Whoever holds more did not use it in passing. */
const IN_PASSING = 180;
/** In characters. A title or a saying is too short to take in different ways, or to be worth a ring's while. */
const SAYING = 100;
/** Two takes are the same if their ends agree within this many positions, and a tenth of their length. */
const SLACK = 1;
/** Bounds the work on a phrase that thousands use. It is far above the number of takes that decides anything. */
const MOST_TAKES_COMPARED = 12;

/** What one text holds around some phrases. */
interface Holding {
  author: number;
  /** In positions. */
  extent: Span;
  characters: number;
}

export interface PhraseStandings {
  /** By phrase: 1 where it looks handed out. */
  isHandedOut: Uint8Array;
  /** By use: 1 where many authors hold the same stretch around it, of more than a sentence. */
  isRing: Uint8Array;
}

export function judgePhrases(corpus: Corpus, phrases: Phrases): PhraseStandings {
  const survey = new Survey(corpus, phrases);
  const inReading = survey.readings();
  const isHandedOut = Uint8Array.from(phrases.authorCounts, (_, id) =>
    Number((inReading(id) && !survey.isRingsOwn(id)) || survey.isStock(id)),
  );
  return { isHandedOut, isRing: survey.ringUses() };
}

/** Who holds each phrase, and how. */
class Survey {
  readonly #corpus: Corpus;
  readonly #phrases: Phrases;
  readonly #holdings: Holding[];
  /** By use. */
  readonly #holdingOf: Uint32Array;
  readonly #takes: DisjointSets;

  constructor(corpus: Corpus, phrases: Phrases) {
    this.#corpus = corpus;
    this.#phrases = phrases;
    const stretches = stretchesOf(corpus, phrases, () => true);
    this.#holdings = extentsOf(corpus, phrases, stretches).map((extent, i) => {
      const [first, end] = wordsOf(corpus, extent);
      const characters = corpus.words.end[end - 1] - corpus.words.start[first];
      return { author: corpus.authors[stretches[i].text], extent, characters };
    });
    this.#holdingOf = new Uint32Array(phrases.ids.length);
    for (const [i, { uses }] of stretches.entries()) this.#holdingOf.fill(i, uses[0], uses[0] + uses.length);
    this.#takes = new DisjointSets(stretches.length);
    for (const id of phrases.authorCounts.keys()) this.#joinSameTakes(usesOf(phrases, id));
  }

  ringUses(): Uint8Array {
    const isRing = new Uint8Array(this.#holdings.length);
    for (const take of this.#takes.groups([...this.#holdings.keys()])) {
      const atLength = take.filter((i) => this.#holdings[i].characters > IN_PASSING);
      if (new Set(atLength.map((i) => this.#holdings[i].author)).size >= MANY_AUTHORS)
        for (const i of atLength) isRing[i] = 1;
    }
    return new Uint8Array(this.#holdingOf.map((i) => isRing[i]));
  }

  /** A prompt, a title or a set phrase: many use it in passing, each in their own way, or cite it as a reference. */
  isStock(id: number): boolean {
    if (this.#phrases.authorCounts[id] < MANY_AUTHORS) return false;
    const uses = usesOf(this.#phrases, id);
    const areMany = (some: Uint32Array): boolean => this.#authorsOf(some) >= MANY_AUTHORS;
    const within = (characters: number): Uint32Array =>
      uses.filter((use) => this.#holding(use).characters <= characters);
    return (
      areMany(within(SAYING)) ||
      (areMany(within(IN_PASSING)) && this.#takesOf(within(IN_PASSING)) >= MANY_TAKES) ||
      areMany(uses.filter((use) => this.#isUnder(use, MASK.bibliography)))
    );
  }

  /**
   * Tells the phrases of readings: texts that many take from in different parts, and that some quote. Only phrases
   * that somebody quotes belong to one. Otherwise a copied paragraph would join the reading that it cites.
   */
  readings(): (id: number) => boolean {
    const { ids, authorCounts } = this.#phrases;
    const isQuoted = new Uint8Array(authorCounts.length);
    for (const [use, id] of ids.entries()) if (this.#isUnder(use, MASK.quotation)) isQuoted[id] = 1;
    const uses = [...ids.keys()].filter((use) => isQuoted[ids[use]]);
    const texts = new DisjointSets(authorCounts.length);
    for (let i = 1; i < uses.length; i++)
      if (this.#holdingOf[uses[i]] === this.#holdingOf[uses[i - 1]])
        texts.join(ids[uses[i]], ids[uses[i - 1]]);
    const usesByText = new Map<number, number[]>();
    for (const use of uses) {
      const text = texts.find(ids[use]);
      if (!usesByText.get(text)?.push(use)) usesByText.set(text, [use]);
    }
    const readings = new Set([...usesByText].filter(([, all]) => this.#isReading(all)).map(([text]) => text));
    return (id) => readings.has(texts.find(id));
  }

  /** Several hold the same stretch as their own prose, and nobody else has any of it. A quotation does not clear them. */
  isRingsOwn(id: number): boolean {
    const uses = usesOf(this.#phrases, id);
    const unquoted = uses.filter((use) => !this.#isUnder(use, MASK.quotation));
    return this.#takesOf(uses) === 1 && this.#authorsOf(unquoted) > LEAST_QUOTERS;
  }

  #isReading(uses: number[]): boolean {
    return (
      this.#authorsOf(uses) >= MANY_AUTHORS &&
      this.#takesOf(uses) >= TAKES_OF_A_READING &&
      this.#authorsOf(uses.filter((use) => this.#isUnder(use, MASK.quotation))) >= LEAST_QUOTERS
    );
  }

  #joinSameTakes(uses: Uint32Array): void {
    const distinct: number[] = [];
    // Only the first of a take speaks for it, or extents that each differ a little from the next would chain into one.
    const isFirstOfTake = (use: number): boolean =>
      this.#takes.find(this.#holdingOf[use]) === this.#holdingOf[use];
    for (const use of uses) {
      if (!isFirstOfTake(use)) continue;
      const same = distinct.find((other) => this.#haveSameExtent(use, other));
      if (same !== undefined) this.#takes.join(this.#holdingOf[use], this.#holdingOf[same]);
      else if (distinct.length < MOST_TAKES_COMPARED) distinct.push(use);
    }
  }

  #haveSameExtent(x: number, y: number): boolean {
    const [one, other] = [this.#holding(x).extent, this.#holding(y).extent];
    const shift = this.#phrases.positions[y] - this.#phrases.positions[x];
    const slack = SLACK + sizeOf(one) / 10;
    return Math.abs(one[0] + shift - other[0]) <= slack && Math.abs(one[1] + shift - other[1]) <= slack;
  }

  #holding(use: number): Holding {
    return this.#holdings[this.#holdingOf[use]];
  }

  #isUnder(use: number, mask: number): boolean {
    return (masksOver(this.#corpus, this.#phrases.positions[use]) & mask) !== 0;
  }

  #authorsOf(uses: Iterable<number>): number {
    return new Set(Array.from(uses, (use) => this.#holding(use).author)).size;
  }

  #takesOf(uses: Iterable<number>): number {
    return new Set(Array.from(uses, (use) => this.#takes.find(this.#holdingOf[use]))).size;
  }
}

// Wording is excused when it looks handed out, however many have it. The sign is variety: a class takes different
// parts of a reading, while friends all hold the same stretch. So those who hold the same stretch are one "take".
import { DisjointSets } from '../document/disjoint-sets.ts';
import type { Span } from '../document/document.ts';
import { MASK } from '../document/masks.ts';
import { sizeOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import { readersOf } from '../matching/questions.ts';
import { extentsOf } from './extents.ts';
import {
  charactersIn,
  MANY_AUTHORS,
  masksOver,
  type Phrases,
  stretchesOf,
  usesOf,
} from './repeated-phrases.ts';

/** Two takes are a source and its copy, with others copying either. A third shows that people chose for themselves. */
const MANY_TAKES = 3;
/** A seminar can have a reading too. */
export const LEAST_READERS = 3;
/** One author's quotation marks could be a friend's disguise. */
const LEAST_QUOTERS = 2;
/** In characters, which suit all three languages: a long sentence. Whoever holds more did not use it in passing. */
export const IN_PASSING = 180;
/** In characters: two or three sentences. A whole paragraph in quotation marks may be a classmate's. */
const BRIEF = 300;
/** In characters. A title or a saying is too short to take in different ways, or to be worth a ring's while. */
const SAYING = 100;
/** Two takes are the same if their ends agree within this many positions, and a tenth of their length. */
const SLACK = 1;
/** Bounds the work on a phrase that thousands use. It is far above the number of takes that decides anything. */
const MOST_TAKES_COMPARED = 12;

/** What one text holds around some phrases. */
interface Holding {
  author: number;
  reader: number;
  /** In positions. */
  extent: Span;
  characters: number;
}

export interface HandedOut {
  /** By phrase: 1 where it looks handed out. */
  isHandedOut: Uint8Array;
  /** Those who use a reading, as `readersOf` numbers them. */
  readers: Set<number>;
}

export function findHandedOut(corpus: Corpus, phrases: Phrases): HandedOut {
  const survey = new Survey(corpus, phrases);
  const { ids, positions, authorCounts } = phrases;
  const readerOf = readersOf(corpus);
  const isInReading = new Uint8Array(authorCounts.length);
  const readers = new Set<number>();
  for (const uses of survey.readingUses()) {
    for (const use of uses) {
      isInReading[ids[use]] = 1;
      readers.add(readerOf[corpus.seeds.textAt[positions[use]]]);
    }
  }
  const isHandedOut = isInReading.map(
    (is, id) => +((is === 1 && !survey.isStudentsOwn(id)) || survey.isStock(id)),
  );
  return { isHandedOut, readers };
}

type UseTest = (use: number) => boolean;

const anyUse: UseTest = () => true;

/** Who holds each phrase, and how. */
class Survey {
  readonly #corpus: Corpus;
  readonly #phrases: Phrases;
  readonly #holdings: Holding[];
  /** By use. */
  readonly #holdingOf: Uint32Array;
  readonly #takes: DisjointSets;
  /** By author or by take: the latest count that met it. */
  readonly #metIn: Uint32Array;
  #counts = 0;

  constructor(corpus: Corpus, phrases: Phrases) {
    this.#corpus = corpus;
    this.#phrases = phrases;
    const stretches = stretchesOf(corpus, phrases, anyUse);
    this.#holdings = extentsOf(corpus, phrases, stretches).map((extent, i) => ({
      author: corpus.authors[stretches[i].text],
      reader: readersOf(corpus)[stretches[i].text],
      extent,
      characters: charactersIn(corpus, extent),
    }));
    this.#holdingOf = new Uint32Array(phrases.ids.length);
    for (const [i, { uses }] of stretches.entries()) this.#holdingOf.fill(i, uses[0], uses[0] + uses.length);
    this.#takes = new DisjointSets(stretches.length);
    this.#metIn = new Uint32Array(Math.max(corpus.authors.length, stretches.length));
    for (let id = 0; id < phrases.authorCounts.length; id++) this.#joinSameTakes(id);
  }

  /** A prompt, a title or a set phrase: many use it in passing, each in their own way, or cite it as a reference. */
  isStock(id: number): boolean {
    if (this.#phrases.authorCounts[id] < MANY_AUTHORS) return false;
    const uses = usesOf(this.#phrases, id);
    const areMany = (passes: UseTest): boolean => this.#authorsOf(uses, passes) >= MANY_AUTHORS;
    const isInPassing: UseTest = (use) => this.#holding(use).characters <= IN_PASSING;
    return (
      areMany((use) => this.#holding(use).characters <= SAYING) ||
      (areMany(isInPassing) && this.#takesOf(uses, isInPassing) >= MANY_TAKES) ||
      areMany((use) => this.#isUnder(use, MASK.bibliography))
    );
  }

  /**
   * The uses of phrases from each reading: texts that many take from in different parts, and that some quote. Only phrases
   * that somebody quotes belong to one. Otherwise a copied paragraph would join the reading that it cites.
   */
  readingUses(): number[][] {
    const { ids, authorCounts } = this.#phrases;
    const isQuoted = new Uint8Array(authorCounts.length);
    for (let use = 0; use < ids.length; use++) if (this.#isUnder(use, MASK.quotation)) isQuoted[ids[use]] = 1;
    const uses: number[] = [];
    for (let use = 0; use < ids.length; use++) if (isQuoted[ids[use]]) uses.push(use);
    const texts = new DisjointSets(authorCounts.length);
    // One stretch is from one text. So, as a rule, are one author's brief borrowings, which in a small class are all
    // that joins the parts of a reading.
    const briefOf = new Map<number, number>();
    for (let i = 0; i < uses.length; i++) {
      const use = uses[i];
      const { reader, characters } = this.#holding(use);
      if (i > 0 && this.#holdingOf[use] === this.#holdingOf[uses[i - 1]])
        texts.join(ids[use], ids[uses[i - 1]]);
      else if (characters <= BRIEF) {
        texts.join(ids[use], briefOf.get(reader) ?? ids[use]);
        briefOf.set(reader, ids[use]);
      }
    }
    const usesByText = new Map<number, number[]>();
    for (const use of uses) {
      const text = texts.find(ids[use]);
      if (!usesByText.get(text)?.push(use)) usesByText.set(text, [use]);
    }
    return [...usesByText.values()].filter((all) => this.#isReading(all));
  }

  /**
   * Several hold the same stretch as their own prose, and nobody else has any of it. Or it lies in somebody's unquoted
   * paragraph, and too few others use it to show a reading. So a friend's quotation marks clear no one.
   */
  isStudentsOwn(id: number): boolean {
    const uses = usesOf(this.#phrases, id);
    const isUnquoted: UseTest = (use) => !this.#isUnder(use, MASK.quotation);
    if (this.#takesOf(uses) === 1 && this.#authorsOf(uses, isUnquoted) > LEAST_QUOTERS) return true;
    const isAtLength: UseTest = (use) => this.#holding(use).characters > BRIEF && isUnquoted(use);
    const others = this.#phrases.authorCounts[id] - this.#authorsOf(uses, isAtLength);
    return others < LEAST_READERS && this.#takesOf(uses, isAtLength) === 1;
  }

  #isReading(uses: number[]): boolean {
    return (
      this.#authorsOf(uses) >= LEAST_READERS &&
      this.#takesOf(uses) >= MANY_TAKES &&
      this.#authorsOf(uses, (use) => this.#isUnder(use, MASK.quotation)) >= LEAST_QUOTERS
    );
  }

  #joinSameTakes(id: number): void {
    const { starts, indices } = this.#phrases.usesById;
    const distinct: number[] = [];
    for (let i = starts[id]; i < starts[id + 1]; i++) {
      const use = indices[i];
      // Only the first of a take speaks for it, or extents that each differ a little from the next would chain into one.
      if (this.#takes.find(this.#holdingOf[use]) !== this.#holdingOf[use]) continue;
      const same = distinct.find((other) => this.#haveSameExtent(use, other));
      if (same !== undefined) this.#takes.join(this.#holdingOf[use], this.#holdingOf[same]);
      else if (distinct.length < MOST_TAKES_COMPARED) distinct.push(use);
    }
  }

  #haveSameExtent(x: number, y: number): boolean {
    const one = this.#holding(x).extent;
    const other = this.#holding(y).extent;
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

  #authorsOf(uses: ArrayLike<number>, passes = anyUse): number {
    return this.#distinct(uses, passes, (use) => this.#holding(use).author);
  }

  #takesOf(uses: ArrayLike<number>, passes = anyUse): number {
    return this.#distinct(uses, passes, (use) => this.#takes.find(this.#holdingOf[use]));
  }

  #distinct(uses: ArrayLike<number>, passes: UseTest, keyOf: (use: number) => number): number {
    const count = ++this.#counts;
    let distinct = 0;
    for (let i = 0; i < uses.length; i++) {
      if (!passes(uses[i])) continue;
      const key = keyOf(uses[i]);
      distinct += +(this.#metIn[key] !== count);
      this.#metIn[key] = count;
    }
    return distinct;
  }
}

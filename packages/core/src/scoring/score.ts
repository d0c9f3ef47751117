import { type TextWords, wordsOfText, wordsWithin } from '../analysis/offsets.ts';
import type { Side, Span } from '../document/document.ts';
import { excusesIn, MASK, MASK_KINDS, type MaskKind, UNCOUNTABLE } from '../document/masks.ts';
import { sizeOf, spansWhere, unionOf } from '../document/spans.ts';
import { coveredWords } from '../matching/coverage.ts';
import type { Pair, Passage, ReportDocument } from '../report/schema.ts';

/** Every mask is on unless set to false. */
export interface Switches extends Partial<Record<MaskKind, boolean>> {
  /** Passages with fewer matched words do not count. */
  minWords?: number;
}

export type DocumentScore = Pick<ReportDocument, 'countableWords' | 'matchedWords' | 'score' | 'sharedScore'>;
type ScoredDocument = Pick<ReportDocument, 'role' | 'masks' | 'countedShared'>;
type ScoredPair = Pick<Pair, 'a' | 'b' | 'passages'>;

/** Beside the mask bits. */
const MATCHED = 128;
/** A word under several masks is put down to the first of these. */
const MASKS_BY_WEIGHT: MaskKind[] = ['template', 'bibliography', 'quotation', 'shared'];

/** Scores from what a report keeps, so that masks can be switched without a new run. */
export class Scorer {
  readonly #words: TextWords;
  readonly #documents: readonly ScoredDocument[];
  readonly #minWords: number;
  /** The bits of the masks that are switched on. */
  readonly #active: number;
  /** By word. */
  readonly #bits: Uint8Array;

  constructor(words: TextWords, documents: readonly ScoredDocument[], switches: Switches = {}) {
    this.#words = words;
    this.#documents = documents;
    this.#minWords = switches.minWords ?? 0;
    this.#active = MASK_KINDS.reduce(
      (bits, kind) => (switches[kind] === false ? bits : bits | MASK[kind]),
      0,
    );
    this.#bits = new Uint8Array(words.wordStarts[documents.length]);
    documents.forEach(({ masks, countedShared }, id) => {
      for (const { kind, span } of masks) this.#mark(wordsWithin(words, id, span), MASK[kind] & this.#active);
      // Template and shared wording make no pairs, so where they count, they count by themselves.
      const unmasked = masks.filter(
        ({ kind }) => ['template', 'shared'].includes(kind) && switches[kind] === false,
      );
      for (const span of [...countedShared, ...unmasked.map((mask) => mask.span)]) {
        this.#mark(wordsWithin(words, id, span), MATCHED, this.#active);
      }
    });
  }

  /** Adds a pair to both documents' scores, and gives the words that it matches in each. */
  addPair(pair: ScoredPair): Pair['matchedWords'] {
    const covered = pair.passages.flatMap((passage) => this.countedIn(pair, passage) ?? []);
    const count = (side: Side): number => {
      const spans = unionOf(covered.flatMap((both) => both[side]));
      for (const span of spans) this.#mark(span, MATCHED);
      return spans.reduce((sum, span) => sum + sizeOf(span), 0);
    };
    return { a: count('a'), b: count('b') };
  }

  /** Call after the last pair. Each word counts once, however many sources it matches. */
  scoreOf(id: number): DocumentScore {
    const [first, end] = wordsOfText(this.#words, id);
    let countableWords = 0;
    let matchedWords = 0;
    let sharedWords = 0;
    for (let word = first; word < end; word++) {
      const bits = this.#bits[word];
      if (!(bits & UNCOUNTABLE)) countableWords++;
      if (bits & MATCHED) matchedWords++;
      if (bits === MASK.shared) sharedWords++;
    }
    const total = countableWords || 1;
    return { countableWords, matchedWords, score: matchedWords / total, sharedScore: sharedWords / total };
  }

  /** Why a word is in the score or out of it. Undefined for the author's own prose. Call after the last pair. */
  standingOf(word: number): 'matched' | MaskKind | undefined {
    const bits = this.#bits[word];
    return bits & MATCHED ? 'matched' : MASKS_BY_WEIGHT.find((kind) => bits & MASK[kind]);
  }

  /** The words of a passage that count, on each side. Undefined where the switches drop the whole passage. */
  countedIn(pair: ScoredPair, passage: Passage): Record<Side, Span[]> | undefined {
    const isSource = this.#documents[pair.b].role === 'source';
    if (passage.restsOn && MASK[passage.restsOn] & this.#active) return undefined;
    const words = this.#words;
    const matched: Record<Side, Span[]> = { a: [], b: [] };
    const excuses = excusesIn({ isSource, isLong: passage.isLong });
    let total = 0;
    for (const [startA, endA, startB, endB] of passage.matches) {
      const run = wordsWithin(words, pair.a, [startA, endA]);
      const shift = wordsWithin(words, pair.b, [startB, endB])[0] - run[0];
      total += sizeOf(run);
      const isFree = (word: number): boolean =>
        (excuses(this.#bits[word], this.#bits[word + shift]) & this.#active) === 0;
      for (const [from, to] of spansWhere(run, isFree)) {
        matched.a.push([from, to]);
        matched.b.push([from + shift, to + shift]);
      }
    }
    const covers = (passage.covers ?? []).map(([startA, endA, startB, endB]) => ({
      a: wordsWithin(words, pair.a, [startA, endA]),
      b: wordsWithin(words, pair.b, [startB, endB]),
    }));
    const coveredInA = covers.reduce((sum, { a }) => sum + sizeOf(a), 0);
    if (Math.max(total, coveredInA) < this.#minWords) return undefined;
    // No word of a cover has a partner of its own, so a mask excuses it by lying over most of a side.
    const freeCovers = covers.filter(
      ({ a, b }) => (excuses(this.#masksOverMostOf(a), this.#masksOverMostOf(b)) & this.#active) === 0,
    );
    const counted = (side: Side): Span[] =>
      unionOf([
        ...coveredWords(matched[side], wordsWithin(words, pair[side], passage[side]), words.words.opens),
        ...freeCovers.map((cover) => cover[side]),
      ]).flatMap((span) => spansWhere(span, (word) => (excuses(this.#bits[word], 0) & this.#active) === 0));
    return { a: counted('a'), b: counted('b') };
  }

  #masksOverMostOf([first, end]: Span): number {
    const bits = this.#bits.subarray(first, end);
    const isOverMost = (mask: number): boolean => 2 * bits.filter((each) => each & mask).length > bits.length;
    return MASK_KINDS.reduce((masks, kind) => (isOverMost(MASK[kind]) ? masks | MASK[kind] : masks), 0);
  }

  /** Sets bits on the words that have none of `unless`. */
  #mark([first, end]: Span, bits: number, unless = 0): void {
    for (let word = first; word < end; word++) if (!(this.#bits[word] & unless)) this.#bits[word] |= bits;
  }
}

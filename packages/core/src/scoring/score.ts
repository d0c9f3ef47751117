import { type TextWords, wordsOfText, wordsWithin } from '../analysis/offsets.ts';
import { setBits } from '../document/arrays.ts';
import { bySide, SIDES, type Side, type Span } from '../document/document.ts';
import {
  bitsOf,
  type Excuses,
  excusesOf,
  MASK,
  MASK_KINDS,
  type MaskKind,
  UNCOUNTABLE,
} from '../document/masks.ts';
import { sizeOf, spansWhere, totalSize, unionOf, without } from '../document/spans.ts';
import { coveredWords } from '../matching/coverage.ts';
import { isByMeaning } from '../matching/kinds.ts';
import type { Pair, Passage, ReportDocument, SetAside } from '../report/schema.ts';
import { type BothSides, inWords, MANY_MATCHES } from './in-words.ts';
import type { Asides } from './set-aside.ts';

/** Every mask is on unless set to false. */
export interface Switches extends Partial<Record<MaskKind, boolean>> {
  /** Passages with fewer words that count, on the side that has more, do not count at all. */
  minWords?: number;
  /** False leaves paraphrased and translated passages out. */
  meaning?: boolean;
  /** What reviewers have set aside. By default, what the report holds. */
  setAside?: readonly SetAside[];
}

export type DocumentScore = Pick<
  ReportDocument,
  | 'countableWords'
  | 'matchedWords'
  | 'wordsByMeaning'
  | 'score'
  | 'sharedScore'
  | 'strength'
  | 'uncountedWords'
>;
export type PairScore = Pick<Pair, 'matchedWords' | 'wordsByMeaning' | 'strength'>;
type ScoredDocument = Pick<ReportDocument, 'role' | 'masks' | 'countedShared'>;
type ScoredPair = Pick<Pair, 'a' | 'b' | 'passages'>;
type Counted = Record<Side, Span[]> | undefined;

/** A word under several masks is put down to the first of these. */
const MASKS_BY_WEIGHT: MaskKind[] = ['template', 'bibliography', 'quotation', 'shared', 'own'];

/** A word in a passage of this many words has half its strength, so one paragraph outweighs many scraps. */
const HALF_STRENGTH = 100;
const strengthIn = (passageWords: number): number => passageWords / (passageWords + HALF_STRENGTH);

/** Scores from what a report keeps, so that masks can be switched without a new run. */
export class Scorer {
  readonly #words: TextWords;
  readonly #documents: readonly ScoredDocument[];
  readonly #asides?: Asides;
  readonly #minWords: number;
  readonly #countsMeaning: boolean;
  /** The bits of the masks that are switched on. */
  readonly #active: number;
  /** By word: the masks over it that are switched on. */
  readonly #masks: Uint8Array;
  /** By word: the masks that kept it out of some passage. */
  readonly #excused: Uint8Array;
  /** By word: the length of the longest passage in which it counts, or 0. */
  readonly #longestPassage: Uint32Array;
  /** By word: 1 if it counts for its wording. */
  readonly #isByWording: Uint8Array;
  readonly #counted = new Map<Passage, Counted>();

  constructor(
    words: TextWords,
    documents: readonly ScoredDocument[],
    switches: Switches = {},
    asides?: Asides,
  ) {
    this.#asides = asides;
    this.#words = words;
    this.#documents = documents;
    this.#minWords = switches.minWords ?? 0;
    this.#countsMeaning = switches.meaning !== false;
    this.#active = bitsOf(MASK_KINDS.filter((kind) => switches[kind] !== false));
    const total = words.wordStarts[documents.length];
    [this.#masks, this.#excused] = [new Uint8Array(total), new Uint8Array(total)];
    this.#longestPassage = new Uint32Array(total);
    this.#isByWording = new Uint8Array(total);
    documents.forEach(({ masks, countedShared }, id) => {
      for (const { kind, span } of masks)
        setBits(this.#masks, wordsWithin(words, id, span), MASK[kind] & this.#active);
      // Template and shared wording make no pairs, so where they count, they count by themselves.
      const unmasked = masks.filter(
        ({ kind }) => ['template', 'shared'].includes(kind) && switches[kind] === false,
      );
      const spans = [...countedShared, ...unmasked.map(({ span }) => span)].map((span) =>
        wordsWithin(words, id, span),
      );
      for (const span of unionOf(spans)) {
        const free = spansWhere(span, (word) => this.#masks[word] === 0);
        if (totalSize(free) >= this.#minWords) this.#count(this.#notAside(free, id), true);
      }
    });
  }

  /** Adds a pair to both documents' scores, and gives what it matches in each. */
  addPair(pair: ScoredPair): PairScore {
    const counted = pair.passages.flatMap((passage) => {
      const both = this.#read(pair, passage, this.#excused);
      if (passage.matches.length >= MANY_MATCHES) this.#counted.set(passage, both);
      return both ? { ...both, isByWording: !isByMeaning(passage) } : [];
    });
    for (const both of counted) for (const side of SIDES) this.#count(both[side], both.isByWording);
    const wordsIn = (passages: typeof counted): Record<Side, number> =>
      bySide((side) => totalSize(unionOf(passages.flatMap((both) => both[side]))));
    const matchedWords = wordsIn(counted);
    const byWording = counted.filter(({ isByWording }) => isByWording);
    const rest = byWording.length < counted.length ? wordsIn(byWording) : matchedWords;
    const byMeaning = bySide((side) => matchedWords[side] - rest[side]);
    const strengths = SIDES.map((side) =>
      counted.map((both) => totalSize(both[side])).reduce((sum, size) => sum + size * strengthIn(size), 0),
    );
    return {
      matchedWords,
      wordsByMeaning: byMeaning.a + byMeaning.b > 0 ? byMeaning : undefined,
      strength: Math.ceil(Math.max(...strengths)),
    };
  }

  /** Call after the last pair. Each word counts once, however many sources it matches. */
  scoreOf(id: number): DocumentScore {
    const [first, end] = wordsOfText(this.#words, id);
    const uncountedWords: DocumentScore['uncountedWords'] = {};
    let [countableWords, matchedWords, wordsByMeaning, sharedWords, strength] = [0, 0, 0, 0, 0];
    for (let word = first; word < end; word++) {
      const masks = this.#masks[word];
      if (!(masks & UNCOUNTABLE)) countableWords++;
      if (this.#longestPassage[word] > 0) {
        matchedWords++;
        wordsByMeaning += 1 - this.#isByWording[word];
        strength += strengthIn(this.#longestPassage[word]);
      } else if (this.#excused[word] !== 0 || masks & MASK.shared) {
        // A quotation from a reading is no secret, and must not bury the quotations that nobody else knows.
        const kind = masks & MASK.shared ? 'shared' : (chiefOf(masks || this.#excused[word]) as MaskKind);
        uncountedWords[kind] = (uncountedWords[kind] ?? 0) + 1;
        if (masks === MASK.shared) sharedWords++;
      }
    }
    const total = countableWords || 1;
    const [score, sharedScore] = [matchedWords / total, sharedWords / total];
    return {
      countableWords,
      matchedWords,
      wordsByMeaning: wordsByMeaning || undefined,
      score,
      sharedScore,
      strength: Math.ceil(strength),
      uncountedWords,
    };
  }

  /** Why a word is in the score or out of it. Undefined for the author's own prose. Call after the last pair. */
  standingOf(word: number): 'matched' | MaskKind | undefined {
    return this.#longestPassage[word] > 0 ? 'matched' : chiefOf(this.#masks[word]);
  }

  /** Whether a word counts for its wording, and not by meaning alone. Call after the last pair. */
  isByWording(word: number): boolean {
    return this.#isByWording[word] === 1;
  }

  /** The words of a passage that count, on each side. Undefined where there are some, but under the minimum. */
  countedIn(pair: ScoredPair, passage: Passage): Counted {
    return this.#counted.has(passage) ? this.#counted.get(passage) : this.#read(pair, passage);
  }

  /** Notes in `excused` why the other matched words do not count. */
  #read(pair: ScoredPair, passage: Passage, excused?: Uint8Array): Counted {
    if ((!this.#countsMeaning && isByMeaning(passage)) || this.#asides?.ofPair(pair)) return { a: [], b: [] };
    const [matches, covers] = [passage.matches, passage.covers ?? []].map((each) =>
      inWords(this.#words, pair, each),
    );
    const circumstances = { ...passage, isSource: this.#documents[pair.b].role === 'source' };
    const counted = bySide((side): Span[] => {
      const restsOn = passage.excuses?.[side] ?? [];
      if (restsOn.length > 0 && restsOn.every((kind) => MASK[kind] & this.#active)) {
        if (excused)
          for (const both of [...matches, ...covers]) setBits(excused, both[side], MASK[restsOn[0]]);
        return [];
      }
      const excuses = excusesOf(side, circumstances);
      const matched: Span[] = [];
      for (const match of matches)
        if (this.#isBare(match.a) && this.#isBare(match.b)) matched.push(match[side]);
        else for (const span of this.#freeWordsOf(match, side, excuses, excused)) matched.push(span);
      const covered = covers.filter((cover) => this.#isFree(cover, side, excuses, excused));
      const whole = wordsWithin(this.#words, pair[side], passage[side]);
      const isUnmasked = (word: number): boolean => excuses(this.#masks[word], this.#masks[word]) === 0;
      return unionOf([
        ...coveredWords(matched, whole, this.#words.words.opens),
        ...covered.map((cover) => cover[side]),
      ]).flatMap((span) => (this.#isBare(span) ? [span] : spansWhere(span, isUnmasked)));
    });
    const size = Math.max(totalSize(counted.a), totalSize(counted.b));
    if (size > 0 && size < this.#minWords) return undefined;
    return { a: this.#notAside(counted.a, pair.a, pair.b), b: this.#notAside(counted.b, pair.b, pair.a) };
  }

  /** There are words here, and no mask lies over any. Most text is like that, and needs no look at each word. */
  #isBare(span: Span): boolean {
    for (let word = span[0]; word < span[1]; word++) if (this.#masks[word] !== 0) return false;
    return span[0] < span[1];
  }

  #notAside(words: Span[], id: number, other?: number): Span[] {
    const aside = this.#asides?.spansIn(id, other) ?? [];
    if (aside.length === 0) return words;
    return without(words, unionOf(aside.map((span) => wordsWithin(this.#words, id, span))));
  }

  #freeWordsOf(match: BothSides, side: Side, excuses: Excuses, excused?: Uint8Array): Span[] {
    const [toA, toB] = [match.a[0] - match[side][0], match.b[0] - match[side][0]];
    return spansWhere(match[side], (word) => {
      const masks = excuses(this.#masks[word + toA], this.#masks[word + toB]);
      if (excused) excused[word] |= masks;
      return masks === 0;
    });
  }

  /** No word of a cover has a partner of its own, so a mask excuses it by lying over most of a side. */
  #isFree(cover: BothSides, side: Side, excuses: Excuses, excused?: Uint8Array): boolean {
    const overMost = (span: Span): number =>
      bitsOf(
        MASK_KINDS.filter(
          (kind) =>
            2 * totalSize(spansWhere(span, (word) => (this.#masks[word] & MASK[kind]) !== 0)) > sizeOf(span),
        ),
      );
    const masks = excuses(overMost(cover.a), overMost(cover.b));
    if (excused) setBits(excused, cover[side], masks);
    return masks === 0;
  }

  /** Counts the words of one passage. */
  #count(spans: Span[], isByWording: boolean): void {
    const size = totalSize(spans);
    for (const [first, end] of spans) {
      if (isByWording) this.#isByWording.fill(1, first, end);
      for (let word = first; word < end; word++)
        this.#longestPassage[word] = Math.max(this.#longestPassage[word], size);
    }
  }
}

const chiefOf = (masks: number): MaskKind | undefined =>
  masks === 0 ? undefined : MASKS_BY_WEIGHT.find((kind) => masks & MASK[kind]);

import type { Analysis } from '../analysis/analyze.ts';
import type { Entry } from '../analysis/lexicon.ts';
import { normalize, stopWordTest } from '../analysis/normalize.ts';
import { Numbering } from '../document/numbering.ts';
import { BREAK, detached, Tape } from '../document/tape.ts';
import { joinsOf } from './word-boundaries.ts';

/** An n-gram steps over stop words and commas. Its syllables are looked for within this many places for each. */
const PLACES_A_SYLLABLE = 3;

/** Keeps a collection's Vietnamese syllables as numbers, to name the whole words that a term is part of. */
export class VietnameseWords {
  readonly #tape = new Tape();
  readonly #syllables = new Numbering<string>();
  readonly #written: string[] = [];
  #joins?: Uint8Array;

  add({ texts, entries, words, wordStarts }: Analysis): void {
    const ids = entries.map((entry) => this.#idOf(entry));
    for (const [t, text] of texts.entries()) {
      for (let word = wordStarts[t]; word < wordStarts[t + 1]; word++) {
        if (ids[words.entry[word]] === BREAK) continue;
        this.#tape.push(ids[words.entry[word]]);
        const goesOn =
          word + 1 < wordStarts[t + 1] &&
          words.opens[word + 1] === 0 &&
          ids[words.entry[word + 1]] !== BREAK &&
          /^[\s_]+$/.test(text.slice(words.end[word], words.start[word + 1]));
        if (!goesOn) this.#tape.push(BREAK);
      }
      this.#tape.endText();
    }
    this.#joins = undefined;
  }

  /** The whole words in which these texts most often have these syllables. Undefined if they never do. */
  around(syllables: readonly string[], texts: readonly number[]): string | undefined {
    const wanted = syllables.map((syllable) => this.#syllables.find(normalize(syllable, 'vi')));
    if (wanted.includes(undefined)) return undefined;
    const { values, starts } = this.#tape;
    const counts = new Map<string, number>();
    for (const text of texts) {
      for (let first = starts[text]; first < starts[text + 1]; first++) {
        if (!wanted.includes(values[first])) continue;
        const end = Math.min(starts[text + 1], first + PLACES_A_SYLLABLE * wanted.length);
        const length = lengthHolding(wanted as number[], values.subarray(first, end));
        if (length === undefined) continue;
        const phrase = this.#wholeWords(first, first + length);
        counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
      }
    }
    return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
  }

  #idOf({ written, language }: Entry): number {
    if (language !== 'vi' || /\p{N}/u.test(written)) return BREAK;
    const id = this.#syllables.idOf(detached(normalize(written, 'vi')));
    this.#written[id] ??= detached(written);
    return id;
  }

  #wholeWords(from: number, to: number): string {
    const { values } = this.#tape;
    if (!this.#joins) {
      const isStopWord = stopWordTest();
      this.#joins = joinsOf(
        values,
        this.#syllables.values.map((syllable) => isStopWord(syllable, 'vi')),
      );
    }
    let [first, end] = [from, to];
    while (this.#joins[first]) first--;
    while (this.#joins[end]) end++;
    return [...values.subarray(first, end)]
      .flatMap((id) => (id === BREAK ? [] : this.#written[id]))
      .join(' ');
  }
}

/** How far into `values` one must read to have met all that are wanted. */
function lengthHolding(wanted: readonly number[], values: Int32Array): number | undefined {
  const missing = [...wanted];
  for (const [i, value] of values.entries()) {
    if (missing.includes(value)) missing.splice(missing.indexOf(value), 1);
    if (missing.length === 0) return i + 1;
  }
  return undefined;
}

import type { Analysis } from '../analysis/analyze.ts';
import type { Span } from '../document/document.ts';
import { Numbering } from '../document/numbering.ts';
import { type Filters, wordFilter } from './filters.ts';
import { WordList } from './word-list.ts';

/** A sentence, a paragraph or a whole text, as the terms that pass the filters. */
export interface Unit {
  span: Span;
  terms: number[];
}

const WHOLE_TEXT = 3;

const DROPPED = -1;
const UNREAD = -2;

/** Reads the texts of one analysis through one set of filters. */
export class TermReader {
  readonly vocabulary = new Numbering<string>();
  /** By term: the first word that gave it, which reads better than a stem or a respelling. */
  readonly written: string[] = [];
  readonly analysis: Analysis;
  readonly #filters: Filters;
  readonly #filter: ReturnType<typeof wordFilter>;
  readonly #wordList?: WordList;
  readonly #termOfEntry: Int32Array;
  #frequencies?: number[];
  #room = new Int32Array(0);

  constructor(analysis: Analysis, filters: Filters) {
    this.analysis = analysis;
    this.#filters = filters;
    this.#filter = wordFilter(filters);
    this.#termOfEntry = new Int32Array(analysis.entries.length).fill(UNREAD);
    if (filters.wordList.length > 0) this.#wordList = new WordList(analysis, filters.wordList);
    if (filters.minFrequency > 1) this.#frequencies = this.#countTerms();
  }

  get starts(): Uint32Array {
    return this.analysis.wordStarts;
  }

  /** `level` is SENTENCE, PARAGRAPH or WHOLE_TEXT. */
  units(text: number, level: number): Unit[] {
    const { words, wordStarts } = this.analysis;
    const units: Unit[] = [];
    let unit: Unit | undefined;
    for (let word = wordStarts[text], length = 1; word < wordStarts[text + 1]; word += length) {
      if (!unit || words.opens[word] >= level) {
        unit = { span: [words.start[word], 0], terms: [] };
        units.push(unit);
      }
      length = this.#wordList?.lengthAt(text, word) ?? 1;
      unit.span[1] = words.end[word + length - 1];
      const term = this.#termAt(text, word, length);
      if (term === DROPPED || (this.#frequencies && this.#frequencies[term] < this.#filters.minFrequency))
        continue;
      unit.terms.push(term);
    }
    return units;
  }

  terms(text: number): number[] {
    return this.units(text, WHOLE_TEXT)[0]?.terms ?? [];
  }

  /** The same for a pass over the whole collection: several times as fast, but overwritten by the next call. */
  termsInPassing(text: number): Int32Array {
    if (this.#wordList || this.#frequencies || !this.#filters.dropPunctuation)
      return new Int32Array(this.terms(text));
    const { words, wordStarts } = this.analysis;
    const end = wordStarts[text + 1];
    if (this.#room.length < end - wordStarts[text]) this.#room = new Int32Array(2 * (end - wordStarts[text]));
    const terms = this.#room;
    let count = 0;
    for (let word = wordStarts[text]; word < end; word++) {
      const known = this.#termOfEntry[words.entry[word]];
      terms[count] = known === UNREAD ? this.#termAt(text, word, 1) : known;
      count += +(terms[count] !== DROPPED);
    }
    return terms.subarray(0, count);
  }

  #termAt(text: number, word: number, length: number): number {
    if (length > 1 || !this.#filters.dropPunctuation) return this.#readTerm(text, word, length);
    const entry = this.analysis.words.entry[word];
    if (this.#termOfEntry[entry] === UNREAD) this.#termOfEntry[entry] = this.#readTerm(text, word, length);
    return this.#termOfEntry[entry];
  }

  #readTerm(text: number, word: number, length: number): number {
    const { words, entries } = this.analysis;
    let { written, language } = entries[words.entry[word]];
    for (let i = 1; i < length; i++) written += ` ${entries[words.entry[word + i]].written}`;
    let term = this.#filter({ written, language });
    if (term !== undefined && !this.#filters.dropPunctuation)
      term = this.#punctuate(term, text, word, length);
    const id = term === undefined ? DROPPED : this.vocabulary.idOf(term);
    if (id === this.written.length) this.written.push(written);
    return id;
  }

  /** Adds the punctuation that clings to a word. Between two words with no space it goes to the first. */
  #punctuate(term: string, text: number, word: number, length: number): string {
    const { words, wordStarts, texts } = this.analysis;
    const isFirst = word === wordStarts[text];
    const next = word + length < wordStarts[text + 1] ? words.start[word + length] : undefined;
    const before = texts[text].slice(isFirst ? 0 : words.end[word - 1], words.start[word]).split(/\s/);
    const [after] = texts[text].slice(words.end[word + length - 1], next).split(/\s/);
    return (isFirst || before.length > 1 ? before.at(-1) : '') + term + after;
  }

  #countTerms(): number[] {
    const counts: number[] = [];
    for (const text of this.analysis.texts.keys()) {
      for (const term of this.terms(text)) counts[term] = (counts[term] ?? 0) + 1;
    }
    return counts;
  }
}

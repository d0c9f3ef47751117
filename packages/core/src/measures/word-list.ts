import type { Analysis } from '../analysis/analyze.ts';
import { normalize } from '../analysis/normalize.ts';

interface Node {
  next: Map<string, Node>;
  endsWord: boolean;
}

/** Finds the longest listed word that begins at a syllable (Vo Trung et al. 2017, step 1). */
export class WordList {
  readonly #root: Node = { next: new Map(), endsWord: false };
  readonly #analysis: Analysis;
  readonly #syllables: string[] = [];

  /** Lists separate syllables with spaces or underscores. */
  constructor(analysis: Analysis, words: readonly string[]) {
    this.#analysis = analysis;
    for (const word of words) {
      let node = this.#root;
      for (const syllable of word.trim().split(/[\s_]+/)) {
        const key = normalize(syllable, 'vi');
        if (!node.next.has(key)) node.next.set(key, { next: new Map(), endsWord: false });
        node = node.next.get(key) as Node;
      }
      node.endsWord = true;
    }
  }

  /** The number of syllables, at least 1. Punctuation ends a word. */
  lengthAt(text: number, first: number): number {
    const { words, wordStarts, entries, texts } = this.#analysis;
    let length = 1;
    let node: Node | undefined = this.#root;
    for (let word = first; node?.next.size && word < wordStarts[text + 1]; word++) {
      const gap = word > first ? texts[text].slice(words.end[word - 1], words.start[word]) : '';
      if (word > first && (words.opens[word] !== 0 || /[^\s_]/.test(gap))) break;
      const entry = words.entry[word];
      this.#syllables[entry] ??= normalize(entries[entry].written, 'vi');
      node = node.next.get(this.#syllables[entry]);
      if (node?.endsWord) length = word - first + 1;
    }
    return length;
  }
}

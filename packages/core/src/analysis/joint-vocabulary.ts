import { Numbering } from '../document/numbering.ts';
import type { AnalysedText, Vocabulary } from './analysed-text.ts';
import { LANGUAGES } from './languages/rules.ts';
import { type Entry, STOP_WORD } from './lexicon.ts';

const UNSEEN = -1;

/**
 * One numbering for the words of texts that may have been analysed apart. Ids follow the order of first sight, so
 * they do not depend on which texts were analysed together, or on which thread.
 */
export class JointVocabulary {
  readonly entries: Entry[] = [];
  readonly terms = new Numbering<string>();
  readonly #spellings = new Numbering<string>();
  /** By language and written form. */
  readonly #ids = new Map(LANGUAGES.map((language) => [language, new Map<string, number>()]));
  /** For each vocabulary, by its own entry: the joint entry. */
  readonly #jointEntries = new Map<Vocabulary, Int32Array>();

  /** Writes the joint entry of each of a text's words, from index `first` on. */
  renumber({ words: { entry }, vocabulary }: AnalysedText, into: Uint32Array, first: number): void {
    const joint =
      this.#jointEntries.get(vocabulary) ?? new Int32Array(vocabulary.entries.length).fill(UNSEEN);
    this.#jointEntries.set(vocabulary, joint);
    for (let word = 0; word < entry.length; word++) {
      if (joint[entry[word]] === UNSEEN) joint[entry[word]] = this.#idOf(vocabulary, entry[word]);
      into[first + word] = joint[entry[word]];
    }
  }

  #idOf({ entries, spellings, terms }: Vocabulary, entry: number): number {
    const { written, language, spelling, term } = entries[entry];
    const ids = this.#ids.get(language) as Map<string, number>;
    const known = ids.get(written);
    if (known !== undefined) return known;
    ids.set(written, this.entries.length);
    this.entries.push({
      written,
      language,
      spelling: this.#spellings.idOf(spellings[spelling]),
      term: term === STOP_WORD ? STOP_WORD : this.terms.idOf(terms[term]),
    });
    return this.entries.length - 1;
  }
}

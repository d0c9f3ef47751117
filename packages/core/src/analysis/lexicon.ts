import { Numbering } from '../document/numbering.ts';
import { Forms } from './forms.ts';
import { LANGUAGES, type Language } from './languages/rules.ts';
import { matchedSpelling, matchedStopWordTest, RULES } from './normalize.ts';
import { endOfSentence } from './offsets.ts';
import type { Words } from './scan.ts';
import { EN, hintOf, newVotes, sentenceLanguage, wordLanguage } from './sentence-language.ts';

/** A written form as one language reads it. */
export interface Entry {
  written: string;
  language: Language;
  /** Equal for the same word, however it is typed. */
  spelling: number;
  /** Equal for the same stem; STOP_WORD for a word that carries no content. */
  term: number;
}

export const STOP_WORD = -1;

/** Every distinct word of some texts, normalized and stemmed once. */
export class Lexicon {
  readonly forms = new Forms();
  readonly entries: Entry[] = [];
  readonly terms = new Numbering<string>();
  readonly spellings = new Numbering<string>();
  readonly #isStopWord = matchedStopWordTest();
  readonly #hints: number[] = [];
  /** By form and its sentence's language: the entry's id, or -1 until that reading is needed. */
  readonly #readings: number[] = [];
  readonly #votes = newVotes();

  /** Replaces the forms of one text's words with entries, deciding the language sentence by sentence. */
  read({ entry, opens }: Words, first: number, last: number): void {
    for (let form = this.#hints.length; form < this.forms.written.length; form++) {
      this.#hints.push(hintOf(this.forms.written[form]));
      this.#readings.push(-1, -1, -1, -1);
    }
    const readings = this.#readings;
    let language = EN;
    for (let from = first, to = first; from < last; from = to) {
      to = endOfSentence(opens, from, last);
      language = this.#sentenceLanguage(entry, from, to, language);
      for (let word = from; word < to; word++) {
        const known = readings[entry[word] * LANGUAGES.length + language];
        entry[word] = known >= 0 ? known : this.#entryOf(entry[word], language);
      }
    }
  }

  #sentenceLanguage(forms: Uint32Array, from: number, to: number, previous: number): number {
    const votes = this.#votes;
    const hints = this.#hints;
    // For so few numbers, `fill` takes longer than the count.
    for (let hint = 0; hint < votes.length; hint++) votes[hint] = 0;
    for (let word = from; word < to; word++) votes[hints[forms[word]]]++;
    return sentenceLanguage(votes, previous);
  }

  #entryOf(form: number, ofSentence: number): number {
    const language = wordLanguage(this.#hints[form], ofSentence);
    const first = form * LANGUAGES.length;
    if (this.#readings[first + language] < 0)
      this.#readings[first + language] = this.#add(this.forms.written[form], LANGUAGES[language]);
    this.#readings[first + ofSentence] = this.#readings[first + language];
    return this.#readings[first + language];
  }

  #add(written: string, language: Language): number {
    const spelling = matchedSpelling(written, language);
    const isEmpty = spelling === '' || this.#isStopWord(spelling, language);
    const term = isEmpty ? STOP_WORD : this.terms.idOf(RULES[language].stem(spelling));
    return this.entries.push({ written, language, spelling: this.spellings.idOf(spelling), term }) - 1;
  }
}

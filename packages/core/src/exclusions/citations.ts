import type { Prose } from '../analysis/analyze.ts';
import { charactersOf, wordsOfText, wordsWithin } from '../analysis/offsets.ts';
import { PARAGRAPH, SENTENCE } from '../analysis/scan.ts';
import { VI } from '../analysis/sentence-language.ts';
import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';
import { announces, attributes, namesSource, namesSpeaker, pointsBack } from './attributions.ts';
import { isNote, LONGEST_ENTRY } from './entries.ts';

/** In words: an author, a long title and a verb. It bounds the search in text that has no full stops. */
const LONGEST_LEAD_IN = 40;
/** In words, as in "says the author of the report" or "Paragraph 7." */
const LONGEST_TAG = 8;
/** In words. Marks around so few set off a term or a title, and a name before them is seldom their source. */
const LONGEST_TERM = 10;
/** In characters: several authors, a title and a page. */
const LONGEST_BRACKET = 200;

/** A lead-in that ends so stays open across a paragraph break. */
const OPEN_END = /[:：,،;؛–—-]|^(?:that|rằng|أن)\s/u;
/** A quotation may begin with dots for what it leaves out, and they end no sentence. */
const OPENING_DOTS = /["“«'‘[(\n] ?(?:\. ?\. ?\.|…)[^\n]*$/;
/** A name on a line of its own, or before a full stop, is no part of the quotation's sentence. */
const CLOSED_END = /[.!?؟…]|(?<![:,،]\s{0,4})[\r\n]/;
/** An indent is no mark, so a name introduces a block only with a colon. */
const OPENING_MARK = /["“”„«»‘'`‹<「『]/;
/** A heading or a signature above the lead-in. */
const LINES_ABOVE = /^.*\n(?=\p{Lu})/su;
/** Right after a quotation, any bracket cites that opens with a name or holds a number or a site. */
const BRACKET =
  /^[([](?:[\s"“«]*[\p{Lu}\p{Lo}][^()[\]]*|[^()[\]]*(?:\p{N}|\. ?(?:com|org|net|edu|gov))[^()[\]]*)[)\]]/u;
const ANY_BRACKET = /^[([][^()[\]]*[)\]]/;
/** A note's mark is no word, so it lies between two. One that opens a line belongs to the note itself. */
const RAISED_NUMBER = /^[^\r\n]{0,4}[⁰¹²³⁴-⁹]/;
/** A note's number that is not raised: a bare one before the next sentence. */
const NOTE_NUMBER = /^(?:\^\p{Nd}+|\p{Nd}{1,3}(?=\.?[^\S\n]*(?:\n|$)| [\p{Lu}\p{Lo}]))/u;
const DASH_AND_NAME = /^(?:[–—―~]|--?) ?[\p{Lu}\p{Lo}].{0,80}(?=[\r\n]|$)/u;
const SOURCE_LABEL = /^(?:source|from|nguồn|nguon|trích|theo|المصدر|المرجع) ?:.+/iu;
/** Where a citation may start at the end of quoted words: a bracket, a number after the stop, a dash, a last line. */
const LAST_PARTS = [
  /[([][^()[\]]*[)\]]$/,
  /(?<=\D[.!?؟”"»] ?)\p{N}{1,3}\s?$/u,
  /(?<=[.!?؟”"»][\s>]{1,9})(?:[–—―~]|--?).*\s?$/,
  /(?<=\n[ \t>]{0,9})[^\s>\p{N}].*\s?$/u,
];
const NAME_OR_PAGE = /^\((?:[\p{Lu}\p{Lo}][^()]*\p{N}|(?:pp?|tr|para)\b|ibid)/u;
const NAME = /\p{Lu}\p{Ll}|\p{Lo}{3}/u;

/** Finds the words that give the source of a quotation in one text. Ask in the order of the text. */
export class CitationFinder {
  readonly #prose: Prose;
  readonly #text: number;
  readonly #source: string;
  /** The end of the paragraph last asked about, and its note. Many quotations may share both. */
  #paragraph: { end: number; note?: Span } = { end: -1 };
  /** The spellings that the text has in lower case, once they are needed. */
  #lowerCase?: Set<number>;

  constructor(prose: Prose, text: number) {
    this.#prose = prose;
    this.#text = text;
    this.#source = prose.texts[text];
  }

  /** `room` reaches to the neighbouring quotations, whose words are not the writer's and attribute nothing. */
  find(quoted: Span, room: Span): Span | undefined {
    const leadIn = this.#leadIn(quoted, room[0]);
    const reference = this.#referenceAfter(quoted[1]) ?? this.#referenceAtEnd(quoted);
    // Of "Reed writes" and "(p. 4)", the name says more.
    if (reference && (!leadIn || NAME.test(this.#written(reference)))) return reference;
    return leadIn ?? this.#attributionAfter(quoted[1], room[1]) ?? this.#noteAfter(quoted[1]);
  }

  /** The start of the quotation's own sentence, or the sentence before if that announces it. */
  #leadIn([first, next]: Span, limit: number): Span | undefined {
    if (first <= limit) return undefined;
    const { opens, start, end } = this.#prose.words;
    let from = first - 1;
    while (from > Math.max(limit, first - LONGEST_LEAD_IN) && !opens[from]) from--;
    const lastWordOn = this.#source.slice(
      start[first - 1],
      Math.min(start[first], end[first - 1] + LONGEST_BRACKET),
    );
    const ending = lastWordOn.replace(OPENING_DOTS, '');
    const isOpen =
      !opens[first] ||
      !/[.!?؟…\r\n]/.test(ending) ||
      (!/[.!?؟…]\s/.test(ending) && (OPEN_END.test(ending) || attributes(ending)));
    const leadIn = this.#source.slice(start[from], start[first]);
    if (!isOpen) return announces(leadIn) ? [from, first] : undefined;
    const gap = lastWordOn.slice(end[first - 1] - start[first - 1]);
    const handsOver = gap.includes(':') || (next - first > LONGEST_TERM && OPENING_MARK.test(gap));
    const mayName = handsOver && !CLOSED_END.test(ending);
    return attributes(leadIn) || (mayName && this.#namesSpeaker(from, first)) ? [from, first] : undefined;
  }

  #namesSpeaker(from: number, next: number): boolean {
    const { words, spellings, languages, content } = this.#prose;
    const above = LINES_ABOVE.exec(this.#written([from, next]))?.[0].length ?? 0;
    let first = from;
    while (words.start[first] < words.start[from] + above) first++;
    const entry = words.entry[first];
    const isStopWord = content.word[lowerBound(content.word, first)] !== first;
    return namesSpeaker(this.#source.slice(words.start[first], words.start[next]), {
      isVietnamese: languages[entry] === VI,
      isOrdinary: () => isStopWord || this.#isInLowerCase(spellings[entry]),
    });
  }

  #isInLowerCase(spelling: number): boolean {
    const { words, spellings } = this.#prose;
    if (!this.#lowerCase) {
      this.#lowerCase = new Set();
      const [first, end] = wordsOfText(this.#prose, this.#text);
      for (let word = first; word < end; word++) {
        const initial = this.#source[words.start[word]];
        if (initial >= 'a' && initial <= 'z') this.#lowerCase.add(spellings[words.entry[word]]);
      }
    }
    return this.#lowerCase.has(spelling);
  }

  /** A bracket, a note's number or an author's name that stands directly after the last word. */
  #referenceAfter(next: number): Span | undefined {
    const { opens, start, end } = this.#prose.words;
    const gap = this.#source.slice(end[next - 1], next === this.#end ? undefined : start[next]);
    if (RAISED_NUMBER.test(gap)) return [next, next];
    if (next === this.#end) return undefined;
    const from = start[next] - (/(?:[([^–—―~]|--?) ?["“«]?$/.exec(gap.slice(-4))?.[0].length ?? 0);
    const rest = this.#source.slice(from, from + LONGEST_BRACKET);
    const reference = this.#referenceAt(from);
    if (opens[next] < PARAGRAPH || !reference) return reference;
    // In a new paragraph it must stand alone, or it is the number of a heading or the bullet of a list.
    const isAlone = /^[\s.]*$/.test(
      rest
        .slice(end[reference[1] - 1] - from)
        .split('\n')[0]
        .replace(/[)\]]/, ''),
    );
    const isSentence = sizeOf(reference) > LONGEST_TAG || /^.* \p{Ll}+\.(?:\s|$)/u.test(rest);
    const isItem = /^\p{N}/u.test(rest) || (DASH_AND_NAME.test(rest) && isSentence);
    return isAlone && !isItem ? reference : undefined;
  }

  /** A block often holds its own citation, and students put one before the closing mark. */
  #referenceAtEnd([first, next]: Span): Span | undefined {
    const { start, end } = this.#prose.words;
    const to = end[next - 1];
    const from = Math.max(start[first], to - LONGEST_BRACKET);
    const ending = this.#source.slice(from, to + 1);
    const at = LAST_PARTS.map((part) => ending.search(part)).find((index) => index > 0);
    if (at === undefined) return undefined;
    const reference = this.#referenceAt(from + at);
    // Within the last sentence, a bracket may as well be the quoted author's own aside.
    const isAside = /[^\s.!?؟”"»>]\s*$/.test(ending.slice(0, at)) && ending[at] === '(';
    return isAside && !NAME_OR_PAGE.test(ending.slice(at)) ? undefined : reference;
  }

  #referenceAt(at: number): Span | undefined {
    const rest = this.#source.slice(at, at + LONGEST_BRACKET);
    const bracket = ANY_BRACKET.exec(rest)?.[0];
    const [found] =
      bracket && namesSource(bracket)
        ? [bracket]
        : (BRACKET.exec(rest) ??
          NOTE_NUMBER.exec(rest) ??
          DASH_AND_NAME.exec(rest) ??
          SOURCE_LABEL.exec(rest) ??
          []);
    const words = found ? wordsWithin(this.#prose, this.#text, [at, at + found.length]) : undefined;
    return words && sizeOf(words) > 0 ? words : undefined;
  }

  /** The rest of the quotation's sentence, or the next one if that is a mere tag or speaks of the quotation. */
  #attributionAfter(next: number, limit: number): Span | undefined {
    if (next >= limit) return undefined;
    const { opens, start, end } = this.#prose.words;
    let to = next + 1;
    while (to < Math.min(limit, next + LONGEST_LEAD_IN) && !opens[to]) to++;
    const sentence = this.#source.slice(start[next], end[to - 1] + 1);
    const opening = this.#written([next, Math.min(to, next + LONGEST_TAG)]);
    const cites = opens[next]
      ? opens[next] === SENTENCE && this.#isTag([next, to], opening)
      : attributes(opening) || namesSource(sentence);
    return cites || pointsBack(opening) ? [next, to] : undefined;
  }

  /** As in "Paragraph 7.", "Reed says." or "says Reed". A sentence that merely holds such a word is none. */
  #isTag([first, end]: Span, opening: string): boolean {
    if (/^\p{Ll}/u.test(opening)) return attributes(opening);
    if (end - first > LONGEST_TAG) return false;
    const edges = [first, end - 1].map((word) => this.#written([word, word + 1]));
    return edges.some(attributes) || (/\p{N}/u.test(opening) && namesSource(opening));
  }

  /** A word processor's footnote leaves no mark in the text, but follows its paragraph. */
  #noteAfter(next: number): Span | undefined {
    if (next <= this.#paragraph.end) return this.#paragraph.note;
    const end = this.#paragraphEnd(next, this.#end);
    const following: Span = [end, this.#paragraphEnd(end + 1, Math.min(this.#end, end + LONGEST_ENTRY + 1))];
    const hasNote = end < this.#end && isNote(this.#prose, this.#text, following);
    this.#paragraph = { end, note: hasNote ? following : undefined };
    return this.#paragraph.note;
  }

  #paragraphEnd(from: number, limit: number): number {
    let word = from;
    while (word < limit && this.#prose.words.opens[word] < PARAGRAPH) word++;
    return word;
  }

  get #end(): number {
    return wordsOfText(this.#prose, this.#text)[1];
  }

  #written(words: Span): string {
    return this.#source.slice(...charactersOf(this.#prose, words));
  }
}

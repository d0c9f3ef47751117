// A form is what everyone has in the same place: a pledge or a cover sheet at either end, or a worksheet's headings.
// Friends could look the same, so only a little of a form may be ordinary prose.
import type { Analysis } from '../analysis/analyze.ts';
import { charactersOf, wordsOfText } from '../analysis/offsets.ts';
import { PARAGRAPH } from '../analysis/scan.ts';
import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { sizeOf, unionOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import { REACH } from '../matching/seeds.ts';
import { linesOf } from './lines.ts';
import { isPaperwork } from './paperwork.ts';
import { MANY_AUTHORS } from './repeated-phrases.ts';
import type { Place } from './shared.ts';

/** This share of the authors is everyone: a few always delete the cover sheet. */
const EVERYONE = 0.8;
/** Two who begin alike may be a source and its copy. */
const LEAST_CLASS = 3;
/** A line is held in common if this share of its pairs of adjacent content words is. The rest is names and dates. */
const HELD_SHARE = 0.6;
/** In words. A line as short as this is a field or a heading, and may be each student's own. */
const FIELD = 8;
/** In words: how much a cover sheet's fields come to. It bounds the search through a text of short lines. */
const MOST_IN_FIELDS = 80;
/** In characters: about 55 words of English. More prose than this, outside a pledge or a task, is a ring's. */
const MOST_PROSE = 330;
/** A text that is nearly all "form" is a copy. */
const MOST_OF_A_TEXT = 0.7;

/** A heading of four content words has so many. A shorter one could make no passage. */
const SEEDS_OF_A_HEADING = 6;

const PARTS = ['head', 'foot', 'between'] as const;
type Part = (typeof PARTS)[number];

/** Lines in a row that others have too. */
interface Block {
  text: number;
  part: Part;
  lines: Span[];
  /** How many authors must have it there. */
  quorum: number;
}

/** Each form, as its places. */
export function findForms(analysis: Analysis, corpus: Corpus): Place[][] {
  const finder = new FormFinder(analysis, corpus);
  const blocks = [...analysis.texts.keys()]
    .slice(corpus.firstArchived)
    .flatMap((text) => finder.blocksIn(text));
  const keysOf = ({ text, part, lines }: Block): number[] =>
    lines
      .flatMap((line) => finder.seedsIn(text, line))
      .map((seed) => seed && PARTS.length * seed + PARTS.indexOf(part));

  const authorsByKey = new Map<number, Set<number>>();
  for (const block of blocks) {
    for (const key of keysOf(block).filter(Boolean))
      authorsByKey.set(key, (authorsByKey.get(key) ?? new Set()).add(corpus.authors[block.text]));
  }
  const authorsAt = (key: number): number => authorsByKey.get(key)?.size ?? 0;
  const forms = new Map<number, Place[]>();
  for (const block of blocks) {
    const keys = keysOf(block);
    if (!isMostly(keys, (key) => authorsAt(key) >= block.quorum)) continue;
    const commonest = keys.reduce((x, y) => (authorsAt(y) > authorsAt(x) ? y : x));
    const places = unionOf(block.lines, FIELD).map((words) => ({ text: block.text, words }));
    if (!forms.get(commonest)?.push(...places)) forms.set(commonest, places);
  }
  return [...forms.values()];
}

const isMostly = (seeds: number[], test: (seed: number) => boolean): boolean =>
  seeds.length > 0 && seeds.filter(test).length >= HELD_SHARE * seeds.length;

class FormFinder {
  readonly #analysis: Analysis;
  readonly #corpus: Corpus;
  readonly #everyone: number;
  /** For a pledge or a task, which is known by its words too. */
  readonly #enough: number;
  /** Without a few seeds that everyone could have, no text need be read between its ends. */
  readonly #mayBeWorksheet: boolean;

  constructor(analysis: Analysis, corpus: Corpus) {
    this.#analysis = analysis;
    this.#corpus = corpus;
    const authors = new Set(corpus.authors.subarray(corpus.firstSubmission)).size;
    // One essay against an archive is no class, so the archive must show that many had the form.
    const isAlone = authors < LEAST_CLASS && corpus.firstArchived < corpus.firstSubmission;
    const everyone = isAlone ? MANY_AUTHORS : Math.ceil(EVERYONE * authors);
    this.#everyone = Math.max(LEAST_CLASS, everyone);
    this.#enough = Math.max(2, Math.min(MANY_AUTHORS, everyone));
    const { starts } = corpus.seeds;
    const common = starts.filter((start, seed) => starts[seed + 1] - start >= this.#everyone);
    this.#mayBeWorksheet = common.length >= SEEDS_OF_A_HEADING;
  }

  /** The seeds of adjacent content words, with 0 for one that occurs only here. */
  seedsIn(text: number, [first, end]: Span): number[] {
    const { content, seeds } = this.#corpus;
    const [from, to] = [first, end].map((word) =>
      lowerBound(content.word, word, content.starts[text], content.starts[text + 1]),
    );
    return Array.from({ length: Math.max(0, to - from - 1) }, (_, i) => seeds.seedAt[REACH * (from + i)]);
  }

  blocksIn(text: number): Block[] {
    const ends = (['head', 'foot'] as const).map((part) => ({ part, lines: this.#linesAt(text, part) }));
    const isAtEnd = ([word]: Span): boolean =>
      ends.some(({ lines }) => lines.some(([first]) => first === word));
    const between = this.#mayBeWorksheet
      ? this.#paragraphsOfEveryone(text).filter(([line]) => !isAtEnd(line))
      : [];
    const blocks = [
      ...ends.flatMap(({ part, lines }) => this.#blockOf(text, part, lines)),
      ...between.flatMap((lines) => this.#blockOf(text, 'between', lines)),
    ];
    // One paragraph in the middle is a ring's, unless it is a heading or a question. Several are a worksheet.
    const forms = blocks.filter(
      ({ part, lines }) => part !== 'between' || blocks.length > 1 || !this.#endsInFullStop(text, lines),
    );
    const words = forms.flatMap(({ lines }) => lines).reduce((sum, line) => sum + sizeOf(line), 0);
    return words <= MOST_OF_A_TEXT * sizeOf(wordsOfText(this.#corpus, text)) ? forms : [];
  }

  #blockOf(text: number, part: Part, lines: Span[]): Block[] {
    const prose = lines.filter((line) => !this.#isPaperwork(text, line));
    const characters = prose
      .filter((line) => sizeOf(line) > FIELD || this.#endsInFullStop(text, [line]))
      .reduce((sum, line) => sum + sizeOf(charactersOf(this.#corpus, line)), 0);
    if (lines.length === 0 || characters > MOST_PROSE) return [];
    return [{ text, part, lines, quorum: prose.length < lines.length ? this.#enough : this.#everyone }];
  }

  /** The lines that others have too, from one end of a text up to its own prose. */
  #linesAt(text: number, part: 'head' | 'foot'): Span[] {
    const lines: Span[] = [];
    let inFields = 0;
    for (const line of linesOf(this.#analysis, text, part === 'head' ? 'forwards' : 'backwards')) {
      if (this.#isHeld(text, line, this.#enough)) lines.push(line);
      else if (sizeOf(line) > FIELD || inFields > MOST_IN_FIELDS) break;
      else inFields += sizeOf(line);
    }
    // What only some have after their pledge is no part of it.
    const last = lines.findLastIndex(
      (line) => this.#isHeld(text, line, this.#everyone) || this.#isPaperwork(text, line),
    );
    const kept = lines.slice(0, last + 1);
    return part === 'head' ? kept : kept.reverse();
  }

  /** Each run of lines that everyone has, where it ends a paragraph. */
  #paragraphsOfEveryone(text: number): Span[][] {
    const runs: Span[][] = [[]];
    for (const line of linesOf(this.#analysis, text, 'forwards')) {
      if (this.#isHeld(text, line, this.#everyone)) runs[runs.length - 1].push(line);
      else if (runs[runs.length - 1].length > 0) runs.push([]);
    }
    const { opens } = this.#corpus.words;
    return runs.filter((lines) => lines.length > 0 && opens[lines[lines.length - 1][1]] === PARAGRAPH);
  }

  #endsInFullStop(text: number, lines: Span[]): boolean {
    return this.#analysis.texts[text][this.#corpus.words.end[lines[lines.length - 1][1] - 1]] === '.';
  }

  #isPaperwork(text: number, line: Span): boolean {
    return isPaperwork(this.#analysis.texts[text].slice(...charactersOf(this.#corpus, line)));
  }

  /** By uses, which are quick to count. Authors are counted later, for the few blocks that pass. */
  #isHeld(text: number, line: Span, quorum: number): boolean {
    const { starts } = this.#corpus.seeds;
    return isMostly(this.seedsIn(text, line), (seed) => starts[seed + 1] - starts[seed] >= quorum);
  }
}

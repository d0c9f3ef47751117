// A form is wording that a class was told to include. Paperwork is known by its words, so it is a form wherever it
// stands, once several have it. The rest could be friends' work too: everyone must have it in the same place, and only
// a little of it may be ordinary prose.
import type { Analysis } from '../analysis/analyze.ts';
import { wordsOfText } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';
import { UNCOUNTABLE } from '../document/masks.ts';
import { sizeOf, totalSize, unionOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import {
  countTriples,
  HELD_SHARE,
  heldRuns,
  isBreakBefore,
  type Line,
  lengthOf,
  paragraphsOf,
  seedsIn,
  wordsIn,
} from './lines.ts';
import { asks, paperworkIn } from './paperwork.ts';
import { MANY_AUTHORS } from './repeated-phrases.ts';
import type { Place } from './shared.ts';

/** This share of the authors is everyone: a few always delete the cover sheet. */
const EVERYONE = 0.8;
/** Two who begin alike may be a source and its copy. */
const LEAST_CLASS = 3;
/** In words. A gap as short as this in a form is a field that each student fills in. */
const FIELD = 8;
/** In words: how much of a student's own, such as a title and a name, may stand between a form and the text's end. */
const MOST_IN_FIELDS = 50;
/** In characters: the headings that may stand together. More short lines in a row are prose, cut up. */
const MOST_HEADINGS = 150;
/** In characters: about 55 words of English. It is all the prose that a document's forms may have, and one question. */
const MOST_PROSE = 330;
/** A text that is nearly all "form" is a copy. */
const MOST_OF_A_TEXT = 0.7;

/** Who must have a piece: several anywhere, or everyone, either at an end of the text or between the ends. */
const KINDS = ['paperwork', 'end', 'between'] as const;
type Kind = (typeof KINDS)[number];

/** Lines in a row that are a form if enough authors have them. */
interface Piece {
  kind: Kind;
  words: Span;
  /** In characters: how much of it is not paperwork, a heading or a question. */
  prose: number;
}

/** Each form, as its places. */
export function findForms(analysis: Analysis, corpus: Corpus): Place[][] {
  const quorum = quorumOf(corpus);
  const finder = new PieceFinder(analysis, corpus, quorum);
  const piecesByText = analysis.texts.map((_, text) =>
    text < corpus.firstArchived ? [] : finder.piecesIn(text),
  );
  const keysOf = (text: number, { kind, words, prose }: Piece): number[] => {
    // Whether a heading or a question is near an end depends on the length of the answers.
    const place = KINDS.indexOf(kind === 'end' && prose === 0 ? 'between' : kind);
    return seedsIn(corpus, text, words).map((seed) => seed && KINDS.length * seed + place);
  };

  const [inAll, inClass] = [new Map<number, Set<number>>(), new Map<number, Set<number>>()];
  for (const [text, pieces] of piecesByText.entries()) {
    for (const key of pieces.flatMap((piece) => keysOf(text, piece)).filter(Boolean))
      for (const authors of text < corpus.firstSubmission ? [inAll] : [inAll, inClass])
        authors.set(key, (authors.get(key) ?? new Set()).add(corpus.authors[text]));
  }
  const isHeld = (text: number, piece: Piece): boolean => {
    // Prose that a few of an archive's many authors have is a ring's.
    const authors = piece.prose > 0 ? inClass : inAll;
    const least = piece.kind === 'paperwork' ? quorum.several : quorum.everyone;
    const keys = keysOf(text, piece);
    const held = keys.filter((key) => (authors.get(key)?.size ?? 0) >= least);
    return held.length > HELD_SHARE * keys.length;
  };

  const uses = (seed: number): number => corpus.seeds.starts[seed + 1] - corpus.seeds.starts[seed];
  const forms = new Map<number, Place[]>();
  for (const [text, pieces] of piecesByText.entries()) {
    const held = pieces.filter((piece) => isHeld(text, piece));
    for (const words of unionOf(wordsOfForms(held, sizeOf(wordsOfText(corpus, text))), FIELD)) {
      const commonest = seedsIn(corpus, text, words).reduce((x, y) => (uses(y) > uses(x) ? y : x), 0);
      if (commonest && !forms.get(commonest)?.push({ text, words })) forms.set(commonest, [{ text, words }]);
    }
  }
  return [...forms.values()];
}

/** In authors. */
interface Quorum {
  several: number;
  everyone: number;
}

function quorumOf({ authors, firstArchived, firstSubmission }: Corpus): Quorum {
  const size = new Set(authors.subarray(firstSubmission)).size;
  const most = Math.ceil(EVERYONE * size);
  // One essay against an archive is no class, so the archive must show that many had the headings and questions.
  const isAlone = size < LEAST_CLASS && firstArchived < firstSubmission;
  return {
    several: Math.max(2, Math.min(MANY_AUTHORS, most)),
    everyone: isAlone ? MANY_AUTHORS : Math.max(LEAST_CLASS, most),
  };
}

/** All of one text's paperwork, and as many of its other pieces as the limit on prose allows. */
function wordsOfForms(pieces: Piece[], textSize: number): Span[] {
  const wordsOf = (some: Piece[]): Span[] => some.map(({ words }) => words);
  const paperwork = wordsOf(pieces.filter(({ kind }) => kind === 'paperwork'));
  const others = pieces.filter(({ kind }) => kind !== 'paperwork');
  if (totalSize(wordsOf(others)) > MOST_OF_A_TEXT * (textSize - totalSize(paperwork))) return paperwork;
  // Prose in the middle is a ring's, unless headings or questions there show a worksheet.
  const isWorksheet = pieces.some(({ kind, prose }) => kind === 'between' && prose === 0);
  let left = MOST_PROSE;
  const kept = others.filter(({ kind, prose }) => {
    if (prose > (kind === 'end' || isWorksheet ? left : 0)) return false;
    left -= prose;
    return true;
  });
  return [...paperwork, ...wordsOf(kept)];
}

class PieceFinder {
  readonly #analysis: Analysis;
  readonly #corpus: Corpus;
  readonly #quorum: Quorum;
  readonly #uses: Uint8Array;

  constructor(analysis: Analysis, corpus: Corpus, quorum: Quorum) {
    this.#analysis = analysis;
    this.#corpus = corpus;
    this.#quorum = quorum;
    this.#uses = countTriples(corpus);
  }

  piecesIn(text: number): Piece[] {
    const runsOf = (times: number): Line[][] => heldRuns(this.#analysis, text, this.#uses, times);
    const ofSeveral = runsOf(this.#quorum.several);
    if (ofSeveral.length === 0) return [];
    const paperwork = ofSeveral.flatMap(paperworkIn);
    const pieces = paperwork.map((lines): Piece => ({ kind: 'paperwork', words: wordsIn(lines), prose: 0 }));
    const inPaperwork = new Set(paperwork.flat().map(({ words }) => words[0]));
    const isPaperwork = ({ words }: Line): boolean => inPaperwork.has(words[0]);
    const runs = runsOf(this.#quorum.everyone);
    if (runs.length === 0) return pieces;

    const [bodyStart, bodyEnd] = this.#bodyOf(text, [...runs, ...paperwork].map(wordsIn));
    for (const run of runs) {
      const [from, to] = wordsIn(run);
      // What stands with a pledge goes where the pledge goes.
      const isAtEnd = to <= bodyStart || from >= bodyEnd || run.some(isPaperwork);
      // A form is set apart, though a few words such as "(5 marks)" may follow it.
      const edges = [to, to + 1, to + 2, to + 3, ...(isAtEnd ? [from] : [])];
      if (!edges.some((word) => isBreakBefore(this.#analysis, text, word))) continue;
      let headings = 0;
      for (const lines of paragraphsOf(run.filter((line) => !isPaperwork(line)))) {
        const length = lengthOf(lines);
        let free = 0;
        if (isQuestion(lines)) free = MOST_PROSE;
        else if (!lines.some(hasFullStop)) {
          free = Math.max(0, MOST_HEADINGS - headings);
          headings += length;
        }
        pieces.push({
          kind: isAtEnd ? 'end' : 'between',
          words: wordsIn(lines),
          prose: Math.max(0, length - free),
        });
      }
    }
    return pieces;
  }

  /** The text without its ends, which reach as far as the student's own fields could. References are not counted. */
  #bodyOf(text: number, held: Span[]): Span {
    const [first, end] = wordsOfText(this.#corpus, text);
    const isHeld = new Uint8Array(end - first);
    for (const [from, to] of held) isHeld.fill(1, from - first, to - first);
    const own: number[] = [];
    for (let word = first; word < end; word++)
      if (!isHeld[word - first] && !(this.#corpus.masks[word] & UNCOUNTABLE)) own.push(word);
    return [own[MOST_IN_FIELDS] ?? end, own.at(-1 - MOST_IN_FIELDS) ?? first];
  }
}

const hasFullStop = ({ text }: Line): boolean => /\.["”’»)]?$/.test(text);

/** A question may follow some facts, and be followed by a note such as "(5 marks)". */
function isQuestion(lines: Line[]): boolean {
  const last = lines.findLastIndex(asks);
  return last >= 0 && totalSize(lines.slice(last + 1).map(({ words }) => words)) <= FIELD;
}

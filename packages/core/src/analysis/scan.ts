import {
  APOSTROPHE,
  classAt,
  FULL_STOP,
  INVISIBLE,
  LETTER,
  LINE_BREAK,
  PARAGRAPH_BREAK,
  SENTENCE_END,
  SPACE,
} from './characters.ts';
import type { Forms } from './forms.ts';
import { isAbbreviation } from './languages/abbreviations.ts';

/** What a word opens. A paragraph's first word also opens a sentence. */
export const SENTENCE = 1;
export const PARAGRAPH = 2;

/** Words in parallel arrays. Offsets are into the word's own text. */
export interface Words {
  entry: Uint32Array;
  start: Uint32Array;
  end: Uint32Array;
  /** 0, SENTENCE or PARAGRAPH. */
  opens: Uint8Array;
}

/** Writes the words of `text` from index `first` on, with their form as `entry`. Returns the next index. */
export function scanWords(text: string, forms: Forms, words: Words, first: number): number {
  const { units, edges } = roomFor(text);
  const count = findEdges(text, units, edges);
  let word = first;
  let previousEnd = 0;
  for (let edge = 0; edge < count; edge += 2) {
    const start = edges[edge];
    while (
      edge + 2 < count &&
      units[edges[edge + 1]] !== 32 &&
      joinsLetters(text, edges[edge + 1], edges[edge + 2])
    )
      edge += 2;
    const end = edges[edge + 1];
    words.entry[word] = forms.idOf(text, units, start, end);
    words.start[word] = start;
    words.end[word] = end;
    if (word === first) words.opens[word] = PARAGRAPH;
    else if (start - previousEnd > 1 || units[previousEnd] !== 32)
      words.opens[word] = boundary(text, previousEnd, start, forms.written[words.entry[word - 1]]);
    previousEnd = end;
    word++;
  }
  return word;
}

const newRoom = (length: number) => ({ units: new Uint16Array(length), edges: new Int32Array(length + 1) });
/** Working space for all but long texts. */
const room = newRoom(1 << 16);
const roomFor = ({ length }: string): typeof room => (length <= room.units.length ? room : newRoom(length));

/**
 * Copies a text's code units, lists where each run of letters starts and ends, and gives the length of that list.
 * It has no branch at the end of a word, where a processor would guess wrong.
 */
function findEdges(text: string, units: Uint16Array, edges: Int32Array): number {
  let count = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    units[i] = unit;
    edges[count] = i;
    count += (count ^ +(classAt(text, i, unit) === LETTER)) & 1;
  }
  edges[count] = text.length;
  return count + (count & 1);
}

/** Invisible characters and one apostrophe belong to a word if they are all that parts two of its letters. */
function joinsLetters(text: string, from: number, to: number): boolean {
  for (let i = from, apostrophes = 0; i < to; i++) {
    const kind = classAt(text, i, text.charCodeAt(i));
    if (kind !== INVISIBLE && (kind !== APOSTROPHE || apostrophes++ > 0)) return false;
  }
  return true;
}

/** What the characters between two words end. A line break in hard-wrapped text ends nothing. */
function boundary(text: string, from: number, to: number, wordBefore: string): number {
  let lineBreaks = 0;
  let afterStop = false;
  let endsSentence = false;
  for (let i = from; i < to; i++) {
    const unit = text.charCodeAt(i);
    const kind = classAt(text, i, unit);
    if (kind === LINE_BREAK && !(unit === 10 && text.charCodeAt(i - 1) === 13)) lineBreaks++;
    if (kind === PARAGRAPH_BREAK || lineBreaks > 1) return PARAGRAPH;
    if (kind === FULL_STOP) afterStop = i > from || !isAbbreviation(wordBefore);
    else if (kind === SENTENCE_END || (afterStop && (kind === SPACE || kind === LINE_BREAK)))
      endsSentence = true;
  }
  if (lineBreaks > 0 && (runsLong(text, from - 1, -1) || runsLong(text, to, 1))) return PARAGRAPH;
  return endsSentence ? SENTENCE : 0;
}

/** No editor wraps this late, so a break beside such a line was typed. */
const WIDEST_WRAP = 160;

function runsLong(text: string, from: number, step: number): boolean {
  for (let n = 0, i = from; n < WIDEST_WRAP; n++, i += step) {
    if (i < 0 || i >= text.length || classAt(text, i, text.charCodeAt(i)) === LINE_BREAK) return false;
  }
  return true;
}
